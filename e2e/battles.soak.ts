import { expect, quickBattle, test } from './fixtures';
import { plainAnswer } from './tactics';

const MOST_ANSWERS = 1500;

async function playWhile(player, goesOn) {
  let answers = 0;
  for (let seen = await player.look(); seen.decision && goesOn(seen.state); seen = await player.look()) {
    expect(answers++).toBeLessThan(MOST_ANSWERS);
    await player.answer(plainAnswer(seen));
  }
  return answers;
}

test('a quick battle is clicked through to its result', async ({ player }) => {
  await quickBattle(player, 1);
  const answers = await playWhile(player, () => true);
  const { state } = await player.look();
  await expect(player.panel('Result')).toContainText(state.result.reason);
  await expect(player.log()).toContainText('fires Indirect');
  await expect(player.log()).toContainText('reacts to');
  await expect(player.log()).toContainText(/Tollgate Tank takes the ramp to \w+ level 2/);
  console.log(
    `Quick battle: ${state.round} Rounds, ${answers} answers, ${player.clicks} clicks, ${player.handOvers} hand-overs. ${state.result.reason}`,
  );
});

test('a full-points Round is clicked through', async ({ player, page }) => {
  await page.goto('/?seed=2');
  for (const name of [/^Custom battle/, 'Full, 70 points', 'Done for us', 'Start battle']) await player.press(name);
  const activations = (await player.look()).pieces.filter(({ id, selects }) => id === selects).length;
  player.clicks = 0;
  const answers = await playWhile(player, ({ round }) => round === 1);
  expect((await player.look()).state.round).toBe(2);
  console.log(
    `Full-points Round: ${activations} models, ${answers} answers, ${player.clicks} clicks, ${player.handOvers} hand-overs.`,
  );
});
