import { RULE_SETS } from '../../src/rules/registry';
import { quickBattle } from '../fixtures';
import { expect, smallTargets, test } from './fingers';

const MOST_ANSWERS = 150;
const MOUSE_WORDS = /\bclick|\bhover|\bShift\b|\bEsc\b|\bSpace\b|Q and W/i;

for (const { id } of RULE_SETS) {
  test(`${id}: a round is played by touch alone`, async ({ player, page }) => {
    const { plainAnswer } = await import(`../${id}/tactics.ts`);
    const audited = new Set();
    // Each kind of question, and each kind of strip, once.
    const audit = async ({ choice, drafted }) => {
      const kind = `${choice.topic} ${drafted?.offer}`;
      if (audited.has(kind)) return;
      audited.add(kind);
      expect.soft(await smallTargets(page), kind).toEqual([]);
      expect.soft(await page.locator('main.hud').innerText(), kind).not.toMatch(MOUSE_WORDS);
    };
    const confirm = player.confirm.bind(player);
    player.confirm = async () => {
      await audit(await player.look());
      await confirm();
    };
    let seen = await quickBattle(player, 1, id);
    // It is fetched on demand, and labels make way for it only once it is there.
    await player.panel('Briefing').waitFor();
    for (let answers = 0; seen.rules.status(seen.view).round < 2; seen = await player.look()) {
      expect(answers++).toBeLessThan(MOST_ANSWERS);
      await audit(seen);
      await player.answer(plainAnswer(seen));
    }
    await expect(player.log()).toContainText(/move|run|sprint/i);
  });
}
