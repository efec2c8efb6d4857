// Twenty battles in one tab must leave no more behind than the first did.
import { botDiceFor, setupFor } from '../src/bots/pairings';
import { randomBot } from '../src/bots/random';
import { Game } from '../src/engine/game';
import { wholeGameLink } from '../src/files/links/sharing';
import { RULE_SETS } from '../src/rules/registry';
import { expect, fromMenu, test } from './fixtures';
import { countGpuObjects, heapKb } from './holdings';

const BATTLES = 20;
/** The store of portraits fills, and V8 learns about hot code. Keeping the battles would take many times this. */
const HEAP_LEEWAY_KB = 1500;

// With motion, so that the replay's shots and explosions are drawn.
test.use({ contextOptions: { reducedMotion: 'no-preference' } });

/** A random game of the next rule set, with its own forces and table, as a link to just before its last activation. */
async function nearlyFinished(seed) {
  const rules = await RULE_SETS[(seed - 1) % RULE_SETS.length].load();
  const botDice = botDiceFor(seed);
  const setup = { ...setupFor(rules, seed, botDice, { size: 'quick', isGenerated: true }), secrets: 'open' };
  const game = Game.begin(rules, setup, seed);
  let history;
  while (game.decision) {
    if (game.decision.actors.length > 0) history = game.history();
    game.give({ answer: randomBot(game.decision, botDice) });
  }
  return wholeGameLink('/', `Battle ${seed}`, history);
}

async function pressKeys(player, keys) {
  for (const key of keys) {
    await player.page.keyboard.press(key);
    await player.settle();
  }
}

/** Opens a battle, puts its overlays on show, watches stretches of its replay, ends it and deletes it. */
async function sitThrough(player, seed) {
  const { page } = player;
  // Not as a file: Playwright would hold on to the file's input, and so to the whole first screen.
  await page.evaluate((link) => location.assign(link), await nearlyFinished(seed));
  await expect(player.log()).toBeVisible();
  await pressKeys(player, ['n', 's', 'i', 'j', 'x', 's', '[', ']']);
  await player.press('Replay');
  const moment = page.getByRole('slider', { name: 'Moment' });
  for (const share of [0.2, 0.5, 0.8]) {
    await moment.fill(`${Math.floor(share * (await moment.getAttribute('max')))}`);
    await moment.blur();
    await pressKeys(player, ['.', '.', '.']);
  }
  await player.press('Back to the game');
  await fromMenu(player, 'Concede');
  await player.press(/^Concede as/);
  await player.press('Home', player.panel('Result'));
  // Or the first screen would grow by a row.
  await player.press('Delete', player.panel('Your games'));
  await expect(player.button('Undo')).toBeVisible();
  while (await player.button('Dismiss').first().isVisible()) await player.press('Dismiss');
}

async function holdingsAtHome(player) {
  const { page } = player;
  await page.mouse.move(0, 0);
  // Portraits are drawn, and meshes disposed of, when the page is idle.
  await page.waitForTimeout(1500);
  await player.settle();
  return { gpu: await page.evaluate(() => window.gpuObjects()), heapKb: await heapKb(page) };
}

test('twenty battles leave no more on the GPU than one, or on the heap than one of each game', async ({
  player,
  page,
}) => {
  await page.addInitScript(countGpuObjects);
  await page.goto('/');
  const after = {};
  for (let battle = 1; battle <= BATTLES; battle++) {
    // React holds on to the latest battle until the next, so the two heaps are taken after the same one.
    await sitThrough(player, battle === BATTLES ? RULE_SETS.length : battle);
    if ([1, RULE_SETS.length, BATTLES].includes(battle)) after[battle] = await holdingsAtHome(player);
  }
  console.log('Held after battles:', after);
  const last = after[BATTLES];
  expect(last.gpu.Buffer).toBeGreaterThan(0);
  for (const [kind, count] of Object.entries(after[1].gpu))
    expect.soft(last.gpu[kind], kind).toBeLessThanOrEqual(count);
  // A rule set's own code and forces come with its first battle, and stay.
  expect.soft(last.heapKb, 'heap').toBeLessThan(after[RULE_SETS.length].heapKb + HEAP_LEEWAY_KB);
});
