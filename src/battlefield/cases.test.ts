import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { baseDistance } from './geometry/distance';
import { cubeAt } from './geometry/grid';
import { courseFor } from './movement/course';
import { routeTo } from './movement/routes/route-planner';
import { measureRoute } from './movement/routes/routes';
import { nearestSpot } from './placement/spots';
import { traceRay } from './sight/sight';
import { templateHits } from './sight/templates';
import { doorLeaves } from './terrain/fixtures';
import { topFloor } from './terrain/floors';
import { inContact } from './testing/contact';
import {
  alongSix,
  anyModel,
  anyPieces,
  anyPoint,
  clearRays,
  inches,
  model,
  NIMBLE,
  point,
  SMALL,
  table,
  walledIn,
} from './testing/tables';

// Positions in which virtual tabletops are known to go wrong.

const bothWays = (terrain, a, b) => [clearRays(terrain, a, b), clearRays(terrain, b, a)];

test('a line through the join of two walls is blocked both ways, also when nudged', () => {
  const terrain = table({ barriers: alongSix('wall', 'wall', 'wall') });
  const nudges = [-0.01, 0, 0.01].flatMap((x) => [-0.01, 0, 0.01].map((y) => [x, y]));
  for (const [ax, ay] of nudges)
    for (const [bx, by] of nudges)
      expect(bothWays(terrain, model(5 + ax, 2 + ay), model(7 + bx, 4 + by))).toEqual([0, 0]);
  expect(bothWays(table(), model(5, 2), model(7, 4))).toEqual([9, 9]);
});

describe('a sealed cube', () => {
  const terrain = table({ barriers: walledIn([3, 3, 1]), floors: [{ at: [3, 3, 2], kind: 'full' }] });

  test('hides a model slid along each wall and into each corner from enemies on the diagonals', () => {
    const enemies = [2.2, 3, 6].flatMap((out) =>
      [-out, out].flatMap((x) => [-out, out].flatMap((y) => [model(7.5 + x, 7.5 + y), model(7.5 + x, 7.5 + y, 3)])),
    );
    for (let along = 6; along <= 9; along += 0.125)
      for (const pushed of [model(along, 0), model(along, 20), model(0, along), model(20, along)]) {
        const inside = { ...pushed, at: nearestSpot(terrain, cubeAt(3, 3, 1), pushed, []) };
        for (const enemy of enemies) expect(bothWays(terrain, inside, enemy)).toEqual([0, 0]);
      }
  });

  test('lets no ray in or out', () => {
    const inside = fc.record({ x: inches(6.13, 8.87), y: inches(6.13, 8.87), z: inches(0, 2.89) });
    const outside = anyPoint.filter(
      ({ x, y, z }) => z >= 0 && (Math.max(Math.abs(x - 7.5), Math.abs(y - 7.5)) > 1.63 || z >= 3),
    );
    const property = fc.property(inside, outside, (a, b) =>
      Boolean(traceRay(terrain, a, b) && traceRay(terrain, b, a)),
    );
    fc.assert(property, { seed: 1, numRuns: 3000 });
  });
});

describe('a model touching a shut door, sent two inches beyond it ten times', () => {
  const touching = model(5.375, 4.5);
  const shut = (terrain) =>
    courseFor(
      terrain,
      touching,
      {},
      doorLeaves(terrain, () => true),
    );

  test('goes round at full cost', () => {
    const course = shut(table({ barriers: alongSix('wall', 'door', 'wall') }));
    // North along the wall to its end at y = 9.125, two quarter circles with the wall's thickness between, and back.
    const shortest = 2 * 4.625 + Math.PI * 0.5 + 0.25;
    for (let attempt = 0; attempt < 10; attempt++) {
      const beyond = point(6.625 + attempt * 0.15, 4.5);
      expect(measureRoute(course, [beyond])).toBeUndefined();
      expect(routeTo(course, beyond).cost).toBeGreaterThanOrEqual(shortest);
    }
    const round = routeTo(course, point(6.625, 4.5));
    expect(round.cost).toBeLessThan(shortest * 1.02);
  });

  test('is refused when there is no way round, and walks through once the door is open', () => {
    const terrain = table({ barriers: alongSix('wall', 'door', ...Array(6).fill('wall')) });
    const beyond = point(8, 4.5);
    for (let attempt = 0; attempt < 10; attempt++) {
      expect(routeTo(shut(terrain), beyond)).toBeUndefined();
      const creep = point(touching.at.x + 0.001 * (attempt + 1), 4.5);
      expect(measureRoute(shut(terrain), [creep])).toBeUndefined();
    }
    expect(routeTo(courseFor(terrain, touching, {}), beyond).cost).toBeCloseTo(2.625);
  });
});

test('a model on the seam of a floor has no sight of one below, no contact, and shares no blast', () => {
  const terrain = table({
    floors: [2, 3].flatMap((col) => [2, 3].map((row) => ({ at: [col, row, 2], kind: 'full' }))),
  });
  const property = fc.property(inches(4, 8), inches(4, 8), (x, y) => {
    const [upper, lower] = [model(x, y, 3), model(x, y)];
    const blast = { kind: 'sphere', centre: upper.at, radius: 2.5 };
    expect(bothWays(terrain, upper, lower)).toEqual([0, 0]);
    expect(inContact(upper, lower)).toBe(false);
    expect([templateHits(terrain, blast, upper), templateHits(terrain, blast, lower)]).toEqual([true, false]);
    expect(templateHits(table(), blast, lower)).toBe(true);
  });
  fc.assert(property, {
    seed: 2,
    examples: [
      [6, 6],
      [6, 5],
      [5, 6],
    ],
  });
});

