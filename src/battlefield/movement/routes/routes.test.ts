import { describe, expect, test } from 'vitest';
import { doorLeaves } from '../../terrain/fixtures';
import { pointsAlong } from '../../testing/routes';
import { alongSix, model, named, point, roof, square, table, walledIn } from '../../testing/tables';
import { courseFor } from '../course';
import { moveTowards, planMove } from '../moves';
import { routeTo } from './route-planner';
import { cutRoute, jumpRoute, measureRoute, pathOf } from './routes';

const rightAcross = (kind) => table({ barriers: alongSix('wall', kind, ...Array(6).fill('wall')) });
const kinds = (route) => route.legs.map(({ kind }) => kind);
const costOf = (terrain, mover, gait, to, others = []) => routeTo(courseFor(terrain, mover, gait, others), to)?.cost;

describe('on one level', () => {
  test('a route is measured through its points, and refused at a wall or the edge of the table', () => {
    const course = courseFor(table({ barriers: alongSix('wall') }), model(1, 1), {});
    expect(measureRoute(course, [point(4, 5), point(9, 5)]).cost).toBeCloseTo(10);
    expect(measureRoute(course, [point(4, 5), point(9, 5), point(4, 1)])).toBeUndefined();
    expect(measureRoute(course, [point(0.4, 1)])).toBeUndefined();
  });

  test('waypoints are passed in order', () => {
    const route = routeTo(courseFor(table(), model(1, 1), {}), point(7, 1), { via: [point(4, 5)] });
    expect([route.cost, pathOf(route)]).toEqual([10, [point(1, 1), point(4, 5), point(7, 1)]]);
  });

  test.each([
    [0.8, 2.2, true],
    [0.9, 2.2, false],
    [0.8, 2.4, false],
  ])('a doorway and a base of radius %d and height %d', (radius, height, passes) => {
    const mover = { ...model(3, 9), shape: { kind: 'cylinder', radius, height } };
    expect(costOf(rightAcross('door'), mover, {}, point(9, 9)) !== undefined).toBe(passes);
  });

  test.each([
    ['low-wall', { vault: { upTo: 2, cost: 'height' } }, 7, 'vault'],
    ['low-wall', { vault: { upTo: 1.5, cost: 2 } }, 8, 'vault'],
    ['window', { window: 1.5 }, 7.5, 'vault'],
    ['ductway', { ductway: 0 }, 6, 'ductway'],
    ['wall', { phase: true }, 6, 'vault'],
  ])('a %s is crossed with %j and not without', (kind, gait, cost, leg) => {
    const route = routeTo(courseFor(rightAcross(kind), model(3, 4.5), gait), point(9, 4.5));
    expect([route.cost, kinds(route)]).toEqual([expect.closeTo(cost), ['walk', leg, 'walk']]);
    expect(costOf(rightAcross(kind), model(3, 4.5), { vault: { upTo: 0.9, cost: 0 } }, point(9, 4.5))).toBeUndefined();
  });

  test('the join of two low walls is paid for once', () => {
    const terrain = table({ barriers: alongSix(...Array(8).fill('low-wall')) });
    expect(costOf(terrain, model(3, 6), { vault: { upTo: 1, cost: 2 } }, point(9, 6))).toBeCloseTo(8);
  });

  test('a crate is walked round when that is cheaper than a vault', () => {
    const terrain = table({ props: [{ at: [2, 2, 1], kind: 'crate' }] });
    const over = (cost) =>
      kinds(routeTo(courseFor(terrain, model(1, 4.5), { vault: { upTo: 1, cost } }), point(8, 4.5)));
    expect([over(0.1).includes('vault'), over(1).includes('vault')]).toEqual([true, false]);
  });

  test('slow ground costs double while the centre is in it', () => {
    const areas = [1, 2, 3, 4, 5, 6, 7, 8].map((row) => ({ at: [2, row, 1], kind: 'rubble' }));
    const route = routeTo(courseFor(table({ areas }), model(1, 10), { areas: { rubble: 2 } }), point(8, 10));
    expect([route.cost, route.legs.map(({ area }) => area)]).toEqual([10, [undefined, 'rubble', undefined]]);
  });

  test('a pitfall is leapt only when the way round is beyond the budget', () => {
    const terrain = table({ floors: [{ at: [2, 2, 1], kind: 'pitfall' }] });
    const course = courseFor(terrain, model(2, 4.5), { leap: Infinity });
    const [leapt, round] = [5, 7].map((budget) => planMove(course, point(7, 4.5), budget).route);
    expect(leapt.legs[1]).toMatchObject({ kind: 'leap', from: point(3, 4.5), to: point(6, 4.5) });
    expect(kinds(round)).not.toContain('leap');
    expect(round.cost).toBeCloseTo(3 + 2 * Math.hypot(1, 1.5), 1);
    expect(costOf(terrain, model(2, 4.5), { leap: 2.9 }, point(7, 4.5))).toBeGreaterThan(6);
  });

  test('a flyer crosses walls and ends on the top floor, and a burrower stays under the ground', () => {
    const terrain = table({ barriers: walledIn([3, 1, 1]), floors: roof([3, 1, 2]) });
    const ends = ['air', 'underground'].map((layer) =>
      planMove(courseFor(terrain, model(1, 1), { layer }), point(7, 1), 6),
    );
    expect(ends.map(({ end }) => end.at)).toEqual([point(7, 1, 3), point(7, 1)]);
  });
});

