import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pointDistance } from '../../geometry/distance';
import { roundInches } from '../../geometry/grid';
import { nearestStand, standRefusal } from '../../placement/standing';
import { topFloor } from '../../terrain/floors';
import { clearanceOn, costsFrom } from '../../testing/brute-force';
import { pointsAlong } from '../../testing/routes';
import {
  anyAreas,
  anyLadders,
  anyModel,
  anyPieces,
  model,
  NIMBLE,
  named,
  point,
  square,
  table,
} from '../../testing/tables';
import { courseFor } from '../course';
import { moveTowards, planMove } from '../moves';
import { areaInReach, pointsInReach, quickPoints } from '../reach';
import { routeTo } from './route-planner';
import { cutRoute, isRisky } from './routes';

const tenths = fc.noBias(fc.integer({ min: 6, max: 114 })).map((count) => count / 10);
const onLattice = fc.tuple(tenths, tenths).map(([x, y]) => model(x, y));
const several = (each, length) => fc.array(each, { minLength: length, maxLength: length });

test.each([
  ['within 2% of a brute-force search, and touches nothing', fc.constant([]), 0],
  ['over slow ground is within 2% and a fifth of an inch of it', anyAreas, 0.2],
])('a route %s', (_, areas, spare) => {
  let bent = 0;
  const property = fc.property(
    anyPieces,
    areas,
    onLattice,
    several(anyModel, 4),
    several(onLattice, 25),
    (pieces, areas, mover, bodies, ends) => {
      const terrain = table({ ...pieces, barriers: pieces.barriers.slice(0, 14), ramps: [], areas });
      const clearance = clearanceOn(terrain, 1.5, bodies);
      fc.pre(clearance(mover.at.x, mover.at.y) > 0.55);
      const rate = (x, y) =>
        terrain.cell({ col: Math.floor(x / 3) + 1, row: Math.floor(y / 3) + 1, level: 1 }).area ? 2 : 1;
      const brute = costsFrom(terrain, mover, bodies, areas.length > 0 ? rate : undefined);
      const course = courseFor(terrain, mover, { areas: NIMBLE.areas }, named(bodies));
      for (const { at } of ends) {
        const route = routeTo(course, at);
        expect(route?.cost ?? Infinity).toBeLessThanOrEqual(brute(at) * 1.02 + spare);
        if (!route) continue;
        if (route.legs.length > 1) bent++;
        expect(Math.min(...pointsAlong(route, 0.05).map(({ at }) => clearance(at.x, at.y)))).toBeGreaterThan(0.4999);
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 12, endOnFailure: true });
  expect(bent).toBeGreaterThan(50);
});

/** A crowded table of two levels, with a mover standing somewhere on it. */
const anyCourse = fc
  .tuple(anyPieces, anyAreas, anyLadders, several(anyModel, 5), fc.boolean(), fc.boolean())
  .map(([pieces, areas, ladders, [first, ...rest], aloft, boxed]) => {
    const terrain = table({ ...pieces, areas, ladders });
    const others = named(rest).map((other, index) => ({
      ...other,
      ...[{}, { passable: true }, { keepOut: 1 }][index % 3],
    }));
    const wanted = { ...(boxed ? square(0, 0, 30) : first), at: aloft ? topFloor(terrain, first.at) : first.at };
    const mover = nearestStand(courseFor(terrain, wanted, {}, others), wanted.at);
    return mover && courseFor(terrain, mover, NIMBLE, others);
  })
  .filter((course) => course !== undefined);

test('a route is unbroken, and a cut of it stands, keeps to the budget and can be ordered', () => {
  const kinds = new Set();
  const property = fc.property(
    anyCourse,
    several(anyModel, 4),
    fc.integer({ min: 1, max: 9 }),
    (course, ends, budget) => {
      for (const { at } of ends) {
        const route = routeTo(course, topFloor(course.terrain, at));
        if (!route) continue;
        route.legs.forEach((leg, index) => {
          kinds.add(leg.kind);
          if (leg.kind !== 'leap' && route.legs[index - 1]?.kind !== 'leap')
            expect(pointDistance(leg.from, route.legs[index - 1]?.to ?? route.from)).toBeLessThan(0.02);
        });
        const cut = cutRoute(course, route, budget);
        expect(standRefusal(course, cut.end.at, cut.end.facing)).toBeUndefined();
        expect(cut.route.cost).toBeLessThanOrEqual(budget + 0.005);
        expect(planMove(course, cut.end.at, budget, { facing: cut.end.facing })).toMatchObject({
          ok: true,
          end: cut.end,
        });
      }
    },
  );
  fc.assert(property, { seed: 2, numRuns: 150, endOnFailure: true });
  expect([...kinds].sort()).toEqual(['climb', 'drop', 'ductway', 'ladder', 'leap', 'vault', 'walk']);
});

test('every point that is offered as in reach can be moved to', () => {
  const property = fc.property(anyCourse, anyModel, (course, { at: goal }) => {
    const towards = moveTowards(course, goal, 6);
    expect(Object.values(towards.end.at).map(roundInches)).toEqual(Object.values(towards.end.at));
    expect(towards.route.legs.filter((leg) => leg.area === undefined && isRisky(leg, NIMBLE))).toEqual([]);
    for (const at of [towards.end.at, ...quickPoints(course, 6, [goal])])
      expect(planMove(course, at, 6, { facing: towards.end.facing }).ok).toBe(true);
    for (const { at, cost } of pointsInReach(course, 6, { spacing: 2.5 }))
      expect(routeTo(course, at).cost).toBeCloseTo(cost, 1);
  });
  fc.assert(property, { seed: 3, numRuns: 60, endOnFailure: true });
});

test('the area in reach is where a route within the budget ends', () => {
  const seen = { true: 0, false: 0 };
  const property = fc.property(anyCourse, (course) => {
    fc.pre(course.mover.shape.kind === 'cylinder');
    for (const { level, west, south, step, cols, depths } of areaInReach(course, 6))
      for (let index = 0; index < depths.length; index += 11) {
        const place = course.tiles.place(
          west + (index % cols) * step,
          south + Math.floor(index / cols) * step,
          level - 1,
        );
        if (Math.abs(depths[index]) < 0.05) continue;
        const inReach = Boolean(place && !standRefusal(course, place) && routeTo(course, place, { limit: 6 }));
        seen[inReach]++;
        expect(depths[index] > 0).toBe(inReach);
      }
  });
  fc.assert(property, { seed: 4, numRuns: 30, endOnFailure: true });
  expect(Math.min(seen.true, seen.false)).toBeGreaterThan(100);
});

test('in the open, the area in reach is a circle', () => {
  const [{ west, south, step, cols, depths }] = areaInReach(courseFor(table(), model(12, 12), {}), 5);
  const off = (index) =>
    pointDistance(point(west + (index % cols) * step, south + Math.floor(index / cols) * step), point(12, 12));
  const rim = [...depths.keys()].filter((index) => Math.abs(off(index) - 5) < 0.45);
  expect(rim.length).toBeGreaterThan(80);
  for (const index of rim) expect(depths[index]).toBeCloseTo(5 - off(index), 4);
});
