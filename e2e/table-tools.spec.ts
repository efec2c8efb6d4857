// The tools for games in inches, tried in Gang Fight.
import { bearing } from '../src/battlefield/geometry/grid';
import { expect, quickBattle, test } from './fixtures';

test.use({ paints: false });

const bodyOf = async (player, id) => (await player.look()).pieces.find((piece) => piece.id === id).body;
const shifted = ({ x, y, z }, east, north) => ({ x: x + east, y: y + north, z });

test('a move takes a waypoint and a facing, by keys or by dragging, and the ruler measures it', async ({
  player,
  page,
}) => {
  await quickBattle(player, 1, 'gangs');
  await page.keyboard.press('n');
  const { actor, choice } = await player.look();
  expect(choice.side).toBe('a');
  const start = (await bodyOf(player, actor)).at;

  await page.keyboard.press('m');
  await player.clickModel(actor);
  await player.clickPoint(shifted(start, 0, -3.5));
  const { shape } = await bodyOf(player, actor);
  const reading = Number.parseFloat(await page.getByRole('status', { name: 'Ruler' }).innerText());
  expect(Math.abs(reading - (3.5 - shape.radius))).toBeLessThan(0.15);
  await page.keyboard.press('Escape');

  const pixel = await player.pixelOfPoint(shifted(start, 0, -2));
  const west = await player.pixelOfPoint(shifted(start, -3, -2));
  await page.mouse.move(pixel.x, pixel.y);
  await page.mouse.down();
  // The hold itself is the gesture.
  await page.waitForTimeout(400);
  await page.mouse.move(west.x, west.y, { steps: 3 });
  await page.mouse.up();
  expect(Math.abs((await player.look()).drafted.facing - 270)).toBeLessThan(5);
  expect(await player.pixelOfPoint(shifted(start, -3, -2)), 'the camera has stayed put').toEqual(west);
  await page.keyboard.press('w');
  expect((await player.look()).drafted.facing).toBe(285);
  await page.keyboard.press('Escape');

  // Two legs of 2 and 1.5 inches, where the straight line is 2.5.
  await player.clickPoint(shifted(start, 0, -2), { shifted: true });
  await player.clickPoint(shifted(start, 1.5, -2));
  await expect(player.log()).toContainText(/moves 3\.[456]"/);
  const end = await bodyOf(player, actor);
  expect(Math.abs(bearing(start, end.at) - 143)).toBeLessThan(5);
});
