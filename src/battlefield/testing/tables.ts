import fc from 'fast-check';
import { EDGES } from '../geometry/grid';
import { traceRay } from '../sight/sight';
import { battlefieldSchema } from '../terrain/format';
import { PROP_TIERS } from '../terrain/pieces';
import { terrainOf } from '../terrain/terrain';

export function table(pieces = {}) {
  const zones = ['S', 'N'].map((edge) => ({ edge, depth: 1 }));
  const heading = { format: 'parapet-battlefield', version: 1, id: 'test', name: 'Test', size: [8, 8, 3], zones };
  return terrainOf(battlefieldSchema.parse({ ...heading, ...pieces }));
}

export const point = (x, y, z = 0) => ({ x, y, z });

/** An inch across and 1.5 tall. */
export const model = (x, y, z = 0) => ({
  shape: { kind: 'cylinder', radius: 0.5, height: 1.5 },
  at: point(x, y, z),
  facing: 0,
});

export const vehicle = (x, y, facing) => ({
  shape: { kind: 'box', width: 1.6, length: 2.3, height: 2 },
  at: point(x, y),
  facing,
});

/** Barriers along x = 6, one for each row from the first. */
export const alongSix = (...kinds) => kinds.map((kind, index) => ({ at: [2, index + 1, 1], edge: 'E', kind }));

export const walledIn = (at) => EDGES.map((edge) => ({ at, edge, kind: 'wall' }));

/** How many of nine rays, from a viewer's eye to three heights on a target's axis and flanks, are clear. */
export function clearRays(terrain, viewer, target) {
  const eye = { ...viewer.at, z: viewer.at.z + viewer.shape.height * 0.9 };
  const { x, y, z } = target.at;
  const flank = (target.shape.radius * 0.9) / (Math.hypot(x - eye.x, y - eye.y) || 1);
  const marks = [0.1, 0.5, 0.9].flatMap((share) =>
    [-flank, 0, flank].map((side) =>
      point(x - (y - eye.y) * side, y + (x - eye.x) * side, z + target.shape.height * share),
    ),
  );
  return marks.filter((mark) => !traceRay(terrain, eye, mark)).length;
}

export const inches = (least, most) =>
  fc.integer({ min: Math.round(least * 100), max: Math.round(most * 100) }).map((hundredths) => hundredths / 100);

/** Random tables are 4 cubes square, so that pieces often meet. */
export const SMALL = 12;

const upTo = (max) => fc.integer({ min: 1, max });
const at = fc.tuple(upTo(4), upTo(4), upTo(2));
const edge = fc.constantFrom(...EDGES);
const some = (fields, maxLength) => fc.array(fc.record({ at, ...fields }), { maxLength, size: 'max' });

export const anyPieces = fc.record({
  size: fc.constant([4, 4, 2]),
  barriers: some({ edge, kind: fc.constantFrom('wall', 'low-wall', 'window', 'door', 'ductway') }, 24),
  floors: some({ kind: fc.constantFrom('full', 'partial'), along: edge }, 12).map((floors) =>
    floors.map((floor) => ({ ...floor, at: [floor.at[0], floor.at[1], 2] })),
  ),
  ramps: some({ rises: edge }, 2),
  props: some({ kind: fc.constantFrom(...Object.keys(PROP_TIERS)), offset: fc.tuple(inches(-1, 1), inches(-1, 1)) }, 5),
});

/** Often on a grid line or a wall's face, where rays are hardest to get right. */
const awkward = (least, most) =>
  fc.oneof(
    fc.noBias(inches(least, most)),
    fc
      .tuple(fc.integer({ min: 0, max: Math.floor(most / 1.5) }), fc.constantFrom(0, 0, 0.125, -0.125))
      .map(([step, nudge]) => step * 1.5 + nudge),
  );

export const anyPoint = fc.record({ x: awkward(-5, 17), y: awkward(-5, 17), z: awkward(0, 7) });
export const anyModel = fc
  .noBias(fc.tuple(inches(0.5, SMALL - 0.5), inches(0.5, SMALL - 0.5)))
  .map(([x, y]) => model(x, y));

export const square = (x, y, facing = 0, width = 1, length = width) => ({
  shape: { kind: 'box', width, length, height: 1.25 },
  at: point(x, y),
  facing,
});

export const named = (bodies, traits = {}) => bodies.map((body, index) => ({ id: `body-${index}`, body, ...traits }));

export const roof = (...cubes) => cubes.map((at) => ({ at, kind: 'full' }));

/** Every way of getting about. */
export const NIMBLE = {
  areas: { rubble: 2, dangerous: 2 },
  vault: { upTo: 2, cost: 'height' },
  window: 1.5,
  ductway: 0,
  ladder: 1,
  climb: 2,
  leap: Infinity,
  drop: Infinity,
};

export const anyAreas = some({ kind: fc.constantFrom('rubble', 'dangerous') }, 6);
export const anyLadders = some({ edge }, 3);
