import { describe, expect, it } from 'vitest';
import { cubeAt, cubeHolding, EDGES, OPPOSITE } from '../../battlefield/geometry/grid';
import { floorsIn } from '../../battlefield/placement/areas';
import { battlefieldSchema } from '../../battlefield/terrain/format';
import { terrainOf } from '../../battlefield/terrain/terrain';
import { areaOn, pointsOf } from './ground';
import { paintedArea, paintedPlaces } from './painting';

/** Seven cubes by five, with a roof at F4. */
const tableFrom = (edge) =>
  battlefieldSchema.parse({
    format: 'parapet-battlefield',
    version: 1,
    id: 'plain',
    name: 'Plain',
    size: [7, 5, 2],
    zones: [edge, OPPOSITE[edge]].map((each) => ({ edge: each, depth: 1 })),
    floors: [{ kind: 'full', at: [6, 4, 2] }],
    ladders: [{ at: [5, 4, 1], edge: 'E' }],
  });

const covered = (battlefield, area) =>
  floorsIn(terrainOf(battlefield), areaOn(battlefield, area))
    .map(({ col, row, level }) => `${col}${row}${level}`)
    .sort();

describe.each(EDGES)('with the first zone on edge %s', (edge) => {
  const battlefield = tableFrom(edge);

  it.each([true, false])('an area covers the cubes that were dragged over (own table: %s)', (isOwnTable) => {
    const area = paintedArea([], { battlefield, isOwnTable, from: cubeAt(3, 1, 1), to: cubeAt(2, 2, 1) });
    expect(area.map(({ kind }) => kind)).toEqual([isOwnTable ? 'cubes' : 'rect']);
    expect(covered(battlefield, area)).toEqual(['211', '221', '311', '321']);
  });

  it.each([true, false])(
    'a place falls where it was clicked, and a second click removes it (own table: %s)',
    (isOwnTable) => {
      const click = { battlefield, isOwnTable, from: cubeAt(2, 5, 1), to: cubeAt(2, 5, 1) };
      const places = paintedPlaces([], click);
      expect(places.flatMap((place) => pointsOf(battlefield, place)).map(cubeHolding)).toEqual([cubeAt(2, 5, 1)]);
      expect(paintedPlaces(places, click)).toEqual([]);
    },
  );
});

it('a stroke that begins on a painted cube erases, and leaves other shapes alone', () => {
  const stroke = (from, to) => ({
    battlefield: tableFrom('S'),
    isOwnTable: true,
    from: cubeAt(from, 1, 1),
    to: cubeAt(to, 1, 1),
  });
  const painted = paintedArea([{ kind: 'heights' }], stroke(1, 3));
  expect(paintedArea(painted, stroke(2, 5))).toEqual([{ kind: 'heights' }, { kind: 'cubes', cubes: [[1, 1, 1]] }]);
  expect(paintedArea(painted, stroke(3, 1))).toEqual([{ kind: 'heights' }]);
});
