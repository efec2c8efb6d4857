import { cubeAt } from '../src/battlefield/geometry/grid';
import { GUNNER, position, standing, TANK } from './cubes/positions';
import { expect, fromMenu, openPosition, quickBattle, test } from './fixtures';

test.use({ paints: false });

test('a study with two named lines and a picked outcome survives a reload, as one stored entry', async ({
  player,
  page,
}) => {
  await openPosition(player, position({ models: { [TANK]: standing(4, 3), [GUNNER]: standing(4, 5) } }));
  await fromMenu(player, 'Practise from here');
  const board = player.panel('Practice board');
  await expect(board.getByRole('button', { name: 'Roll again' })).toHaveAttribute('aria-disabled', 'true');
  await player.answer({ actor: TANK, offer: 'shoot', target: GUNNER });
  await player.press('Pick the outcome');
  await player.press(/is taken out/, player.panel('Outcomes'));
  expect((await player.look()).state.models[GUNNER].status).toBe('dead');

  await page.keyboard.press('Control+z');
  expect((await player.look()).state.models[GUNNER].status).toBe('on-table');
  await player.answer({ actor: TANK, offer: 'move', cube: cubeAt(4, 2, 1) });
  await player.press('Rename Line 3');
  await page.keyboard.type('Back off');
  await page.keyboard.press('Enter');
  await expect(page.locator('.hud')).toHaveAttribute('data-saved', 'true');

  await page.reload();
  await expect(board.getByRole('heading', { level: 3 })).toHaveText(['Start', 'Line 1', 'Line 2', 'Back off']);
  expect((await player.look()).state.models[TANK].cube).toEqual(cubeAt(4, 2, 1));
  await player.press(/is taken out/, board.getByRole('region', { name: 'Line 2' }));
  const { models } = (await player.look()).state;
  expect([models[TANK].cube, models[GUNNER].status]).toEqual([cubeAt(4, 3, 1), 'dead']);
  await player.press('Home');
  await expect(page.getByText(/Study · 3 lines/)).toHaveCount(2);
});

test('an empty board takes models by clicks, and plays from the round and side that were set', async ({
  player,
  page,
}) => {
  await page.goto('/?seed=1');
  await player.press(/^Practice board/);
  await player.press('Open the board');
  const panel = player.panel('Set up the position');
  await panel
    .getByLabel(/^Add to/)
    .first()
    .selectOption({ index: 1 });
  await player.clickCube(cubeAt(4, 3, 1));
  await player.press('Play from here');
  await expect(panel.getByRole('alert')).toContainText(/Put a model of .* on the table first/);
  await panel
    .getByLabel(/^Add to/)
    .last()
    .selectOption({ index: 1 });
  await player.clickCube(cubeAt(4, 5, 1));
  await panel.getByLabel('Round').selectOption('4');
  await panel.getByLabel('To act').selectOption('b');
  await player.press('Play from here');
  const { state, choice } = await player.look();
  expect([Object.keys(state.models), state.round, choice.side]).toEqual([['a1', 'b1'], 4, 'b']);
});

test('a game that hides secrets cannot be looked into before it ends', async ({ player, page }) => {
  await quickBattle(player, 1, 'orders');
  await player.press('Home');
  await player.press(/^Custom battle/);
  await player.press('Hidden');
  await player.press('Done for us');
  await player.press('Start battle');
  await fromMenu(player, 'Practise from here');
  await expect(page.getByText('This game has secrets, so it has to end first.')).toBeVisible();
  await expect(player.panel('Practice board')).toBeHidden();
});
