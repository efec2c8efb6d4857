import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { baseDistance } from '../geometry/distance';
import { nearestStand, standRefusal } from '../placement/standing';
import { alongSix, anyModel, anyPieces, model, NIMBLE, named, point, roof, square, table } from '../testing/tables';
import {
  acrossLowWall,
  contactSpots,
  onOppositeSides,
  reachSpots,
  routeToContact,
  sidesTouched,
  touching,
} from './contact';
import { courseFor } from './course';
import { formationMove, groupCharge } from './formations';

const charge = (terrain, mover, target, options, gait = {}) =>
  routeToContact(courseFor(terrain, mover, gait, named([target])), target, options);

describe('a charge', () => {
  test('by a round base goes straight, and ends touching and facing its target', () => {
    const { route, end } = charge(table(), model(2, 2), model(8, 10));
    expect([route.cost, end.facing, touching(end, model(8, 10))]).toEqual([expect.closeTo(9, 1), 37, true]);
    expect(charge(table(), model(2, 2), model(8, 10), { limit: 8.9 })).toBeUndefined();
  });

  test('over just its budget arrives', () => {
    expect(charge(table(), model(2, 2), model(10, 2), { limit: 7 }).end.at).toEqual(point(9, 2));
  });

  test('by a square base ends flush, whatever way the target faces', () => {
    for (let facing = 0; facing < 360; facing += 17) {
      const target = square(10, 10, facing);
      const { end } = charge(table(), square(4, 7), target);
      expect([Math.abs(end.facing - facing) % 90, sidesTouched(end, target)]).toEqual([
        0,
        expect.arrayContaining(['front']),
      ]);
      expect(Math.hypot(end.at.x - 10, end.at.y - 10)).toBeCloseTo(1, 1);
    }
  });

  test('takes a ragged place when the neat one is too far', () => {
    const { route, end } = charge(table(), square(4, 4), square(10, 10), { budget: 7.3, limit: 7.3 });
    expect([route.cost <= 7.305, touching(end, square(10, 10))]).toEqual([true, true]);
  });

  test('can end across a low wall that the target touches', () => {
    const terrain = table({ barriers: alongSix(...Array(8).fill('low-wall')) });
    const target = model(6.63, 6);
    expect(charge(terrain, model(2, 6), target)).toBeUndefined();
    const { end } = charge(terrain, model(2, 6), target, { overLowWall: true });
    expect([end.at, acrossLowWall(terrain, end, target, 1)]).toEqual([point(5.37, 6), true]);
    expect(acrossLowWall(terrain, model(5.2, 6), target, 1)).toBe(false);
  });

  test('never touches through a floor', () => {
    expect(charge(table({ floors: roof([2, 2, 2]) }), model(4, 4), model(4.5, 4.5, 3))).toBeUndefined();
  });

  test('always ends on a legal place in contact', () => {
    const property = fc.property(
      anyPieces,
      anyModel,
      anyModel,
      fc.nat(359),
      fc.boolean(),
      (pieces, a, b, facing, boxed) => {
        const terrain = table(pieces);
        const stand = (body, others) => nearestStand(courseFor(terrain, body, {}, others), body.at);
        const target = stand(boxed ? square(b.at.x, b.at.y, facing, 1.5) : b, []);
        const mover = target && stand(boxed ? square(a.at.x, a.at.y, 0, 1, 2) : a, named([target]));
        const move = mover && charge(terrain, mover, target, {}, NIMBLE);
        fc.pre(move !== undefined);
        expect(
          standRefusal(courseFor(terrain, mover, {}, named([target])), move.end.at, move.end.facing),
        ).toBeUndefined();
        expect(touching(move.end, target)).toBe(true);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 100, endOnFailure: true });
  });
});

