import { readdirSync, readFileSync } from 'node:fs';
import { Mesh, Raycaster, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { EDGES } from '../../battlefield/geometry/grid';
import { traceRay } from '../../battlefield/sight/sight';
import { battlefieldSchema } from '../../battlefield/terrain/format';
import { PROP_TIERS } from '../../battlefield/terrain/pieces';
import { terrainOf } from '../../battlefield/terrain/terrain';
import { toScene } from '../axes';
import { bake, solidsOf } from '../modelling';
import { levelParts } from './levels';
import { lotsOf } from './lots';
import { SCHEMES } from './palette';
import { spread, times } from './random';

const FOLDER = new URL('../../../assets/battlefields/', import.meta.url);
/** How far an outline may stray from its solid, in inches: trim, and the rounding of rocks and leaves. */
const LEEWAY = 0.25;

function tableWith(pieces) {
  const zones = [
    { edge: 'S', depth: 1 },
    { edge: 'N', depth: 1 },
  ];
  const file = { format: 'parapet-battlefield', version: 1, id: 'x', name: 'x', size: [3, 3, 1], zones };
  return terrainOf(battlefieldSchema.parse({ ...file, ground: { base: 'concrete' }, ...pieces }));
}

/** Of the level rays through the middle cube, those well inside or outside a solid on which the mesh disagrees. */
function misleading(terrain, northwards) {
  const mesh = new Mesh(bake(levelParts(lotsOf(terrain)[0], 1)));
  const ends = (aside, z) =>
    [0, 9].map((along) => (northwards ? { x: aside, y: along, z } : { x: along, y: aside, z }));
  const blocked = (aside, z) => Boolean(traceRay(terrain, ...ends(aside, z)));
  const rays = spread(16, 3.01, 5.98).flatMap((aside) => spread(14, 0.31, 3.3).map((z) => [aside, z]));
  const plain = rays.filter(([aside, z]) =>
    [-LEEWAY, 0, LEEWAY].every((a) =>
      [-LEEWAY, 0, LEEWAY].every((b) => blocked(aside + a, z + b) === blocked(aside, z)),
    ),
  );
  return plain.filter(([aside, z]) => {
    const [from, to] = ends(aside, z).map((point) => new Vector3(...toScene(point)));
    return new Raycaster(from, to.sub(from).normalize()).intersectObject(mesh).length > 0 !== blocked(aside, z);
  });
}

describe('what blocks a ray is what is drawn', () => {
  const at = [2, 2, 1];

  test.each(Object.keys(SCHEMES))('walls, windows, doors and ductways in %s', (paint) => {
    for (const kind of ['wall', 'window', 'door', 'ductway'])
      expect(misleading(tableWith({ barriers: [{ at, edge: 'S', kind, paint }] }), true), kind).toEqual([]);
  });

  test.each(['parapet', 'sandbags', 'concrete', 'scrap', 'pipeline', 'balustrade', 'hedge', 'drystone'])(
    'a low wall of %s',
    (style) => {
      expect(misleading(tableWith({ barriers: [{ at, edge: 'S', kind: 'low-wall', style }] }), true)).toEqual([]);
    },
  );

  test.each(EDGES.flatMap((edge) => EDGES.map((crumbles) => [edge, crumbles])))(
    'a wall on edge %s that crumbles %s',
    (edge, crumbles) => {
      const terrain = tableWith({ barriers: [{ at, edge, kind: 'wall', crumbles, paint: 'granite' }] });
      expect(misleading(terrain, edge === 'N' || edge === 'S')).toEqual([]);
    },
  );

  test.each(Object.keys(PROP_TIERS))('a %s, from the front and the side', (kind) => {
    for (const facing of ['N', 'E'])
      expect(misleading(tableWith({ props: [{ at, kind, facing }] }), true), facing).toEqual([]);
  });
});

test('a wall is lowest at the end towards which it crumbles', () => {
  const terrain = tableWith({ barriers: [{ at: [2, 2, 1], edge: 'N', kind: 'wall', crumbles: 'E' }] });
  const blocked = (x, z) => Boolean(traceRay(terrain, { x, y: 0, z }, { x, y: 9, z }));
  expect([blocked(3.3, 2.9), blocked(5.7, 1.6), blocked(5.7, 1.4)]).toEqual([true, false, true]);
});

test.each(readdirSync(FOLDER))('%s is drawn in under 110,000 triangles', (name) => {
  const terrain = terrainOf(battlefieldSchema.parse(JSON.parse(readFileSync(new URL(name, FOLDER), 'utf8'))));
  const solids = solidsOf(lotsOf(terrain).map((lot) => times(terrain.levels, (index) => levelParts(lot, index + 1))));
  expect(solids.reduce((sum, { solid }) => sum + solid.corners.length / 9, 0)).toBeLessThan(110_000);
});
