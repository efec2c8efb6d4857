import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EDGES } from '../geometry/grid';
import { flawsOf } from '../terrain/flaws';
import { battlefieldSchema } from '../terrain/format';
import { listSolids } from '../terrain/solids';
import { terrainOf } from '../terrain/terrain';
import { edgeKey, laidOut, layoutOf } from './layout';
import { BARRIERS, changeBy, changed, ERASERS, STAMPS, TOOLS } from './tools';
import { MIRRORS, mirrored, withHalfMirrored } from './turning';

const dustgate = battlefieldSchema.parse(
  JSON.parse(readFileSync(new URL('../../../assets/battlefields/dustgate.json', import.meta.url), 'utf8')),
);
const bare = laidOut({ ...dustgate, size: [8, 8, 1] }, {});
const OPTIONS = {
  building: 'house',
  wall: 'wall',
  floor: 'floor',
  prop: 'crate',
  area: 'woods',
  ground: 'road',
  erase: 'this-level',
  facing: 'N',
  paint: 'mint',
  style: 'hedge',
  surface: 'tiles',
  dressing: 'none',
};

function stroke(battlefield, tool, [x, y], [toX, toY] = [x, y], { level = 1, mirror, ...options } = {}) {
  let rolls = 0;
  const dice = { roll: (sides) => 1 + ((++rolls * 7919) % sides) };
  const use = { from: { x, y }, to: { x: toX, y: toY }, level, options: { ...OPTIONS, ...options }, battlefield, dice };
  return changed(battlefield, changeBy(tool, use, mirror));
}

const edges = ({ barriers }) => barriers.map(edgeKey).sort();

test('a wall takes the edge nearest a click, a run along a line, or the outline of a room', () => {
  expect(edges(stroke(bare, 'wall', [4.5, 5.8]))).toEqual(['2,2,1N']);
  expect(edges(stroke(bare, 'wall', [2.9, 6.2], [12.1, 5.7]))).toEqual(['2,2,1N', '3,2,1N', '4,2,1N']);
  expect(edges(stroke(bare, 'wall', [9.1, 6.1], [2.9, 2.9]))).toEqual([
    '1,2,1E',
    '2,1,1N',
    '2,2,1N',
    '3,1,1N',
    '3,2,1E',
    '3,2,1N',
  ]);
});

test('a door replaces the wall on its edge, from either side', () => {
  const table = stroke(stroke(bare, 'wall', [4.5, 5.8]), 'wall', [4.5, 6.2], undefined, { wall: 'locked-door' });
  expect(table.barriers).toEqual([{ at: [2, 3, 1], edge: 'S', kind: 'door', door: 'locked', paint: 'mint' }]);
});

test('a ramp rises the way that it is dragged, adds a level, and opens the parapet at its top', () => {
  const ramped = stroke(bare, 'ramp', [4.5, 4.5], [8, 5]);
  expect([ramped.ramps, ramped.size]).toEqual([[{ at: [2, 2, 1], rises: 'E' }], [8, 8, 2]]);
  const roofed = stroke(stroke(ramped, 'floor', [7.5, 4.5], undefined, { level: 2 }), 'wall', [6.1, 4.5], undefined, {
    level: 2,
    wall: 'low-wall',
  });
  expect([edges(roofed), edges(stroke(roofed, 'ramp', [4.5, 4.5], [8, 5]))]).toEqual([['2,2,2E'], []]);
});

test('a mirrored stroke is also made half a turn round', () => {
  expect(stroke(bare, 'ramp', [4.5, 4.5], [8, 5], { mirror: 'half-turn' }).ramps).toEqual([
    { at: [7, 7, 1], rises: 'W' },
    { at: [2, 2, 1], rises: 'E' },
  ]);
});

test.each(STAMPS)('a stamped %s has no flaw, and the eraser takes all of it', (building) => {
  const built = stroke(bare, 'building', [10, 10], undefined, { building });
  expect(built.barriers.length).toBeGreaterThan(3);
  expect(
    flawsOf({
      ...built,
      objectives: [
        [4, 4],
        [5, 5],
        [4, 5],
        [5, 4],
      ],
    }),
  ).toEqual([]);
  expect(listSolids(terrainOf(stroke(built, 'erase', [3, 3], [21, 21], { erase: 'every-level' })))).toEqual([]);
});

test('a click of the eraser takes one piece', () => {
  const table = stroke(stroke(stroke(bare, 'wall', [4.5, 5.8]), 'prop', [4.5, 4.5]), 'area', [4.5, 4.5]);
  const left = ({ barriers, props, areas }) => [barriers, props, areas].map(({ length }) => length);
  expect(
    [
      [4.5, 5.8],
      [4.5, 4.5],
    ].map((spot) => left(stroke(table, 'erase', spot))),
  ).toEqual([
    [0, 1, 1],
    [1, 0, 1],
  ]);
});

test.each(MIRRORS)('mirroring half a table by %s makes it its own image', (mirror) => {
  const outlines = (table) =>
    listSolids(terrainOf(table))
      .filter(({ min, max }) => max.x - min.x > 0.3 && max.y - min.y > 0.3)
      .map(({ min, max }) =>
        [min, max]
          .flatMap(Object.values)
          .map((inches) => inches.toFixed(2))
          .join(),
      )
      .sort();
  const table = withHalfMirrored(dustgate, mirror);
  const image = laidOut(table, mirrored(layoutOf(table), mirror, table.size));
  expect(outlines(table)).not.toEqual(outlines(dustgate));
  expect([outlines(image), edges(image)]).toEqual([outlines(table), edges(table)]);
});

test('any strokes leave a battlefield that its file can hold, even once it is cut down', () => {
  const spot = fc.tuple(...[0, 1].map(() => fc.double({ min: 0.01, max: 23.99, noNaN: true })));
  const pick = (options) => fc.constantFrom(...options);
  const options = fc.record({
    level: fc.integer({ min: 1, max: 8 }),
    mirror: pick([undefined, ...MIRRORS]),
    building: pick(STAMPS),
    wall: pick(Object.keys(BARRIERS)),
    floor: pick(['floor', 'walkway', 'pitfall']),
    erase: pick(ERASERS),
    facing: pick(EDGES),
    prop: pick(['crate', 'container', 'hoarding']),
  });
  const strokes = fc.array(
    fc.tuple(pick(Object.keys(TOOLS)), spot, fc.option(spot, { nil: undefined, freq: 2 }), options),
    { minLength: 8 },
  );
  fc.assert(
    fc.property(strokes, (all) => {
      const table = all.reduce((before, each) => stroke(before, ...each), dustgate);
      for (const each of [table, laidOut({ ...table, size: [5, 3, 2] }, layoutOf(table))]) {
        expect(battlefieldSchema.parse(each)).toEqual(each);
        expect(terrainOf(each).cols).toBe(each.size[0]);
      }
    }),
    { seed: 1, numRuns: 25 },
  );
});
