import { readFile } from 'node:fs/promises';
import { longGame } from '../src/bots/testing/long-game';
import { writeGame } from '../src/files/games/game-file';
import { openText } from '../src/files/open';
import { RULE_SETS } from '../src/rules/registry';
import { expect, test } from './fixtures';

// Of the four, this one's battles have the most answers and lines.
test('a game of ten battles’ length opens, scrubs, undoes, saves and exports', async ({ player, page }) => {
  const game = longGame(await RULE_SETS[0].load());
  const lines = player.log().locator('[data-line]');
  const drawn = () => lines.evaluateAll((all) => all.map(({ dataset }) => Number(dataset.line)));
  const buffer = Buffer.from(writeGame('Long', game.history()));
  await page.goto('/');
  await page.locator('input[type="file"]').setInputFiles({ name: 'long.json', mimeType: 'text/plain', buffer });
  expect((await player.look()).state).toEqual(game.decision.view.state);
  const latest = await drawn();
  const last = latest.at(-1);
  expect(last).toBeGreaterThan(3000);
  expect(latest.length).toBeLessThanOrEqual(200);

  await player.press('Earlier lines');
  expect((await drawn())[0]).toBe(latest[0] - 100);
  await expect(player.log().locator(`[data-line="${latest[0]}"]`)).toBeInViewport();
  await player.press('Earlier lines');
  expect(await drawn()).not.toContain(last);
  await player.press('Later lines');
  expect(await drawn()).toEqual(latest);

  await player.press('Replay');
  for (const line of [0, 1500, 1501, 99, last, 2750, 1234]) {
    await page.getByRole('slider', { name: 'Moment' }).fill(`${line}`);
    const current = player.log().locator('[aria-current]');
    await expect(current).toHaveAttribute('data-line', `${line}`);
    await expect(current).toBeInViewport();
    expect(await lines.count()).toBeLessThanOrEqual(300);
  }
  await player.press('Back to the game');

  const { game: earlier, isFree } = game.takeBack();
  await player.press(/^Undo/);
  if (!isFree) await player.press('We both agree');
  await expect(page.getByRole('main')).toHaveAttribute('data-saved', 'true');
  await page.reload();
  expect((await player.look()).state).toEqual(earlier.decision.view.state);

  await player.press('Share');
  await expect(player.panel('Whole-game link')).toContainText('Send the file');
  const [download] = await Promise.all([page.waitForEvent('download'), player.press('Export')]);
  const exported = await openText(await readFile(await download.path(), 'utf8'));
  expect(exported.game.facts.slice(0, earlier.facts.length)).toEqual(earlier.facts);
});