describe('among bodies', () => {
  test('the way round one is within 2% of two tangents and an arc', () => {
    for (let degrees = 0; degrees < 90; degrees += 7)
      for (const out of [1, 1.01, 1.3, 2, 8]) {
        const [x, y] = [Math.sin, Math.cos].map((part) => part((degrees * Math.PI) / 180) * out);
        const shortest = 2 * Math.sqrt(out * out - 1) + 2 * Math.asin(1 / out);
        const cost = costOf(table(), model(12 + x, 12 + y), {}, point(12 - x, 12 - y), named([model(12, 12)]));
        expect(cost / shortest).toBeGreaterThanOrEqual(1);
        expect(cost / shortest).toBeLessThan(1.02);
      }
  });

  test('a passable one is walked through, but not stopped on', () => {
    const course = courseFor(table(), model(2, 5), {}, named([model(5, 5)], { passable: true }));
    const route = routeTo(course, point(8, 5));
    expect([route.cost, cutRoute(course, route, 3.5).end.at]).toEqual([6, expect.objectContaining({ y: 5 })]);
    expect(cutRoute(course, route, 3.5).end.at.x).toBeCloseTo(4, 1);
  });

  test('a keep-out zone is skirted, unless a wall shuts it off', () => {
    const enemy = named([model(6.7, 10)], { keepOut: 1 });
    const wall = table({ barriers: alongSix(...Array(8).fill('wall')) });
    expect(costOf(table(), model(5.3, 5), {}, point(5.3, 15), enemy)).toBeGreaterThan(10.05);
    expect(costOf(wall, model(5.3, 5), {}, point(5.3, 15), enemy)).toBeCloseTo(10);
    expect(planMove(courseFor(wall, model(5.3, 5), {}, enemy), point(5.3, 10), 5).end.at).toEqual(point(5.3, 10));
  });

  test('one that starts in a keep-out zone may leave it, but get no nearer', () => {
    const course = courseFor(table(), model(8.5, 10), {}, named([model(10, 10)], { keepOut: 1 }));
    expect(measureRoute(course, [point(5, 10)]).cost).toBeCloseTo(3.5);
    expect(measureRoute(course, [point(9, 13)])).toBeUndefined();
  });

  test('a square base passes between two others with no room to spare', () => {
    expect(costOf(table(), square(5, 2), {}, point(5, 8), named([square(4, 5), square(6, 5)]))).toBeCloseTo(6);
  });
});

