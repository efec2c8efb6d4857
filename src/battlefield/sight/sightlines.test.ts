import { describe, expect, test } from 'vitest';
import { facingNearest, inArc } from '../geometry/arcs';
import { alongSix, model, named, point, roof, square, table } from '../testing/tables';
import {
  anyRayClear,
  castRays,
  isLowCover,
  lengthInAreas,
  lineOfFireGap,
  nearLine,
  raysBetween,
  raysStoppedBy,
  solidGap,
  solidsNear,
  throughCloud,
  withinUnwalled,
} from './sightlines';
import { eyeOf, laneRays, outlinePoints } from './silhouettes';

const along = (kind) => table({ barriers: alongSix(...Array(8).fill(kind)) });

test('an arc takes in any part of a base', () => {
  const viewer = model(10, 10);
  // A centre at (15 + d, 15) lies d / sqrt 2 outside the right edge of a quarter circle.
  expect([15.7, 15.72].map((x) => inArc(viewer, 90, model(x, 15)))).toEqual([true, false]);
  expect([9.5, 9.49].map((y) => inArc(viewer, 180, model(20, y)))).toEqual([true, false]);
  expect([point(15, 15), point(15.01, 15)].map((at) => inArc(viewer, 90, at))).toEqual([true, false]);
  expect([180, 360].map((degrees) => inArc(viewer, degrees, model(10, 5)))).toEqual([false, true]);
  expect(facingNearest(viewer, [model(10, 20), model(7, 10)])).toBe(270);
});

describe('rays at a silhouette', () => {
  const [viewer, target] = [model(4, 12), model(8, 12)];
  const rays = raysBetween([eyeOf(viewer, 0.9)], outlinePoints(target, viewer.at, { across: 5, up: 5 }));

  test('a low wall blocks the two lowest rows, unless it is ignored', () => {
    // From 1.35, a ray clears the far face, 53% of the way, only if it ends above 0.69. The rows are 0.365 apart.
    const { clear, blocked } = castRays(along('low-wall'), rays);
    expect([clear, blocked.length, blocked[0].solid.piece]).toEqual([15, 10, 'low-wall']);
    const wall = along('low-wall');
    const stopped = (gap) =>
      raysStoppedBy(
        wall,
        solidsNear(wall, target, gap),
        rays[0][0],
        rays.map(([, mark]) => mark),
      );
    expect([stopped(1), stopped(1.5)]).toEqual([0, 10]);
    const within = (gap) => (solid) => isLowCover(solid) && solidGap(solid, viewer) <= gap;
    expect([1, 1.5].map((gap) => castRays(along('low-wall'), rays, { ignore: within(gap) }).clear)).toEqual([15, 25]);
  });

  test('lanes run edge to edge, so a model half in the way blocks one', () => {
    const lanes = laneRays(square(4, 12), square(12, 12), 5 / 6, [1 / 6, 1 / 2, 5 / 6], 0.05);
    const obstacles = named([square(8, 12.8), square(8, 16)]);
    expect(castRays(table(), lanes, { obstacles }).clear).toBe(6);
    expect(nearLine(obstacles, square(4, 12), square(12, 12))).toEqual([obstacles[0]]);
  });

  test('woods block by their depth', () => {
    const terrain = table({ areas: [2, 3].map((col) => ({ at: [col, 1, 1], kind: 'woods' })) });
    const cast = (x) => castRays(terrain, [[point(1, 1, 1), point(x, 1, 1)]], { woods: 3 });
    expect([cast(5), cast(7).blocked]).toEqual([
      { clear: 1, blocked: [], woods: expect.closeTo(2) },
      [{ kind: 'woods' }],
    ]);
    expect(lengthInAreas(terrain, point(12, 1, 0), point(0, 1, 9), ['woods'])).toBeCloseTo(1.25);
  });

  test('a sphere of smoke can be seen over, and a column cannot', () => {
    const cloud = { id: 'smoke', centre: point(5, 5), radius: 2 };
    const over = (each) => throughCloud(each, point(0, 5, 2.1), point(9, 5, 2.1));
    expect([over(cloud), over({ ...cloud, column: true })]).toEqual([false, true]);
    expect(anyRayClear(table(), point(5, 5, 1), [point(15, 5, 1)], { clouds: [cloud] })).toBe(false);
  });
});

test('"within" passes a low wall or an open door, but no wall or floor', () => {
  const near = (kind, inches = 1) => withinUnwalled(along(kind), model(5, 4.5), model(7, 4.5), inches);
  expect([near('low-wall'), near('door'), near('wall'), near('door', 0.99)]).toEqual([true, true, false, false]);
  expect(withinUnwalled(table({ floors: roof([2, 2, 2]) }), model(4, 4), model(4, 4, 3), 3)).toBe(false);
});

test('a line of fire is measured to the nearest part of a body', () => {
  const line = [point(0, 0, 1), point(10, 0, 1)];
  expect(lineOfFireGap(...line, model(4, 1.25))).toEqual({ gap: expect.closeTo(0.75), share: 0.4 });
  expect(lineOfFireGap(...line, model(12, 0, 3))).toEqual({ gap: expect.closeTo(2.5), share: 1.2 });
});
