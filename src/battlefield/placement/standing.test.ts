import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { planDistance } from '../geometry/distance';
import { courseFor } from '../movement/course';
import { pushBody, scatterPoint } from '../movement/pushes';
import { floorBeneath, nearestDrop, underOpenSky } from '../terrain/floors';
import { clearanceOn } from '../testing/brute-force';
import { alongSix, anyModel, anyPieces, model, named, point, roof, square, table, walledIn } from '../testing/tables';
import { areaToStand, spreadIn, standIn, stripAlong, whollyIn } from './deployment';
import { nearestStand, standRefusal } from './standing';

const walled = table({ barriers: alongSix(...Array(8).fill('wall')) });
const terrace = (more = {}) => table({ floors: [...roof([2, 2, 2]), { at: [5, 5, 1], kind: 'pitfall' }], ...more });

describe('standing', () => {
  test('is refused with the reason', () => {
    const course = courseFor(walled, model(1, 1), {}, named([model(12, 12)], { keepOut: 1 }));
    const spots = [point(0.4, 5), point(3, 3, 3), point(5.4, 5), point(12.9, 12), point(13.9, 12), point(14, 12)];
    const reasons = spots.map((at) => standRefusal(course, at)?.reason);
    expect(reasons).toEqual(['off-table', 'no-floor', 'terrain', 'body', 'keep-out', undefined]);
  });

  test('a box needs room for its corners', () => {
    const course = courseFor(walled, square(1, 1), {});
    expect([0, 45].map((facing) => standRefusal(course, point(5.3, 5), facing)?.reason)).toEqual([
      undefined,
      'terrain',
    ]);
  });

  test('a walkway bears a centre only on its own strip', () => {
    const course = courseFor(table({ floors: [{ at: [2, 2, 2], kind: 'partial', along: 'N' }] }), model(1, 1), {});
    expect([4.6, 4.4].map((y) => standRefusal(course, point(4, y, 3))?.reason)).toEqual([undefined, 'no-floor']);
  });

  test('a click in a wall goes to its own side, and never through to a free place', () => {
    const course = courseFor(walled, model(1, 1), {});
    expect([5.99, 6.01].map((x) => nearestStand(course, point(x, 5)).at)).toEqual([point(5.37, 5), point(6.63, 5)]);
    const cell = courseFor(table({ barriers: walledIn([2, 2, 1]) }), model(1, 1), {}, named([square(4.5, 4.5, 0, 2)]));
    expect(nearestStand(cell, point(5.5, 4.5))).toBeUndefined();
  });

  test('the nearest place is free, and no free place on the way to it is much nearer', () => {
    let moved = 0;
    const property = fc.property(anyPieces, anyModel, anyModel, (pieces, wanted, other) => {
      const terrain = table({ ...pieces, barriers: [], ramps: [] });
      const clearance = clearanceOn(terrain, 1.5, [other]);
      const { at } = nearestStand(courseFor(terrain, wanted, {}, named([other])), wanted.at);
      expect(clearance(at.x, at.y)).toBeGreaterThan(0.4999);
      const nearer = planDistance(at, wanted.at) - 0.05;
      if (nearer <= 0) return;
      moved++;
      for (let angle = 0; angle < 6.28; angle += 0.05)
        expect(clearance(wanted.at.x + nearer * Math.sin(angle), wanted.at.y + nearer * Math.cos(angle))).toBeLessThan(
          0.6,
        );
    });
    fc.assert(property, { seed: 1, numRuns: 450 });
    expect(moved).toBeGreaterThan(10);
  });
});

