import { describe, expect, test } from 'vitest';
import { templateHits } from '../sight/templates';
import { alongSix, model, point, table, vehicle } from '../testing/tables';
import { baseDistance } from './distance';

describe('distance', () => {
  test('runs from base edge to base edge, height included', () => {
    expect(baseDistance(model(1, 1), model(6, 1, 3))).toBeCloseTo(5);
    expect(baseDistance(model(1, 1), model(1.5, 1, 3))).toBe(3);
    expect(baseDistance(model(10, 5), vehicle(5, 5, 90))).toBeCloseTo(5 - 0.5 - 1.15);
    expect(baseDistance(vehicle(5, 5, 0), vehicle(5 + 1.6 + 3, 5 + 2.3 + 4, 180))).toBeCloseTo(5);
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
