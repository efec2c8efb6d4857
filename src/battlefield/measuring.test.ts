import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { baseDistance, inContact } from './distance';
import { planRoute } from './route-planner';
import { courseFor, measureRoute } from './routes';
import { templateHits } from './templates';
import { alongSix, anyModel, anyPieces, inches, model, point, table, vehicle } from './testing/tables';

describe('distance', () => {
  test('runs from base edge to base edge, height included', () => {
    expect(baseDistance(model(1, 1), model(6, 1, 3))).toBeCloseTo(5);
    expect(baseDistance(model(1, 1), model(1.5, 1, 3))).toBe(3);
    expect(baseDistance(model(10, 5), vehicle(5, 5, 90))).toBeCloseTo(5 - 0.5 - 1.15);
    expect(baseDistance(vehicle(5, 5, 0), vehicle(5 + 1.6 + 3, 5 + 2.3 + 4, 180))).toBeCloseTo(5);
  });

  test('contact allows for rounding, and for a slope', () => {
    expect(inContact(model(1, 1), model(2.02, 1))).toBe(true);
    expect(inContact(model(1, 1), model(2.03, 1))).toBe(false);
    expect(inContact(model(1, 1), model(2, 1, 1))).toBe(true);
  });
});

describe('templates', () => {
  test('a sphere hits what it touches', () => {
    const hits = (body) => templateHits(table(), { kind: 'sphere', centre: point(5, 5), radius: 2 }, body);
    expect([model(7.5, 5), model(7.51, 5), vehicle(8.1, 5, 90), vehicle(8.1, 5, 0)].map(hits)).toEqual([
      true,
      false,
      true,
      false,
    ]);
  });

  test('a teardrop is narrow at its tip and round at its end', () => {
    const flame = { kind: 'teardrop', tip: point(2, 5, 0.75), towards: point(3, 5, 0.75), length: 8, width: 2 };
    const hits = ([x, y]) => templateHits(table(), flame, model(x, y));
    expect(
      [
        [10.49, 5],
        [9, 6.49],
        [3, 5.6],
      ].map(hits),
    ).toEqual([true, true, true]);
    expect(
      [
        [10.51, 5],
        [9, 6.51],
        [3, 5.7],
        [1.4, 5],
      ].map(hits),
    ).toEqual([false, false, false, false]);
  });

  test('a blast reaches over a low wall only the part that it covers', () => {
    const terrain = table({ barriers: alongSix('low-wall', 'low-wall', 'low-wall') });
    const hits = (radius) => templateHits(terrain, { kind: 'sphere', centre: point(4, 4.5), radius }, model(6.7, 4.5));
    expect([hits(2.3), hits(3)]).toEqual([false, true]);
  });
});

describe('routes', () => {
  const WALKER = { radius: 0.5, height: 1.5, level: 1 };

  test('a route is measured leg by leg, and refused at its first bad leg', () => {
    const course = courseFor(table({ barriers: alongSix('wall') }), WALKER);
    const route = [point(1, 1), point(4, 5), point(9, 5)];
    expect(measureRoute(course, route)).toEqual({ legal: true, length: 10 });
    expect(measureRoute(course, [...route, point(4, 1)])).toMatchObject({ leg: 2, by: { solid: { piece: 'wall' } } });
    expect(measureRoute(course, [point(1, 1), point(0.4, 1)])).toMatchObject({ leg: 0, reason: 'off-table' });
  });

  test('a doorway passes only a base that is narrow and low enough', () => {
    const terrain = table({ barriers: alongSix('wall', 'door', ...Array(6).fill('wall')) });
    const passes = ([radius, height]) =>
      planRoute(courseFor(terrain, { radius, height, level: 1 }), point(3, 9), point(9, 9)) !== undefined;
    expect(
      [
        [0.8, 2.2],
        [0.9, 2.2],
        [0.8, 2.4],
      ].map(passes),
    ).toEqual([true, false, false]);
  });

  test('an upper route keeps to the floor', () => {
    const floors = [
      [1, 1, 2],
      [2, 1, 2],
      [2, 2, 2],
    ].map((at) => ({ at, kind: 'full' }));
    const course = courseFor(table({ floors }), { ...WALKER, level: 2 });
    const [from, to] = [point(1, 2), point(4, 5)];
    expect(measureRoute(course, [from, to])).toMatchObject({ reason: 'no-floor' });
    expect(planRoute(course, from, to)).toEqual([from, { x: 3, y: 3 }, to]);
  });

  test('the way round a model is within 2% of two tangents and an arc', () => {
    const course = courseFor(table(), WALKER, [{ id: 'other', body: model(12, 12) }]);
    const property = fc.property(inches(1.05, 8), fc.integer({ min: 0, max: 359 }), (out, degrees) => {
      const [x, y] = [Math.sin, Math.cos].map((part) => part((degrees * Math.PI) / 180) * out);
      const shortest = 2 * Math.sqrt(out * out - 1) + 2 * Math.asin(1 / out);
      const { length } = measureRoute(course, planRoute(course, point(12 + x, 12 + y), point(12 - x, 12 - y)));
      expect(length).toBeGreaterThanOrEqual(shortest);
      expect(length).toBeLessThan(shortest * 1.02);
    });
    fc.assert(property, { seed: 1 });
  });

  test('a planned route is legal, and as long as the way back', () => {
    const property = fc.property(anyPieces, anyModel, anyModel, (pieces, a, b) => {
      const course = courseFor(table(pieces), WALKER);
      const route = planRoute(course, a.at, b.at);
      fc.pre(route !== undefined);
      const back = measureRoute(course, planRoute(course, b.at, a.at));
      expect(measureRoute(course, route)).toEqual({ legal: true, length: expect.closeTo(back.length, 6) });
    });
    fc.assert(property, { seed: 2, numRuns: 60 });
  });
});
