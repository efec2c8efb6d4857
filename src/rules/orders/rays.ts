// Line of fire and cover between two silhouettes. Answers are kept, since a route asks the same ones again and again.
import type { Body } from '../../battlefield/body';
import type { Obstacle } from '../../battlefield/sight';
import { anyRayClear, type Cloud, nearLine, raysStoppedBy, solidsNear } from '../../battlefield/sightlines';
import { outlinePoints } from '../../battlefield/silhouettes';
import type { Solid } from '../../battlefield/solids';
import type { Terrain } from '../../battlefield/terrain';

const TOUCHING_SCENERY = 0.1;
/** Of the 30 rays to a target. */
const RAYS_FOR_COVER = 10;
const MOST_KEPT = 40_000;

const kept = new WeakMap<Terrain, Map<string, boolean>>();

function remember(terrain: Terrain, key: string, work: () => boolean): boolean {
  const answers = kept.get(terrain) ?? new Map<string, boolean>();
  if (answers.size > MOST_KEPT) answers.clear();
  const answer = answers.get(key) ?? work();
  kept.set(terrain, answers.set(key, answer));
  return answer;
}

const keys = new WeakMap<Body, string>();

function keyOf(body: Body): string {
  const { at, shape } = body;
  const key =
    keys.get(body) ??
    `${at.x} ${at.y} ${at.z} ${shape.height.toFixed(2)} ${shape.kind === 'cylinder' ? shape.radius.toFixed(2) : ''}`;
  keys.set(body, key);
  return key;
}

/** Whether one clear ray, cast either way, joins two silhouettes. */
export function areJoined(
  terrain: Terrain,
  [a, b]: [Body, Body],
  all: readonly Obstacle[],
  clouds: readonly Cloud[] = [],
): boolean {
  const obstacles = nearLine(all, a, b);
  const between = [
    ...obstacles.map(({ body }) => keyOf(body)),
    ...clouds.map(({ centre }) => `${centre.x} ${centre.y}`),
  ];
  const looks = (from: Body, to: Body): boolean =>
    anyRayClear(terrain, outlinePoints(from, to.at, 3, 3), outlinePoints(to, from.at, 5, 6), { obstacles, clouds });
  return remember(terrain, `${[keyOf(a), keyOf(b)].sort()}|${between}`, () => looks(a, b) || looks(b, a));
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
  return remember(terrain, `${keyOf(shooter)}>${keyOf(target)}`, () => {
    const touched = sheltersNear(terrain, target);
    if (touched.length === 0) return false;
    const marks = outlinePoints(target, shooter.at, 5, 6);

    return outlinePoints(shooter, target.at, 3, 3).every(
      (eye) => raysStoppedBy(terrain, touched, eye, marks) >= RAYS_FOR_COVER,
    );
  });
}
