// What must hold in the browser for each rule set.
import { RULE_SETS } from '../src/rules/registry';
import { expect, quickBattle, test } from './fixtures';

const moment = async (player) => {
  const { state, choice } = await player.look();
  return { state, choice };
};

for (const { id } of RULE_SETS) {
  test(`${id}: a quick battle survives undo, redo, a reload and a link`, async ({ player, page }) => {
    const { plainAnswer } = await import(`./${id}/tactics.ts`);
    await quickBattle(player, 1, id);
    for (const _ of [1, 2, 3]) await player.answer(plainAnswer(await player.look()));
    const before = await moment(player);
    const answer = plainAnswer(await player.look());
    await player.answer(answer);
    const after = await moment(player);
    expect(after).not.toEqual(before);

    await player.press(/^Undo/);
    if (await page.getByRole('dialog').isVisible()) {
      await player.press('We both agree');
      expect(await moment(player)).toEqual(before);
      await player.answer(answer);
    } else {
      expect(await moment(player)).toEqual(before);
      await player.press(/^Redo/);
    }
    expect(await moment(player)).toEqual(after);

    await expect(page.getByRole('main')).toHaveAttribute('data-saved', 'true');
    await page.reload();
    expect(await moment(player)).toEqual(after);

    await player.press('Share');
    if ((await player.look()).view.setup.secrets === 'hidden') await player.press('Hand over everything');
    const link = await page.getByRole('textbox', { name: 'Position link' }).inputValue();
    await page.goto('about:blank');
    await page.goto(link);
    expect(await moment(player)).toEqual(after);
  });
}
