import { cubeAt } from '../src/battlefield/geometry/grid';
import { expect, quickBattle, test } from './fixtures';

test.use({ paints: false });

test('Custom battle remembers its picks, and a name stays text', async ({ player, page }) => {
  await page.goto('/?seed=3');
  await player.press(/^Custom battle/);
  await page.getByLabel('Player 1 name').fill('<b>{side}</b>');
  await player.press('Deep Guild', player.panel('Player 1'));
  await player.panel('Player 2').getByRole('combobox', { name: 'Mission' }).selectOption('Hold');
  for (const pick of ['Pump Yard', 'Full, 70 points', 'Done for us', 'Hidden']) await player.press(pick);
  await page.reload();
  await player.press('Start battle');

  const { view, state, choice } = await player.look();
  expect(view.setup).toMatchObject({
    size: 'full',
    battlefield: { id: 'pump-yard' },
    players: { a: { force: { id: 'deep-guild' } }, b: { mission: 'hold' } },
  });
  await expect(player.log()).toContainText('<b>{side}</b> has deployed');
  await expect(player.panel('Hands').getByText('Face down')).toHaveCount(2);
  expect(state.sides[choice.side === 'a' ? 'b' : 'a'].hand).toEqual([null, null, null, null]);

  await page.keyboard.press('n');
  const cardNames = page.getByText(/^(Steady|Ferocity|Duck|Weak Spot|Dash|Nerve|Distract)$/);
  await expect(cardNames).toHaveCount(0);
  await page.keyboard.press('c');
  await expect(cardNames.first()).toBeVisible();
  for (const key of ['e', 'p']) await page.keyboard.press(key);
  expect((await player.look()).choice.side).not.toBe(choice.side);
  await expect(cardNames).toHaveCount(0);
});

test('a side deploys by hand, or has it done and then adjusts', async ({ player, page }) => {
  await page.goto('/?seed=1');
  await player.press(/^Custom battle/);
  await player.press('Start battle');
  await player.press(/^The north edge/);
  await player.clickCube(cubeAt(3, 8, 1));
  await player.clickCube(cubeAt(3, 7, 1));
  await expect(player.button('Ready')).toHaveAttribute('aria-disabled', 'true');
  expect((await player.look()).pieces.map(({ id, cube }) => [id, cube])).toEqual([['b1', cubeAt(3, 8, 1)]]);

  await player.press('Deploy for me');
  await player.select('b1');
  await player.clickCube(cubeAt(8, 8, 1));
  await player.press('Ready');
  await page.keyboard.press('Space');
  await page.keyboard.press('Space');
  const { state } = await player.look();
  expect([state.round, state.turn.side, state.models.b1.cube, state.models.a1.cube.row]).toEqual([
    1,
    'b',
    cubeAt(8, 8, 1),
    1,
  ]);
});

test('the camera orbits, pans, zooms to the cursor and looks from above', async ({ player, page }) => {
  await quickBattle(player, 1);
  const moves = async (gesture) => {
    const before = await player.pixelOfCube(cubeAt(8, 7, 1));
    await gesture();
    expect(await player.pixelOfCube(cubeAt(8, 7, 1))).not.toEqual(before);
    await page.keyboard.press('f');
  };
  const drag = async (button) => {
    await page.mouse.move(640, 300);
    await page.mouse.down({ button });
    await page.mouse.move(670, 310, { steps: 2 });
    await page.mouse.up({ button });
  };
  await page.keyboard.press('n');
  await moves(() => drag('left'));
  await moves(() => drag('right'));
  await moves(() => page.keyboard.press('ArrowLeft'));
  expect((await player.look()).state.activation, 'a drag is not a click').toBeNull();

  const anchor = await player.pixelOfCube(cubeAt(8, 5, 1));
  await moves(async () => {
    await page.mouse.move(anchor.x, anchor.y);
    await page.mouse.wheel(0, -200);
    const after = await player.pixelOfCube(cubeAt(8, 5, 1));
    expect(Math.hypot(after.x - anchor.x, after.y - anchor.y)).toBeLessThan(3);
  });

  await page.keyboard.press('t');
  const indoors = cubeAt(7, 7, 1);
  expect(await player.pixelOfCube(indoors)).toBeUndefined();
  await player.press('Cut away above level 1');
  expect(await player.pixelOfCube(indoors)).toBeDefined();
});
