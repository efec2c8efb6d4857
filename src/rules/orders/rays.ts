// Line of fire and cover between two silhouettes. Answers are kept, since a route asks the same ones again and again.
import type { Body } from '../../battlefield/body';
import { derivedFrom, entryOf } from '../../battlefield/memo';
import type { Obstacle } from '../../battlefield/sight';
import {
  anyRayClear,
  type Cloud,
  nearLine,
  raysStoppedBy,
  type Screens,
  solidsNear,
} from '../../battlefield/sightlines';
import { outlinePoints } from '../../battlefield/silhouettes';
import type { Solid } from '../../battlefield/solids';
import type { Terrain } from '../../battlefield/terrain';

const TOUCHING_SCENERY = 0.1;
/** Of the 30 rays to a target. */
const RAYS_FOR_COVER = 10;
const MOST_KEPT = 100_000;

/** By one body's key and then the other's, since joining them for each question costs as much as a ray. */
class Answers {
  private readonly known = new Map<string, Map<string, boolean>>();
  private count = 0;

  of(one: string, other: string, work: () => boolean): boolean {
    if (this.count > MOST_KEPT) {
      this.known.clear();
      this.count = 0;
    }
    const answers = entryOf(this.known, one, () => new Map<string, boolean>());
    if (!answers.has(other)) this.count++;
    return entryOf(answers, other, work);
  }
}

const answersOn = derivedFrom((_: Terrain) => ({ open: new Answers(), screened: new Answers(), cover: new Answers() }));

const keyOf = derivedFrom(({ at, shape }: Body): string => {
  const radius = shape.kind === 'cylinder' ? shape.radius : 0;
  return `${at.x} ${at.y} ${at.z} ${Math.round(shape.height * 100)} ${Math.round(radius * 100)}`;
});

/** Whether one clear ray, cast either way, joins two silhouettes. */
export function areJoined(
  terrain: Terrain,
  [a, b]: [Body, Body],
  all: readonly Obstacle[],
  clouds: readonly Cloud[] = [],
): boolean {
  const { open, screened } = answersOn(terrain);
  const [one, other] = keyOf(a) < keyOf(b) ? [keyOf(a), keyOf(b)] : [keyOf(b), keyOf(a)];
  const looks = (from: Body, to: Body, screens: Screens): boolean =>
    anyRayClear(terrain, outlinePoints(from, to.at, 3, 3), outlinePoints(to, from.at, 5, 6), screens);
  const past = (screens: Screens): boolean => looks(a, b, screens) || looks(b, a, screens);
  // Terrain alone parts most pairs, and that answer outlasts every move of those between.
  if (!open.of(one, other, () => past({}))) return false;
  const obstacles = nearLine(all, a, b);
  const between = [
    ...obstacles.map(({ body }) => keyOf(body)),
    ...clouds.map(({ centre }) => `${centre.x} ${centre.y}`),
  ];
  return between.length === 0 || screened.of(one, `${other}|${between}`, () => past({ obstacles, clouds }));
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
  return answersOn(terrain).cover.of(keyOf(shooter), keyOf(target), () => {
    const touched = sheltersNear(terrain, target);
    if (touched.length === 0) return false;
    const marks = outlinePoints(target, shooter.at, 5, 6);

    return outlinePoints(shooter, target.at, 3, 3).every(
      (eye) => raysStoppedBy(terrain, touched, eye, marks) >= RAYS_FOR_COVER,
    );
  });
}
