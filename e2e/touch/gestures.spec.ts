import { Matrix4, Vector3 } from 'three';
import { toScene } from '../../src/scene/axes';
import { test as byMouse, openPosition } from '../fixtures';
import { covered, position, spot } from '../orders/positions';
import { idsOf, rank, position as troops } from '../warbands/positions';
import { expect, smallTargets, test } from './fingers';

const [CONSTABLE, ENEMY] = ['a2', 'b2'];
const street = () => position({ [CONSTABLE]: spot(16.5, 4), [ENEMY]: spot(17.2, 15) });
const beside = ({ x, y }, right, down = 0) => ({ x: x + right, y: y + down });

/** Where a point of the table is on the screen, and how long and which way an inch to the east of it looks. */
async function sight(player, point) {
  await player.settle();
  const camera = new Matrix4().fromArray(await player.page.evaluate(() => window.inspectCamera()));
  const { width, height } = player.page.viewportSize();
  const [at, east] = [point, { ...point, x: point.x + 1 }].map((each) => {
    const { x, y } = new Vector3(...toScene(each)).applyMatrix4(camera);
    return { x: ((x + 1) / 2) * width, y: ((1 - y) / 2) * height };
  });
  return { ...at, inch: Math.hypot(east.x - at.x, east.y - at.y), slope: Math.atan2(east.y - at.y, east.x - at.x) };
}

test('a tap previews, a double tap and a long press give nothing, and a second tap confirms', async ({
  player,
  page,
}) => {
  const start = await openPosition(player, street());
  await player.select(CONSTABLE);
  await player.hold(await player.pixelOfModel(ENEMY));
  await expect(player.panel('Model card')).toContainText('Deckhand');
  await player.hold(await player.middleOf(player.button(/^Ruler/)));
  await expect(page.getByRole('tooltip')).toHaveText('Ruler');
  await expect(player.button(/^Ruler/)).toHaveAttribute('aria-pressed', 'false');

  // From the side, a house hides part of the street.
  await player.press(/^Top-down view/);
  await player.settle();
  await player.doubleTap(await player.pixelOfPoint(spot(16.5, 7.5)));
  expect((await player.look()).drafted.at.y).toBeCloseTo(7.5, 0);
  await player.tap(await player.pixelOfPoint(spot(15.5, 5.5)));
  expect((await player.look()).state).toEqual(start.state);
  await player.press('Waypoints');
  await player.press('Waypoints');
  const end = await player.pixelOfPoint(spot(17, 6.5));
  await player.tap(end);
  const { drafted } = await player.look();
  expect(drafted.via).toEqual([{ x: expect.closeTo(15.5, 0), y: expect.closeTo(5.5, 0), z: 0 }]);
  await player.press('Turn right');
  const { facing } = (await player.look()).drafted;
  await player.press('Turn right');
  await player.tap(beside(await player.pixelOfPoint(spot(17, 6.5)), 6, 6));
  expect((await player.look()).state.models[CONSTABLE]).toMatchObject({ at: drafted.at, facing: (facing + 15) % 360 });
});

test('fingers pan, pinch, orbit and twist, and a long press turns a move', async ({ player }) => {
  const start = await openPosition(player, street());
  await player.select(CONSTABLE);
  const end = await player.pixelOfPoint(spot(16.5, 6.5));
  await player.drag([end], [await sight(player, spot(19, 6.5))], { holds: true });
  const { drafted } = await player.look();
  expect(drafted.facing).toBeCloseTo(90, -1.5);

  const middle = { x: 512, y: 300 };
  const pair = (right, down, centre = middle) => [beside(centre, -right, -down), beside(centre, right, down)];
  const changeBy = async (from, to) => {
    const before = await sight(player, spot(16.5, 6.5));
    await player.drag(from, to);
    const { x, inch, slope } = await sight(player, spot(16.5, 6.5));
    return { right: x - before.x, zoom: inch / before.inch, turn: Math.sin(slope - before.slope) };
  };
  const pan = await changeBy([middle], [beside(middle, 80)]);
  expect(pan.right).toBeGreaterThan(30);
  expect(pan.turn).toBeCloseTo(0, 1);
  expect((await changeBy(pair(120, 0), pair(40, 0))).zoom).toBeLessThan(0.8);
  expect((await changeBy(pair(40, 0), pair(120, 0))).zoom).toBeGreaterThan(1.25);
  expect((await changeBy(pair(60, 0), pair(60, 0, beside(middle, -70)))).turn).toBeGreaterThan(0.2);
  expect((await changeBy(pair(80, 0), pair(64, 48))).turn).toBeGreaterThan(0.2);
  expect(await player.look()).toMatchObject({ state: start.state, drafted });
});

