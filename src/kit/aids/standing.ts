import type { Body } from '../../battlefield/geometry/body';
import type { Point } from '../../battlefield/geometry/grid';
import { courseFor } from '../../battlefield/movement/course';
import { nearestStand } from '../../battlefield/placement/standing';
import type { Battlefield } from '../../battlefield/terrain/format';
import { terrainOf } from '../../battlefield/terrain/terrain';
import type { Piece } from '../../display/pieces';

export const NO_FIT = 'Its base does not fit there.';

/** A piece at the nearest place to a point where its base fits, whatever the rules say. */
export function standingNear(
  { battlefield, pieces }: { battlefield: Battlefield; pieces: readonly Piece[] },
  piece: Piece,
  { at, facing }: { at: Point; facing: number },
): Body | undefined {
  const others = pieces.filter((other) => other !== piece);
  return nearestStand(courseFor(terrainOf(battlefield), piece.body, {}, others), at, { facing });
}
