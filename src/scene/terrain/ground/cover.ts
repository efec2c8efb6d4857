import type { Cube } from '../../../battlefield/geometry/grid';
import type { Battlefield, Ground } from '../../../battlefield/terrain/format';
import type { Terrain } from '../../../battlefield/terrain/terrain';
import { FRAME, OAK, SCHEMES } from '../palette';

export type GroundPatch = Ground['patches'][number];
export type GroundCover = Ground['base'] | GroundPatch['paint'];

export const WATER = '#5b9399';

export function groundOf(battlefield: Battlefield): Ground {
  return battlefield.ground ?? { base: 'sand', patches: [] };
}

/** The paint that lies uppermost in a stack. */
export function groundAt(battlefield: Battlefield, { col, row }: Cube): GroundCover {
  const { base, patches } = groundOf(battlefield);
  const holds = ({ from, to }: GroundPatch): boolean =>
    (col - from[0]) * (col - to[0]) <= 0 && (row - from[1]) * (row - to[1]) <= 0;
  return patches.findLast(holds)?.paint ?? base;
}

/** Past this many cubes of ground, tufts and pebbles would cost more than the buildings. */
const MOST_LITTERED = 400;

export function isLittered({ cols, rows }: Terrain): boolean {
  return cols * rows <= MOST_LITTERED;
}

export function isCountry(battlefield: Battlefield): boolean {
  return ['meadow', 'heath'].includes(groundOf(battlefield).base);
}

/** The colour of the legs and girders under floors, which belong to no wall and so have no paint of their own. */
export function framingOf(battlefield: Battlefield): string {
  const { base } = groundOf(battlefield);
  return base === 'heath' ? OAK : base === 'plaza' ? SCHEMES.pearl.frame : FRAME;
}
