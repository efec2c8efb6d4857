// Line of fire and cover between two silhouettes.

import type { Body } from '../../../../battlefield/geometry/body';
import { derivedFrom } from '../../../../battlefield/memo';
import { seeEachOther } from '../../../../battlefield/sight/beams';
import { sealedOff } from '../../../../battlefield/sight/occlusion';
import type { Obstacle } from '../../../../battlefield/sight/sight';
import { type Cloud, nearLine, raysStoppedBy, solidsNear } from '../../../../battlefield/sight/sightlines';
import { boundsOfOutlines, outlineOf, outlinePoints } from '../../../../battlefield/sight/silhouettes';
import type { Bounds } from '../../../../battlefield/terrain/pieces';
import type { Solid } from '../../../../battlefield/terrain/solids';
import type { Terrain } from '../../../../battlefield/terrain/terrain';

/** The points that a silhouette looks from, and those that it is seen at. */
export const SAMPLES = { eyes: { across: 3, up: 3 }, marks: { across: 5, up: 6 } };
export const TOUCHING_SCENERY = 0.1;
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

/** Positions are ruled out this many at a time: two inches of a path. */
const STRETCH = 8;

const stretchesOf = derivedFrom((positions: readonly Body[]): Bounds[] =>
  Array.from({ length: Math.ceil(positions.length / STRETCH) }, (_, stretch) =>
    boundsOfOutlines(positions.slice(stretch * STRETCH, (stretch + 1) * STRETCH)),
  ),
);

/** Each eye with each mark, but for stretches that a wall or floor plainly parts. */
export function pairsToTry(terrain: Terrain, eyes: readonly Body[], marks: readonly Body[]): [Body, Body][] {
  const pairs: [Body, Body][] = [];
  stretchesOf(eyes).forEach((near, stretch) => {
    const isOpen = stretchesOf(marks).map((far) => !sealedOff(terrain, near, far));
    const open = marks.filter((_, index) => isOpen[Math.floor(index / STRETCH)]);
    for (const from of eyes.slice(stretch * STRETCH, (stretch + 1) * STRETCH))
      for (const to of open) pairs.push([from, to]);
  });
  return pairs;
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
