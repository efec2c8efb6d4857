import { RULE_SETS } from '../src/rules/registry';
import { expect, quickBattle, test } from './fixtures';

const MOST_ANSWERS = 1500;

const roundOf = ({ rules, view }) => rules.status(view).round;

async function playWhile(player, id, goesOn) {
  const { plainAnswer } = await import(`./${id}/tactics.ts`);
  let answers = 0;
  for (let seen = await player.look(); seen.decision && goesOn(seen); seen = await player.look()) {
    expect(answers++).toBeLessThan(MOST_ANSWERS);
    await player.answer(plainAnswer(seen));
  }
  return `${answers} answers, ${player.clicks} clicks, ${player.handOvers} hand-overs`;
}

/** The log draws a few pages at a time. */
async function wholeLog(player) {
  const pages = [await player.log().textContent()];
  while (await player.button('Earlier lines').isVisible()) {
    await player.press('Earlier lines');
    pages.unshift(await player.log().textContent());
  }
  return pages.join('\n');
}

for (const { id, name, load } of RULE_SETS) {
  test(`${id}: a quick battle is clicked through to its result`, async ({ player }) => {
    await quickBattle(player, 1, id);
    const effort = await playWhile(player, id, () => true);
    const seen = await player.look();
    await expect(player.panel('Result')).toContainText(seen.state.result.reason);
    console.log(`${name}, quick battle: ${roundOf(seen)} rounds, ${effort}. ${seen.state.result.reason}`);
    const { HIGHLIGHTS } = await import(`./${id}/tactics.ts`);
    await player.press('See the table');
    const log = await wholeLog(player);
    for (const highlight of HIGHLIGHTS) expect(log).toMatch(highlight);
  });

  test(`${id}: a full-size round is clicked through`, async ({ player, page }) => {
    const { sizes, battlefields } = (await load()).catalogue;
    const largest = battlefields.reduce((a, b) => (b.size[0] * b.size[1] > a.size[0] * a.size[1] ? b : a));
    await page.goto('/?seed=2');
    for (const pick of [/^Custom battle/, name, sizes.at(-1).label, largest.name, 'Done for us', 'Start battle'])
      await player.press(pick);
    player.clicks = 0;
    const effort = await playWhile(player, id, (seen) => roundOf(seen) <= 1);
    const seen = await player.look();
    expect(roundOf(seen)).toBe(2);
    const models = seen.pieces.filter((piece) => piece.id === piece.selects).length;
    console.log(`${name}, full-size round: ${models} models left, ${effort}.`);
  });
}