test('the places round a square base come sides first, and a reach position is behind the friend', () => {
  const [enemy, friend] = [square(10, 10), square(10, 9)];
  const course = courseFor(table(), square(4, 4), {}, named([enemy, friend]));
  expect(
    contactSpots(course, enemy)
      .slice(0, 3)
      .map(({ at }) => at),
  ).toEqual([point(10, 11), point(11, 10), point(9, 10)]);
  expect(reachSpots(course, friend, enemy)[0]).toEqual(square(10, 8));
  expect([square(10, 8), square(8.9, 9)].map((body) => onOppositeSides(friend, body, enemy))).toEqual([true, false]);
  expect(sidesTouched(enemy, square(11, 11))).toEqual(['front', 'right']);
});

describe('a group', () => {
  const troop = (count, budget, y = 3) =>
    named(Array.from({ length: count }, (_, n) => square(10 + (n % 5) * 1.02, y - Math.floor(n / 5) * 1.02))).map(
      (member) => ({ ...member, gait: {}, budget }),
    );

  function expectLegal(terrain, group, moves, others = []) {
    const after = group.map(({ id, body }) => ({ id, body: moves.find((move) => move.id === id)?.end ?? body }));
    for (const { id, route, end } of moves) {
      const rest = [...others, ...after.filter((member) => member.id !== id)];
      expect(standRefusal(courseFor(terrain, end, {}, rest), end.at)).toBeUndefined();
      expect(route.cost).toBeLessThanOrEqual(group[0].budget + 0.005);
    }
  }

  test('in ranks keeps them, and goes as far as it can towards a point that is too far', () => {
    for (const [y, gone] of [
      [7, 4],
      [20, 6],
    ]) {
      const group = troop(10, 6);
      const moves = formationMove(table(), group, [], point(12.04, y));
      for (const { id, end } of moves) {
        const { at } = group.find((member) => member.id === id).body;
        expect(end.at).toEqual(point(expect.closeTo(at.x, 1), expect.closeTo(at.y + gone, 0)));
      }
    }
  });

  test('reaches a point that lies aslant, in ranks', () => {
    const moves = formationMove(table(), troop(10, 9), [], point(15, 7));
    expect(new Set(moves.map(({ end }) => end.facing)).size).toBe(1);
    for (const { end } of moves)
      expect(moves.filter((other) => touching(end, other.end, 0.05)).length).toBeGreaterThanOrEqual(3);
  });

  test('lets one member be placed by hand, and keeps off enemies', () => {
    const enemy = square(12, 8);
    const options = { places: { 'body-0': point(7, 5) }, keepOff: [enemy] };
    const moves = formationMove(table(), troop(5, 6), [{ id: 'enemy', body: enemy }], point(12, 7.5), options);
    expect(moves.find(({ id }) => id === 'body-0').end.at).toEqual(point(7, 5));
    expect(Math.min(...moves.map(({ end }) => baseDistance(end, enemy)))).toBeGreaterThan(0.05);
  });

  test('always ends on legal places within its budget', () => {
    const property = fc.property(anyPieces, anyModel, (pieces, { at }) => {
      const terrain = table({ ...pieces, size: [8, 8, 2] });
      const group = troop(7, 7, 15);
      expectLegal(terrain, group, formationMove(terrain, group, [], at));
    });
    fc.assert(property, { seed: 2, numRuns: 25, endOnFailure: true });
  });

  test('charges a rank man to man, and its second rank reaches over the first', () => {
    const enemies = [0, 1, 2, 3, 4].map((n) => ({ id: `enemy-${n}`, body: square(10 + n * 1.02, 8, 180) }));
    const group = troop(10, 4.2);
    const charges = groupCharge(table(), group, enemies, enemies, { reach: () => true });
    expectLegal(table(), group, charges, enemies);
    expect([charges.length, charges.filter(({ through }) => through).length]).toEqual([10, 5]);
  });

  test('of ten gets six or more round one model', () => {
    const enemies = [{ id: 'enemy', body: square(12, 6, 200) }];
    const charges = groupCharge(table(), troop(10, 8), enemies, enemies);
    expectLegal(table(), troop(10, 8), charges, enemies);
    expect(charges.length).toBeGreaterThanOrEqual(6);
  });
});