describe('floors', () => {
  test('a point falls to the first floor, ramp or pitfall', () => {
    const terrain = terrace({ ramps: [{ at: [1, 2, 1], rises: 'E' }] });
    const falls = [point(4, 4, 7), point(4, 4, 2), point(1, 4, 7), point(13, 13, 7)].map((at) =>
      floorBeneath(terrain, at),
    );
    expect(falls.map(({ at, pitfall }) => [at.z, pitfall])).toEqual([
      [3, false],
      [0, false],
      [1, false],
      [0, true],
    ]);
    expect([point(4, 4), point(4, 4, 3)].map((at) => underOpenSky(terrain, at))).toEqual([false, true]);
  });

  test('the nearest drop is an open edge, a railed one or a pitfall, but no wall or ramp', () => {
    const beside = (more) => nearestDrop(terrace(more), model(5.2, 4.5, 3), 0.5);
    const lined = (kind) => ({ barriers: [{ at: [2, 2, 2], edge: 'E', kind }] });
    expect(beside()).toMatchObject({ gap: expect.closeTo(0.3), height: 3, railed: false, landing: point(6.25, 4.5) });
    expect(beside(lined('low-wall')).railed).toBe(true);
    expect([beside(lined('wall')), beside({ ramps: [{ at: [3, 2, 1], rises: 'W' }] })]).toEqual([undefined, undefined]);
    expect(nearestDrop(terrace(), model(4.5, 4.5, 3), 0.5)).toBeUndefined();
    expect(nearestDrop(terrace(), model(11.2, 13), 0.5).pitfall).toBe(true);
  });
});

describe('a push', () => {
  const push = (terrain, body, degrees, others = []) => pushBody(courseFor(terrain, body, {}, others), degrees, 2);

  test('goes its whole length, or stops at a wall, a body or the edge of the table', () => {
    expect(push(walled, model(2, 5), 90)).toEqual({ at: point(4, 5), moved: 2, blocked: false });
    expect(push(walled, model(4, 5), 90)).toMatchObject({ at: point(5.37, 5), blocked: true });
    expect(push(walled, model(2, 5), 0, named([model(2, 7)]))).toMatchObject({ at: point(2, 6), by: 'body-0' });
    expect(push(walled, model(2, 5), 270)).toMatchObject({ at: point(0.5, 5), blocked: true });
  });

  test('over an open edge is a fall, and down a ramp is not', () => {
    expect(push(terrace(), model(5, 4.5, 3), 90).fall).toMatchObject({ height: 3, landing: point(6.25, 4.5) });
    expect(push(terrace(), model(11, 13), 90).fall.pitfall).toBe(true);
    const ramped = terrace({ ramps: [{ at: [3, 2, 1], rises: 'W' }] });
    expect(push(ramped, model(5, 4.5, 3), 90)).toEqual({ at: point(7, 4.5, 2), moved: 2, blocked: false });
    expect(push(ramped, model(7, 4.5, 2), 270)).toEqual({ at: point(5, 4.5, 3), moved: 2, blocked: false });
  });

  test('a scatter stops at a wall, drops off a roof, and is lost off the table or down a pitfall', () => {
    expect(scatterPoint(walled, point(3, 5), 90, 6)).toMatchObject({
      at: { x: expect.closeTo(5.82, 1) },
      stopped: true,
    });
    expect(scatterPoint(terrace(), point(4, 4, 3), 90, 4)).toEqual({ at: point(8, 4), stopped: false, lost: false });
    expect([
      scatterPoint(walled, point(3, 5), 270, 4).lost,
      scatterPoint(terrace(), point(10, 13), 90, 3).lost,
    ]).toEqual([true, true]);
  });
});

describe('deployment', () => {
  const zone = stripAlong(table(), 'N', 6);

  test('a base must be wholly in the zone, and a click just outside is drawn in', () => {
    const course = courseFor(table(), model(1, 1), {});
    expect([18.5, 18.49].map((y) => whollyIn(zone, model(5, y)))).toEqual([true, false]);
    expect([standIn(course, zone, point(5, 18)).at, standIn(course, zone, point(5, 10))]).toEqual([
      point(5, 18.5),
      undefined,
    ]);
    const [{ depths }] = areaToStand(course, zone);
    expect(depths.filter((depth) => depth > 0).length / 4).toBe(23 * 5);
  });

  test('automatic places are legal, in the zone, and never in a sealed room', () => {
    const terrain = table({ barriers: walledIn([3, 7, 1]) });
    const groups = [Array(12).fill(square(0, 0).shape), [square(0, 0, 0, 2).shape, model(0, 0).shape]];
    const placed = named(spreadIn(terrain, zone, 'N', groups).flat());
    expect(placed).toHaveLength(14);
    for (const { id, body } of placed) {
      const others = placed.filter((other) => other.id !== id);
      expect(standRefusal(courseFor(terrain, body, {}, others), body.at)).toBeUndefined();
      expect([whollyIn(zone, body), body.facing]).toEqual([true, 180]);
      expect(body.at.x > 6 && body.at.x < 9 && body.at.y < 21).toBe(false);
    }
  });
});