describe('between levels', () => {
  const tower = { barriers: walledIn([3, 2, 1]), floors: roof([3, 2, 2]) };
  const top = point(7.5, 4.5, 3);

  test('a ramp costs its slope, or its run and a price for the rise', () => {
    const terrain = table({ ...tower, ramps: [{ at: [2, 2, 1], rises: 'E' }] });
    expect(costOf(terrain, model(1, 4.5), {}, top)).toBeCloseTo(3.5 + 3 * Math.SQRT2, 1);
    expect(costOf(terrain, model(1, 4.5), { rise: 1 }, top)).toBeCloseTo(9.5, 1);
    expect(costOf(terrain, model(7.5, 4.5, 3), { rise: 1 }, point(1, 4.5))).toBeCloseTo(6.5);
    expect(planMove(courseFor(terrain, model(1, 4.5), {}), point(5, 4.5, 2), 6).end.at).toEqual(point(5, 4.5, 2));
  });

  test('a ramp is not entered from its side', () => {
    const terrain = table({ ramps: [{ at: [2, 2, 1], rises: 'E' }] });
    const route = routeTo(courseFor(terrain, model(5, 2), {}), point(5, 4.5, 2));
    expect(Math.min(...pathOf(route).map(({ x }) => x))).toBeLessThan(2.6);
  });

  test('two ramps in a row rise two levels', () => {
    const ramps = [1, 2].map((level) => ({ at: [level + 1, 2, level], rises: 'E' }));
    const terrain = table({ ramps, floors: roof([4, 2, 3]) });
    expect(costOf(terrain, model(1, 4.5), {}, point(10, 4.5, 6))).toBeCloseTo(3 + 6 * Math.SQRT2, 1);
  });

  test('a ladder and a climb cost their height at their own rates', () => {
    const terrain = table({ ...tower, ladders: [{ at: [2, 2, 1], edge: 'E' }] });
    const by = (gait) => routeTo(courseFor(terrain, model(2, 5.36), gait), point(8, 5.36, 3));
    expect([by({ ladder: 1 }).cost, by({ climb: 2 }).cost]).toEqual([expect.closeTo(9, 1), expect.closeTo(12, 1)]);
    expect(by({ ladder: 1, climb: 2 }).legs[1]).toMatchObject({ kind: 'ladder', height: 3 });
    expect(by({})).toBeUndefined();
  });

  test('a ladder pierces the floor above it, and a run of them passes open levels', () => {
    const ladders = [1, 2].map((level) => ({ at: [2, 2, level], edge: 'E' }));
    const route = routeTo(
      courseFor(table({ ladders, floors: roof([2, 2, 3]) }), model(4, 4), { ladder: 1 }),
      point(4, 4, 6),
    );
    expect(route.legs.find(({ kind }) => kind === 'ladder')).toMatchObject({ height: 6, cost: 6 });
  });

  test('a floor with no wall beneath it cannot be climbed to', () => {
    expect(costOf(table({ floors: roof([3, 2, 2]) }), model(2, 4.5), { climb: 1 }, top)).toBeUndefined();
  });

  test('a drop is free, says how high it is, and is refused past the limit', () => {
    const down = (drop) => routeTo(courseFor(table(tower), model(7.5, 4.5, 3), { drop }), point(2, 4.5));
    expect([down(3).cost, down(3).legs[1]]).toEqual([
      expect.closeTo(5.5),
      expect.objectContaining({ kind: 'drop', height: 3 }),
    ]);
    expect(down(2.9)).toBeUndefined();
  });

  test('an enemy at the head of a ladder holds it', () => {
    const terrain = table({ ...tower, ladders: [{ at: [2, 2, 1], edge: 'E' }] });
    expect(
      costOf(terrain, model(2, 4.5), { ladder: 1 }, point(8.5, 3.5, 3), named([model(6.5, 5, 3)])),
    ).toBeUndefined();
  });

  test('an upper route keeps to the floor', () => {
    const course = courseFor(table({ floors: roof([1, 1, 2], [2, 1, 2], [2, 2, 2]) }), model(1, 2, 3), {});
    expect(measureRoute(course, [point(4, 5, 3)])).toBeUndefined();
    expect(routeTo(course, point(4, 5, 3)).cost).toBeCloseTo(2 * Math.sqrt(5), 1);
  });

  test('a jump goes straight up to a roof or down from it, but not through one', () => {
    const jump = (from, to) => jumpRoute(courseFor(table(tower), from, {}), to);
    expect(jump(model(3.5, 4.5), top).cost).toBeCloseTo(5);
    expect(jump(model(7.5, 4.5, 3), point(3.5, 4.5))).toMatchObject({
      cost: 4,
      legs: [{}, { kind: 'drop', height: 3 }],
    });
    expect(jump(model(7.5, 4.5), top)).toBeUndefined();
  });
});

