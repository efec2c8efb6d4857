import { readFile } from 'node:fs/promises';
import { test as allowingErrors } from '@playwright/test';
import { GUNNER, position, ROAD, standing, TANK } from './cubes/positions';
import { expect, openPosition, skipDrawCalls, test } from './fixtures';
import { Player } from './player';

test('the table comes back by itself after its WebGL context is lost', async ({ player, page }) => {
  await openPosition(player, position({ models: { [TANK]: standing(4, 2) } }));
  const middle = async () => {
    await player.settle();
    return page.screenshot({ clip: { x: 500, y: 250, width: 200, height: 150 } });
  };
  const before = await middle();
  await page.evaluate(() =>
    document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext(),
  );
  await page.waitForFunction(
    () => document.querySelector('canvas[data-engine]')?.getContext('webgl2').isContextLost() === false,
  );
  await expect.poll(async () => (await middle()).equals(before)).toBe(true);
  await player.answer({ actor: TANK, offer: 'move', cube: ROAD });
  await expect(player.log()).toContainText('moves to D3');
});

test('without WebGL the page says what is wrong', async ({ player }) => {
  await player.page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await player.page.goto('/');
  await expect(player.page.getByRole('alert')).toContainText('Parapet needs WebGL 2');
});

allowingErrors('a rule that throws leaves the last good decision and a save for a bug report', async ({ page }) => {
  const player = new Player(page);
  const { state } = await openPosition(
    player,
    position({ models: { [TANK]: standing(4, 3), [GUNNER]: standing(4, 5) } }),
  );
  await player.select(TANK);
  await player.clickModel(GUNNER);
  // The firing rule is the first to ask a weapon's bearing once the strip is open.
  await page.evaluate(() => {
    const { atan2 } = Math;
    Math.atan2 = () => {
      Math.atan2 = atan2;
      throw new Error('Broken on purpose');
    };
  });
  await page.keyboard.press('Space');
  await expect(page.getByRole('alert')).toContainText('A rule failed (Broken on purpose)');
  expect((await player.look()).state).toEqual(state);
  const [download] = await Promise.all([page.waitForEvent('download'), player.press('Save for a bug report')]);
  const { fault } = JSON.parse(await readFile(await download.path(), 'utf8'));
  expect(fault).toMatchObject({ message: 'Broken on purpose', input: { answer: { offer: 'shoot' } } });
  await player.answer({ actor: TANK, offer: 'shoot', target: GUNNER });
  await expect(player.log()).toContainText('shoots at');
});

allowingErrors('a part that cannot be fetched says so, and leaves the rest to be played', async ({ page }) => {
  const player = new Player(page);
  await page.addInitScript(skipDrawCalls);
  await page.goto('/');
  await expect(page.locator('canvas')).toBeVisible();
  await page.route('**/assets/*.js', (route) => route.abort());
  for (const [button, part] of [
    [/^Custom battle/, 'Custom battle'],
    [/^Workshop/, 'The workshop'],
    ['Odds calculator', 'The dialog'],
    [/^Warbands/, 'Warbands'],
  ]) {
    await player.press(button);
    await expect(page.getByRole('alert')).toContainText(`${part} could not be loaded`);
    await player.press('Dismiss');
  }
  await player.press(/^Quick battle/);
  expect((await player.look()).state.round).toBe(1);
});

allowingErrors('Home leads out of a dialog that cannot be drawn', async ({ page }) => {
  const player = new Player(page);
  await page.addInitScript(skipDrawCalls);
  await page.goto('/');
  await expect(page.locator('canvas')).toBeVisible();
  await page.evaluate(() => {
    String.prototype.localeCompare = () => {
      throw new Error('Broken on purpose');
    };
  });
  await player.press('Rulebook');
  await expect(page.getByRole('alert')).toContainText('Broken on purpose');
  await player.press('Home');
  await expect(player.button(/^Quick battle/)).toBeVisible();
});
