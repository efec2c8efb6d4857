import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CONTACT } from '../geometry/distance';
import { cubeAt, cubeHolding } from '../geometry/grid';
import { listSolids } from '../terrain/solids';
import { inContact } from '../testing/contact';
import { anyModel, anyPieces, inches, model, point, table, vehicle, walledIn } from '../testing/tables';
import { nearestSpot, touchingSpot } from './spots';

const B2 = cubeAt(2, 2, 1);
const room = table({ barriers: walledIn([2, 2, 1]) });
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

describe('nearestSpot', () => {
  test('keeps a legal place, and brings any other into the cube and onto the table', () => {
    expect(nearestSpot(table(), B2, model(3.37, 5.91), [])).toEqual(point(3.37, 5.91));
    expect(nearestSpot(table(), B2, model(20, 0), [])).toEqual(point(5.99, 3));
    expect(nearestSpot(table(), cubeAt(1, 8, 1), model(0, 24), [])).toEqual(point(0.5, 23.5));
  });

  test('stands clear of walls, and of a prop in the next cube', () => {
    expect(nearestSpot(room, B2, model(0, 9), [])).toEqual(point(3.63, 5.37));
    const crated = table({ props: [{ at: [3, 2, 1], kind: 'crate', offset: [-1, 0] }] });
    expect(nearestSpot(crated, B2, model(5.9, 4.5), [])).toEqual(point(5.5, 4.5));
  });

  test('only a body lower than the lintel may stand in a doorway', () => {
    const terrain = table({ barriers: [{ at: [2, 2, 1], edge: 'S', kind: 'door' }] });
    const tall = { ...model(4.5, 3), shape: { kind: 'cylinder', radius: 0.5, height: 2.5 } };
    expect(nearestSpot(terrain, B2, model(4.5, 3), []).y).toBe(3);
    expect(nearestSpot(terrain, B2, tall, []).y).toBe(3.63);
  });

  test('keeps to the strip of a walkway, whatever stands below', () => {
    const terrain = table({ floors: [{ at: [2, 2, 2], kind: 'partial', along: 'E' }] });
    expect(nearestSpot(terrain, cubeAt(2, 2, 2), model(3, 4), [model(4.5, 4)])).toEqual(point(4.5, 4, 3));
  });

  test.each(Object.entries({ N: [4.5, 9], E: [9, 4.5], S: [4.5, 0], W: [0, 4.5] }))(
    'stays below the top of a ramp that rises %s',
    (rises, [x, y]) => {
      expect(nearestSpot(table({ ramps: [{ at: [2, 2, 1], rises }] }), B2, model(x, y), []).z).toBe(2.99);
    },
  );

  test('a vehicle at 45 degrees reaches 1.379 inches each way', () => {
    const corner = table({ barriers: walledIn([2, 2, 1]).slice(2) });
    expect(nearestSpot(corner, B2, vehicle(3, 3, 45), [])).toEqual(point(4.51, 4.51));
    expect(apart(nearestSpot(room, B2, vehicle(3, 3, 45), []), point(4.5, 4.5))).toBeLessThan(0.02);
  });

  test('in a crowd it overlaps bodies evenly, but no prop or wall', () => {
    const corners = [3.63, 5.37].flatMap((x) => [3.63, 5.37].map((y) => model(x, y)));
    const large = { ...model(3, 3), shape: { kind: 'cylinder', radius: 0.8, height: 2.2 } };
    expect(nearestSpot(room, B2, large, corners)).toEqual(point(4.5, 4.5));
    const crated = table({ barriers: walledIn([2, 2, 1]), props: [{ at: [2, 2, 1], kind: 'crate' }] });
    const spot = nearestSpot(crated, B2, model(4.5, 4.5), corners);
    expect(Math.hypot(Math.abs(spot.x - 4.5) - 0.5, Math.abs(spot.y - 4.5) - 0.5)).toBeGreaterThanOrEqual(0.4999);
    expect(Math.max(Math.abs(spot.x - 4.5), Math.abs(spot.y - 4.5))).toBeLessThan(0.875);
  });

  test('finds a free place whenever a scan of the cube does, and none of those is nearer', () => {
    const anyNeighbour = fc.tuple(inches(2.5, 6.5), inches(2.5, 6.5)).map(([x, y]) => model(x, y));
    const property = fc.property(
      anyPieces,
      anyModel,
      fc.array(anyNeighbour, { maxLength: 4 }),
      (pieces, wanted, others) => {
        const terrain = table({ ...pieces, ramps: [] });
        const solids = listSolids(terrain).filter(({ min }) => min.z < 1.5);
        const gap = ({ form, min, max }, { x, y }) =>
          form === 'cylinder'
            ? Math.hypot(x - (min.x + max.x) / 2, y - (min.y + max.y) / 2) - (max.x - min.x) / 2
            : Math.hypot(Math.max(min.x - x, x - max.x, 0), Math.max(min.y - y, y - max.y, 0));
        const free = (spot) =>
          solids.every((solid) => gap(solid, spot) > 0.499998) && others.every(({ at }) => apart(at, spot) > 0.999998);
        const scan = Array.from({ length: 900 }, (_, index) =>
          point(3 + (index % 30) / 10, 3 + Math.floor(index / 30) / 10),
        ).filter(free);
        const spot = nearestSpot(terrain, B2, wanted, others);
        expect(cubeHolding(spot)).toEqual(B2);
        if (scan.length === 0) return;
        expect(free(spot)).toBe(true);
        expect(apart(spot, wanted.at)).toBeLessThanOrEqual(
          Math.min(...scan.map((other) => apart(other, wanted.at))) + 1e-9,
        );
      },
    );
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

describe('touchingSpot', () => {
  test('touches the mate on the wanted side', () => {
    expect(apart(touchingSpot(table(), B2, model(5.9, 4), model(4, 4), []), point(5, 4))).toBeLessThan(CONTACT);
  });

  test('touches without overlapping, wherever the mate stands in a room', () => {
    const property = fc.property(inches(3.63, 5.37), inches(3.63, 5.37), anyModel, (x, y, wanted) => {
      const at = touchingSpot(room, B2, wanted, model(x, y), []);
      expect(inContact({ ...wanted, at }, model(x, y))).toBe(true);
      expect(apart(at, point(x, y))).toBeGreaterThan(0.99999);
      expect(Math.max(Math.abs(at.x - 4.5), Math.abs(at.y - 4.5))).toBeLessThan(0.875);
    });
    fc.assert(property, { seed: 2 });
  });

  test('takes the nearest place when the mate is out of reach', () => {
    expect(touchingSpot(table(), B2, model(5, 5), model(12, 12), [])).toEqual(point(5, 5));
  });
});