describe('a move', () => {
  const course = courseFor(rightAcross('low-wall'), model(3, 4.5), { vault: { upTo: 1, cost: 1 } });
  const route = routeTo(course, point(12, 4.5));

  test('is cut at its budget, or before a wall that it cannot clear', () => {
    expect(cutRoute(course, route, 7).end.at).toEqual(point(9, 4.5));
    expect(cutRoute(course, route, 4).end.at).toEqual(point(5.37, 4.5));
    expect(cutRoute(course, route, 0).end.at).toEqual(point(3, 4.5));
  });

  test('is sampled from end to end', () => {
    const points = pointsAlong(route, 0.25);
    expect([points[0].at, points.at(-1).at, points.at(-1).cost]).toEqual([route.from, route.to, expect.closeTo(10)]);
    expect(Math.max(...points.slice(1).map(({ at }, index) => at.x - points[index].at.x))).toBeLessThan(0.2501);
  });

  test('says why it is refused', () => {
    expect(planMove(course, point(12, 4.5), 8).message).toBe('That is 10" away, and it can move 8".');
    const terrain = rightAcross('door');
    const shut = courseFor(
      terrain,
      model(3, 4.5),
      {},
      doorLeaves(terrain, () => true),
    );
    expect(planMove(shut, point(7, 4.5), 8).reason).toBe('no-way');
    expect(planMove(shut, point(-9, 4.5), 8).reason).toBe('no-room');
  });

  test('towards a far goal finds its way out of a dead end, and up to a shut door', () => {
    const terrain = table({ barriers: alongSix(...Array(7).fill('wall'), 'door') });
    const walk = (doors) => {
      let body = model(4, 2);
      for (let move = 0; move < 12; move++)
        body = moveTowards(courseFor(terrain, body, {}, doors), point(20, 2), 5).end;
      return body.at;
    };
    expect(walk([])).toEqual(point(20, 2));
    expect(walk(doorLeaves(terrain, () => true))).toEqual(point(5.36, 22.5));
  });

  test('towards an enemy stops on its near side, and makes for a door when a wall is between', () => {
    const enemy = named([model(9, 9)], { keepOut: 1 });
    expect(moveTowards(courseFor(table(), model(3, 9), {}, enemy), point(9, 9), 6).end.at).toEqual(point(7, 9));
    expect(moveTowards(courseFor(rightAcross('door'), model(3, 9), {}, enemy), point(9, 9), 4).end.at.y).toBeLessThan(
      6.2,
    );
  });
});

test('a roof is reached by its ladder when another roof touches it at a corner', () => {
  // The two ladders' heads lie on one line through the corner at (9, 9).
  const terrain = table({
    floors: [
      [3, 3, 2],
      [4, 4, 2],
    ].map((at) => ({ at, kind: 'full' })),
    barriers: [...walledIn([3, 3, 1]), ...walledIn([4, 4, 1])],
    ladders: [
      { at: [3, 2, 1], edge: 'N' },
      { at: [4, 5, 1], edge: 'S' },
    ],
  });
  const route = routeTo(courseFor(terrain, model(7, 5), { ladder: 1 }), point(9.5, 11.5, 3));
  expect(route?.to).toEqual(point(9.5, 11.5, 3));
});