test('groups, the ruler and peeking need no key', async ({ player, page }) => {
  const game = troops(['lantern-crown', 'barrow-court'], {
    'levy-sword': rank(16, 14, 3),
    'bone-guard': rank(16, 30, 1),
  });
  const { state } = await openPosition(player, game);
  const [first, second, third] = idsOf(state, 'a');
  await player.clickModel(third, { shifted: true });
  expect((await player.look()).group).toEqual([first, second]);
  await player.press(/^Ruler/);
  for (const id of [first, third]) await player.clickModel(id);
  await expect(page.getByText(/^1\.0″$/)).toBeVisible();
  await player.press(/^Ruler/);
  for (const _ of ['preview', 'confirm']) await player.tap(await player.pixelOfPoint(spot(16.5, 17)));
  const { models } = (await player.look()).state;
  expect([first, second, third].map((id) => Math.round(models[id].at.y))).toEqual([17, 17, 14]);

  await openPosition(player, covered('trooper', spot(13.5, 5)));
  const peek = await player.middleOf(player.button(/^Hold to peek/).first());
  await player.hold(peek);
  expect((await player.look()).isCovered).toBe(true);
  await player.tap(peek);
  expect((await player.look()).isCovered).toBe(false);
  expect(await smallTargets(page)).toEqual([]);
});

test('the first screens and the workshop work by touch, with targets of 44 pixels', async ({ player, page }) => {
  const audit = async (sign) => {
    await page.locator(sign).first().waitFor();
    expect.soft(await smallTargets(page), sign).toEqual([]);
  };
  await page.goto('/');
  await audit('main.home');
  await player.press(/^Custom battle/);
  await audit('main.custom');
  await player.press('Back');
  await player.press(/^Workshop/);
  await audit('main.workshop-lists');
  await player.press('New force');
  await player.press('New unit');
  await audit('.builder .sheet');
  await expect(page.getByRole('status', { name: 'Cost of the list' })).toContainText('1 model');
  await player.press('Back to the workshop');

  await player.press('New battlefield');
  await page.waitForFunction(() => window.inspectCamera);
  await audit('.editor');
  const undo = player.button(/^Undo/);
  const middle = await sight(player, spot(12, 12));
  await player.drag([beside(middle, -20), beside(middle, 20)], [beside(middle, -45), beside(middle, 45)]);
  expect((await sight(player, spot(12, 12))).inch).toBeGreaterThan(middle.inch * 1.05);
  await expect(undo).toBeDisabled();
  await player.press('Ramp');
  await player.drag([await sight(player, spot(10.5, 10.5))], [await sight(player, spot(10.5, 14))]);
  await expect(player.panel('Checks')).toContainText('The ramp at D4 leads nowhere');
  await player.click(undo);
  await expect(player.panel('Checks')).toContainText('Nothing is cut off');
});

byMouse.describe(() => {
  byMouse.use({ paints: false });

  byMouse('Ctrl+click, which is a Mac’s right-click, gives no answer', async ({ player, page }) => {
    const { state } = await openPosition(player, street());
    await player.select(CONSTABLE);
    const pixel = await player.pixelOfPoint(spot(16.5, 6.5));
    await page.keyboard.down('Control');
    await player.press(/^End/);
    await player.clickPixel(pixel);
    expect((await player.look()).state).toEqual(state);
    await page.keyboard.up('Control');
    await player.clickPixel(pixel);
    expect((await player.look()).state).not.toEqual(state);
  });
});
