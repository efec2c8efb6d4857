// Thousands of random clicks and keys, on every screen. An error in the page fails a test, as does a dead end.
import { listingOf, RULE_SETS } from '../src/rules/registry';
import { expect, test } from './fixtures';
import { Monkey } from './monkey';
import {
  BATTLE,
  BATTLE_DIALOGS,
  BATTLES,
  BUILDER,
  BUILDERS,
  CURTAIN,
  EDITOR,
  LOBBY,
  SCENARIO_EDITOR,
  seatPeople,
  WORKSHOP,
} from './screens';

const SEED = Number(process.env.PARAPET_TEST_SEED ?? 1);
const WAYS_ON = /^(Do it|Do it for me|Roll for us|Play on \(P\)|Rematch|Back to the (game|result)|Hold to peek|Hint)/;

const saved = (page) => expect(page.getByRole('main')).toHaveAttribute('data-saved', 'true');

function monkeyTest(title, game, run) {
  test(title, async ({ player }) => {
    const monkey = new Monkey(player, game, SEED);
    await monkey.arrive(`/?seed=${SEED}`);
    await run(monkey);
    await monkey.goHome();
    const landed = Object.entries(monkey.landed).map(([screen, count]) => `${screen} ${count}`);
    console.log(`${title}: ${monkey.gestures} gestures. ${landed.join(', ')}`);
  });
}

/** Whatever state the battle has been left in, the buttons on show must lead to another answer. */
async function expectPlayGoesOn(monkey) {
  const moment = () =>
    monkey.page.evaluate(() =>
      JSON.stringify((({ logLines, view, choice }) => [logLines, view.state, choice])(window.inspectTable())),
    );
  if (!(await monkey.uncover()).shown.includes(BATTLE.name)) return;
  for (const _ of ['the eyes', 'the ruler', 'the umpire', 'the replay']) await monkey.page.keyboard.press('Escape');
  const before = await moment();
  await expect(async () => {
    const ways = (await monkey.uncover()).controls.filter(({ name }) => WAYS_ON.test(name));
    const way =
      ways.find(({ name }) => name.startsWith('Do it')) ?? ways.find(({ name }) => name !== 'Hint') ?? ways[0];
    if (way && !(await monkey.player.panel('Advice').getByText('Thinking').isVisible())) await monkey.click(way);
    expect(await moment(), 'a way to play on').not.toBe(before);
  }).toPass({ intervals: [200], timeout: 90_000 });
}

async function expectGameReloads(monkey) {
  const { player, page } = monkey;
  await monkey.uncover();
  if (!(await page.evaluate(() => window.inspectTable()?.view.state.result))) await seatPeople(player);
  const { state } = await player.look();
  await saved(page);
  await page.reload();
  expect((await player.look()).state).toEqual(state);
}

async function exported(monkey, screen) {
  const { player, page } = monkey;
  await monkey.returnTo(screen);
  const [download] = await Promise.all([page.waitForEvent('download'), player.press('Export')]);
  return JSON.parse(Buffer.concat(await (await download.createReadStream()).toArray()).toString());
}

async function expectWorkReloads(monkey, screen) {
  const { page } = monkey;
  const work = await exported(monkey, screen);
  await saved(page);
  await page.reload();
  await page.locator(screen.selector).first().waitFor();
  expect(await exported(monkey, screen)).toEqual(work);
}

for (const game of RULE_SETS) {
  monkeyTest(`${game.id}: battles`, game, async (monkey) => {
    await monkey.roam(BATTLE, 200);
    await expectPlayGoesOn(monkey);
    if (monkey.isOn(BATTLE, await monkey.survey())) await expectGameReloads(monkey);
    for (const screen of BATTLES) {
      await monkey.roam(screen, 30);
      await expectPlayGoesOn(monkey);
    }
  });

  monkeyTest(`${game.id}: the force builder`, game, async (monkey) => {
    await monkey.roam(BUILDER, 60);
    for (const screen of BUILDERS) await monkey.roam(screen, 25);
    await expectWorkReloads(monkey, BUILDER);
  });

  monkeyTest(`${game.id}: the scenario editor`, game, async (monkey) => {
    await monkey.roam(SCENARIO_EDITOR, 80);
    await expectWorkReloads(monkey, SCENARIO_EDITOR);
  });
}

monkeyTest('the first screens', RULE_SETS[0], async (monkey) => {
  for (const screen of LOBBY) await monkey.roam(screen, 25);
});

monkeyTest('a battle’s dialogs', RULE_SETS[0], async (monkey) => {
  for (const screen of BATTLE_DIALOGS) {
    await monkey.roam(screen, 10);
    await expectPlayGoesOn(monkey);
  }
});

monkeyTest('the curtain', listingOf('orders'), async (monkey) => {
  await monkey.roam(CURTAIN, 20);
  await expectPlayGoesOn(monkey);
});

monkeyTest('the battlefield editor and the imports', RULE_SETS[0], async (monkey) => {
  await monkey.roam(EDITOR, 200);
  await expectWorkReloads(monkey, EDITOR);
  for (const screen of WORKSHOP) await monkey.roam(screen, 20);
});
