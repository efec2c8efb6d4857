// Line of fire and cover between two silhouettes. Answers are kept, since a route asks the same ones again and again.
import { seeEachOther } from '../../battlefield/beams';
import type { Body } from '../../battlefield/body';
import { derivedFrom, entryOf } from '../../battlefield/memo';
import type { Obstacle } from '../../battlefield/sight';
import { type Cloud, nearLine, raysStoppedBy, type Screens, solidsNear } from '../../battlefield/sightlines';
import { outlineOf, outlinePoints } from '../../battlefield/silhouettes';
import type { Solid } from '../../battlefield/solids';
import type { Terrain } from '../../battlefield/terrain';

/** The points that a silhouette looks from, and those that it is seen at. */
export const SAMPLES = { eyes: { across: 3, up: 3 }, marks: { across: 5, up: 6 } };
const TOUCHING_SCENERY = 0.1;
/** Of the 30 rays to a target. */
const RAYS_FOR_COVER = 10;
const MOST_KEPT = 100_000;

/** What stands on the table besides its terrain. */
interface Between {
  all: readonly Obstacle[];
  /** The two models themselves. */
  apartFrom?: readonly (string | undefined)[];
  clouds?: readonly Cloud[];
}

/** By one body's key and then the other's, since joining them for each question costs as much as a ray. */
class Answers {
  private readonly known = new Map<string, Map<string, boolean>>();
  private count = 0;

  of(one: string, other: string, work: () => boolean): boolean {
    if (this.count > MOST_KEPT) this.forget();
    const answers = entryOf(this.known, one, () => new Map<string, boolean>());
    if (!answers.has(other)) this.count++;
    return entryOf(answers, other, work);
  }

  forget(): void {
    this.known.clear();
    this.count = 0;
  }
}

const answersOn = derivedFrom((_: Terrain) => ({ open: new Answers(), cover: new Answers() }));

/** For the benchmark, which must not be given an answer that was worked out before. */
export function forgetRays(terrain: Terrain): void {
  for (const answers of Object.values(answersOn(terrain))) answers.forget();
}

const keyOf = derivedFrom(({ at, shape }: Body): string => {
  const radius = shape.kind === 'cylinder' ? shape.radius : 0;
  return `${at.x} ${at.y} ${at.z} ${Math.round(shape.height * 100)} ${Math.round(radius * 100)}`;
});

/** Whether one clear ray, cast either way, joins two silhouettes. */
export function areJoined(terrain: Terrain, [a, b]: [Body, Body], { all, apartFrom, clouds = [] }: Between): boolean {
  const { open } = answersOn(terrain);
  const past = (screens: Screens): boolean =>
    seeEachOther(terrain, [outlineOf(a, b.at), outlineOf(b, a.at)], SAMPLES, screens);
  // Terrain alone parts most pairs, and that answer outlasts every move of those between.
  if (!open.of(keyOf(a), keyOf(b), () => past({}))) return false;
  const obstacles = nearLine(all, a, b).filter(({ id }) => !apartFrom?.includes(id));
  if (obstacles.length + clouds.length === 0) return true;
  return past({ obstacles, clouds });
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
    const marks = outlinePoints(target, shooter.at, SAMPLES.marks);

    return outlinePoints(shooter, target.at, SAMPLES.eyes).every(
      (eye) => raysStoppedBy(terrain, touched, eye, marks) >= RAYS_FOR_COVER,
    );
  });
}
