import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { OFFSET } from '../geometry/grid';
import { doorLeaf } from '../terrain/pieces';
import { listSolids } from '../terrain/solids';
import { alongSix, anyPieces, anyPoint, model, point, table, vehicle } from '../testing/tables';
import { columnsOf } from './columns';
import { traceRay } from './sight';

const eastwards = (terrain, y, z, obstacles) => traceRay(terrain, point(1, y, z), point(11, y, z), obstacles);

describe('pieces block where they are solid', () => {
  test.each([
    ['wall', 1.5, 2.99, true],
    ['wall', 1.5, 3.01, false],
    ['wall', 3.12, 1, true],
    ['wall', 3.13, 1, false],
    ['ductway', 1.5, 0.5, true],
    ['low-wall', 1.5, 0.99, true],
    ['low-wall', 1.5, 1.01, false],
    ['window', 1.5, 0.99, true],
    ['window', 2.24, 1.01, false],
    ['window', 0.76, 1.99, false],
    ['window', 2.26, 1.5, true],
    ['window', 1.5, 2.01, true],
    ['door', 2.34, 0.01, false],
    ['door', 0.66, 2.29, false],
    ['door', 2.36, 1, true],
    ['door', 1.5, 2.31, true],
  ])('%s at y %d, z %d: %s', (kind, y, z, blocked) => {
    expect(eastwards(table({ barriers: alongSix(kind) }), y, z)?.solid.piece).toBe(blocked ? kind : undefined);
  });

  test.each(Object.entries({ N: [4.5, 5.5], E: [5.5, 4.5], S: [4.5, 3.5], W: [3.5, 4.5] }))(
    'a ramp rising %s is 2.5 high an inch past its middle',
    (rises, [x, y]) => {
      const terrain = table({ ramps: [{ at: [2, 2, 1], rises }] });
      expect(traceRay(terrain, point(x, y, 9), point(x, y, 2.51))).toBeUndefined();
      expect(traceRay(terrain, point(x, y, 9), point(x, y, 2.49))?.solid.piece).toBe('ramp');
    },
  );

  test('a barrel is round', () => {
    const terrain = table({ props: [{ at: [2, 2, 1], kind: 'barrel', offset: [0.5, 0.5] }] });
    expect(traceRay(terrain, point(5.3, 5.3, 5), point(5.3, 5.3, 0))).toBeUndefined();
    expect(traceRay(terrain, point(5.3, 5, 5), point(5.3, 5, 0))?.solid.piece).toBe('barrel');
  });

  test('a walkway shelters only its strip from a ray straight up', () => {
    const terrain = table({ floors: [{ at: [1, 1, 3], kind: 'partial', along: 'W' }] });
    const upwards = (x, z) => traceRay(terrain, point(x, 1, z), point(x, 1, 1000))?.solid.piece;
    expect([upwards(1.49, 1), upwards(1.51, 1), upwards(1.49, 6)]).toEqual(['walkway', undefined, undefined]);
  });
});

describe('obstacles', () => {
  test('the nearest blocker is the one reported', () => {
    const terrain = table({ barriers: alongSix('wall') });
    const [near, far] = [3, 9].map((x) => ({ id: `at ${x}`, body: model(x, 1.5) }));
    expect(eastwards(terrain, 1.5, 1, [far, near])).toEqual({ kind: 'obstacle', id: 'at 3' });
    expect(eastwards(terrain, 1.5, 1, [far])?.kind).toBe('terrain');
  });

  test('a box turns with its facing', () => {
    const down = (facing) =>
      traceRay(table(), point(6.75, 6.75, 9), point(6.75, 6.75, 0), [{ id: 'car', body: vehicle(6, 6, facing) }]);
    expect([down(45)?.id, down(135)?.id]).toEqual(['car', undefined]);
  });

  test('a ray that starts inside smoke is blocked', () => {
    const body = { shape: { kind: 'box', width: 3, length: 3, height: 3 }, at: point(1.5, 1.5), facing: 0 };
    expect(eastwards(table(), 1.5, 1, [{ id: 'smoke', body }])?.id).toBe('smoke');
  });

  test("a door's leaf seals its doorway to the edges", () => {
    const terrain = table({ barriers: alongSix('door') });
    const leaf = [{ id: 'leaf', body: doorLeaf(terrain.battlefield.barriers[0]) }];
    for (const y of [0.65, 0.66, 1.5, 2.34, 2.35])
      for (const z of [0.01, 2.29, 2.3]) expect(eastwards(terrain, y, z, leaf)).toBeDefined();
  });
});

