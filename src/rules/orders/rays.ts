// Line of fire and cover between two silhouettes.
import { seeEachOther } from '../../battlefield/beams';
import type { Body } from '../../battlefield/body';
import type { Obstacle } from '../../battlefield/sight';
import { type Cloud, nearLine, raysStoppedBy, solidsNear } from '../../battlefield/sightlines';
import { outlineOf, outlinePoints } from '../../battlefield/silhouettes';
import type { Solid } from '../../battlefield/solids';
import type { Terrain } from '../../battlefield/terrain';

/** The points that a silhouette looks from, and those that it is seen at. */
export const SAMPLES = { eyes: { across: 3, up: 3 }, marks: { across: 5, up: 6 } };
const TOUCHING_SCENERY = 0.1;
/** Of the 30 rays to a target. */
const RAYS_FOR_COVER = 10;

/** What stands on the table besides its terrain. */
interface Between {
  all: readonly Obstacle[];
  /** The two models themselves. */
  apartFrom?: readonly (string | undefined)[];
  clouds?: readonly Cloud[];
}

/** Whether one clear ray, cast either way, joins two silhouettes. */
export function areJoined(terrain: Terrain, [a, b]: [Body, Body], { all, apartFrom, clouds }: Between): boolean {
  const obstacles = nearLine(all, a, b).filter(({ id }) => !apartFrom?.includes(id));
  return seeEachOther(terrain, [outlineOf(a, b.at), outlineOf(b, a.at)], SAMPLES, { obstacles, clouds });
}

/** The scenery beside a body. What it stands on is no cover. */
export function sheltersNear(terrain: Terrain, body: Body, gap = TOUCHING_SCENERY): Solid[] {
  return solidsNear(terrain, body, gap).filter(
    ({ piece, min, max }) =>
      piece !== 'floor' && piece !== 'walkway' && max.z > body.at.z + 0.05 && min.z < body.at.z + body.shape.height,
  );
}

/** Whether scenery that the target touches hides a third of it from the shooter's best point. */
export function isSheltered(terrain: Terrain, shooter: Body, target: Body): boolean {
  const touched = sheltersNear(terrain, target);
  if (touched.length === 0) return false;
  const marks = outlinePoints(target, shooter.at, SAMPLES.marks);
  return outlinePoints(shooter, target.at, SAMPLES.eyes).every(
    (eye) => raysStoppedBy(terrain, touched, eye, marks) >= RAYS_FOR_COVER,
  );
}
