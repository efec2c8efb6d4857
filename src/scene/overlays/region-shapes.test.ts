import { expect, it } from 'vitest';
import { battlefieldSchema } from '../../battlefield/terrain/format';
import { terrainOf } from '../../battlefield/terrain/terrain';
import { shapesOf } from './region-shapes';

const terrain = terrainOf(
  battlefieldSchema.parse({
    format: 'parapet-battlefield',
    version: 1,
    id: 'slope',
    name: 'Slope',
    size: [4, 4, 2],
    zones: ['S', 'N'].map((edge) => ({ edge, depth: 1 })),
    ramps: [{ at: [3, 2, 1], rises: 'N' }],
  }),
);

/** Everything within 4 inches of the middle of the table. */
const disc = {
  level: 1,
  west: 0,
  south: 0,
  step: 0.25,
  cols: 49,
  rows: 49,
  depths: Float32Array.from(
    { length: 49 * 49 },
    (_, n) => 4 - Math.hypot((n % 49) / 4 - 6, Math.floor(n / 49) / 4 - 6),
  ),
};

it('fills a disc’s area once, facing up, and outlines its rim', () => {
  const { fill, outline } = shapesOf(terrain, [disc]);
  let area = 0;
  for (let at = 0; at < fill.length; at += 3) {
    const [a, b, c] = fill.slice(at, at + 3);
    area += ((b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y)) / 2;
  }
  expect(area / (Math.PI * 16)).toBeCloseTo(1, 2);
  expect(outline.reduce((sum, [a, b]) => sum + Math.hypot(a.x - b.x, a.y - b.y), 0) / (8 * Math.PI)).toBeCloseTo(1, 2);
});

it('lies on a ramp’s slope', () => {
  const onRamp = shapesOf(terrain, [disc]).fill.filter(({ x, y }) => x > 6 && x < 9 && y > 3 && y < 6);
  expect(onRamp.length).toBeGreaterThan(100);
  for (const { y, z } of onRamp) expect(z).toBeCloseTo(y - 3 + 0.2);
});