test('a model at the edge of a roof and an enemy six inches out see each other', () => {
  const terrain = table({ barriers: alongSix('wall', 'wall', 'wall'), floors: [{ at: [2, 2, 2], kind: 'full' }] });
  const [down, up] = bothWays(terrain, model(5.5, 4.5, 3), model(12, 4.5));
  expect(down).toBe(9);
  // The roof's edge hides the feet: that ray is 2.99 high where it reaches the wall.
  expect(up).toBe(6);
});

test('a model slid along a low wall is seen at every step, with the same cover', () => {
  const terrain = table({ barriers: alongSix(...Array(8).fill('low-wall')) });
  // From an eye at 1.35, the rays to 0.75 clear the far side of the wall at 1.03, and those to 0.15 strike it.
  for (let step = 0; step <= 60; step++)
    expect(bothWays(terrain, model(4, 12), model(8, 9 + step / 10))).toEqual([6, 6]);
});

test('a blast or flame just before a long wall misses a victim just behind it', () => {
  const terrain = table({ barriers: alongSix(...Array(8).fill('wall')) });
  const property = fc.property(inches(4, 20), inches(-1, 1), (y, aside) => {
    const victim = model(6.7, y + aside);
    const blast = { kind: 'sphere', centre: point(5.3, y), radius: 2.36 };
    const flame = {
      kind: 'teardrop',
      tip: point(5.3, y, 0.75),
      towards: { ...victim.at, z: 0.75 },
      length: 8.4,
      width: 2,
    };
    for (const template of [blast, flame])
      expect([templateHits(table(), template, victim), templateHits(terrain, template, victim)]).toEqual([true, false]);
  });
  fc.assert(property, {
    seed: 3,
    examples: [
      [6, 0],
      [9, 0],
    ],
  });
});

describe.each([
  ['mirrored', ([x, y]) => [-x, y], { N: 'N', E: 'W', S: 'S', W: 'E' }],
  ['turned a quarter', ([x, y]) => [y, -x], { N: 'E', E: 'S', S: 'W', W: 'N' }],
])('a position that is %s', (_, move, edges) => {
  const about = (middle, x, y) => move([x - middle, y - middle]).map((offset) => offset + middle);
  const movedPoint = ({ x, y, z }) => point(...about(SMALL / 2, x, y), z);
  const movedModel = (body) => ({ ...body, at: movedPoint(body.at) });
  const movedPiece = ({ at, edge, along, rises, offset, kind, facing = 'S' }) => ({
    kind,
    at: [...about(2.5, at[0], at[1]), at[2]],
    edge: edges[edge],
    along: edges[along],
    rises: edges[rises],
    facing: edges[facing],
    offset: offset && move(offset),
  });
  const tables = ({ size, ...lists }) => [
    table({ size, ...lists }),
    table({ size, ...Object.fromEntries(Object.entries(lists).map(([name, list]) => [name, list.map(movedPiece)])) }),
  ];

  test('has the same sight', () => {
    const property = fc.property(
      anyPieces,
      fc.array(fc.tuple(anyPoint, anyPoint), { minLength: 30 }),
      (pieces, rays) => {
        const [before, after] = tables(pieces);
        for (const [a, b] of rays) expect(!traceRay(after, movedPoint(a), movedPoint(b))).toBe(!traceRay(before, a, b));
      },
    );
    fc.assert(property, { seed: 4, numRuns: 200 });
  });

  test('has the same routes between levels, over vaults, leaps, climbs and drops', () => {
    let climbed = 0;
    const property = fc.property(anyPieces, anyModel, anyModel, (pieces, a, b) => {
      // A cube holds its west and south edges, so a point on a line of the grid has no exact image.
      fc.pre([a.at.x, a.at.y, b.at.x, b.at.y].every((inches) => inches % 1.5 !== 0));
      const [before, after] = tables(pieces);
      const [from, to] = [a, b].map(({ at }) => topFloor(before, at));
      const route = routeTo(courseFor(before, { ...a, at: from }, NIMBLE), to);
      const movedRoute = routeTo(courseFor(after, { ...a, at: movedPoint(from) }, NIMBLE), movedPoint(to));
      expect(movedRoute?.cost ?? -1).toBeCloseTo(route?.cost ?? -1, 3);
      if (route && from.z !== to.z) climbed++;
    });
    fc.assert(property, { seed: 6, numRuns: 150, endOnFailure: true });
    expect(climbed).toBeGreaterThan(10);
  });

  test('has the same distances and route lengths', () => {
    let bent = 0;
    const property = fc.property(anyPieces, anyModel, anyModel, (pieces, a, b) => {
      const [before, after] = tables(pieces);
      const [c, d] = [movedModel(a), movedModel(b)];
      expect(baseDistance(c, d)).toBeCloseTo(baseDistance(a, b), 9);
      const [route, movedRoute] = [routeTo(courseFor(before, a, {}), b.at), routeTo(courseFor(after, c, {}), d.at)];
      expect(movedRoute === undefined).toBe(route === undefined);
      if (!route) return;
      if (route.legs.length > 1) bent++;
      expect(movedRoute.cost).toBeCloseTo(route.cost, 6);
    });
    fc.assert(property, { seed: 5, numRuns: 150 });
    expect(bent).toBeGreaterThan(10);
  });
});