/** Negative inside. Convex along any line, so a search by thirds finds a ray's deepest point. */
function outside({ form, rises, min, max }, { x, y, z }) {
  const [east, north] = [x - (min.x + max.x) / 2, y - (min.y + max.y) / 2];
  const box = Math.max(min.x - x, x - max.x, min.y - y, y - max.y, min.z - z, z - max.z);
  if (form === 'cylinder') return Math.max(box, Math.hypot(east, north) - (max.x - min.x) / 2);
  return form === 'wedge' ? Math.max(box, z - min.z - 1.5 - east * OFFSET[rises][0] - north * OFFSET[rises][1]) : box;
}

function nearestApproach(solid, a, b) {
  const at = (share) => outside(solid, point(...['x', 'y', 'z'].map((axis) => a[axis] + (b[axis] - a[axis]) * share)));
  let [low, high] = [0, 1];
  while (high - low > 1e-6) {
    const third = (high - low) / 3;
    if (at(low + third) < at(high - third)) high -= third;
    else low += third;
  }
  return at(low);
}

const anyRays = fc.array(fc.tuple(anyPoint, anyPoint), { minLength: 20, maxLength: 20 });

test('walking the grid agrees with searching every solid', () => {
  const seen = { clear: 0, blocked: 0 };
  const property = fc.property(anyPieces, anyRays, (pieces, rays) => {
    const terrain = table(pieces);
    for (const [a, b] of rays) {
      const blocker = traceRay(terrain, a, b);
      seen[blocker ? 'blocked' : 'clear']++;
      if (blocker) expect(nearestApproach(blocker.solid, a, b)).toBeLessThan(0.001);
      else expect(listSolids(terrain).filter((solid) => nearestApproach(solid, a, b) < -0.001)).toEqual([]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
  expect(Math.min(seen.clear, seen.blocked)).toBeGreaterThan(500);
});

test('a ray is blocked one way exactly when it is blocked the other', () => {
  const property = fc.property(anyPieces, anyRays, (pieces, rays) => {
    const terrain = table(pieces);
    return rays.every(([a, b]) => !traceRay(terrain, a, b) === !traceRay(terrain, b, a));
  });
  fc.assert(property, { seed: 2, numRuns: 500 });
});

test('every piece of a tall stack blocks, though its column lists more than one page holds', () => {
  const levels = [1, 2, 3, 4, 5, 6];
  const barriers = levels.flatMap((level) => [
    ...['N', 'E'].map((edge) => ({ at: [2, 2, level], edge, kind: 'window' })),
    ...['S', 'W'].map((edge) => ({ at: [3, 3, level], edge, kind: 'window' })),
  ]);
  const terrain = table({ size: [4, 4, 6], barriers });
  expect(columnsOf(terrain).members.length).toBeGreaterThan(
    columnsOf(table({ size: [4, 4, 6], barriers: barriers.slice(0, 4) })).members.length,
  );
  for (const solid of listSolids(terrain)) {
    const middle = point(...['x', 'y', 'z'].map((axis) => (solid.min[axis] + solid.max[axis]) / 2));
    expect(traceRay(terrain, middle, { ...middle, z: middle.z + 0.01 })?.solid).toEqual(solid);
  }
});
