// Base contact and distance, which both depend on the layers that two models are in.
import { headingVector } from '../../../battlefield/geometry/arcs';
import type { Body } from '../../../battlefield/geometry/body';
import { baseDistance } from '../../../battlefield/geometry/distance';
import { bodyFootprint, reachAlong } from '../../../battlefield/geometry/footprint';
import { acrossLowWall, type Side, sidesTouched, touching } from '../../../battlefield/movement/contact';
import type { Model, View } from '../state';
import { affecting, has, having } from './abilities';
import { bodyOf, onTable, sizeOf, terrainIn } from './models';

/** The widest gap between bases that touch, and the most that their heights may differ. */
const TOUCH = 0.05;
const STEP_UP = 1;
/** A low wall's thickness, with a gap on each side. */
const OVER_WALL = 0.4;
/** No two bases touch with their centres further apart than this. */
const NEAR = 3.3;

export function levelled(body: Body): Body {
  return { ...body, at: { ...body.at, z: 0 } };
}

/** Inches between the nearest base edges. Height counts only on the ground. */
export function distance(view: View, a: Model, b: Model): number {
  const [first, second] = [bodyOf(view, a), bodyOf(view, b)];
  return a.layer === 'ground' && b.layer === 'ground'
    ? baseDistance(first, second)
    : baseDistance(levelled(first), levelled(second));
}

export function isWithin(view: View, a: Model, b: Model, inches: number): boolean {
  const isFar = Math.abs(a.at.x - b.at.x) > inches + NEAR || Math.abs(a.at.y - b.at.y) > inches + NEAR;
  return !isFar && distance(view, a, b) <= inches + 1e-6;
}

export function nearestFirst(view: View, from: Model, models: readonly Model[]): Model[] {
  const gaps = new Map(models.map((model) => [model, Math.round(distance(view, from, model) * 100)]));
  return models.toSorted((a, b) => (gaps.get(a) ?? 0) - (gaps.get(b) ?? 0));
}

export function inB2B(view: View, a: Model, b: Model): boolean {
  if (a.id === b.id || Math.abs(a.at.x - b.at.x) > NEAR || Math.abs(a.at.y - b.at.y) > NEAR) return false;
  if (a.layer !== b.layer && a.swoopsOn !== b.id && b.swoopsOn !== a.id) return false;
  const [first, second] = [bodyOf(view, a), bodyOf(view, b)];
  if (a.layer !== 'ground' || b.layer !== 'ground') return touching(levelled(first), levelled(second), TOUCH);
  return (
    touching(first, second, TOUCH, STEP_UP) ||
    (touching(first, second, OVER_WALL, STEP_UP) && acrossLowWall(terrainIn(view), first, second, OVER_WALL))
  );
}

export function neighboursOf(view: View, model: Model): Model[] {
  return onTable(view).filter((other) => inB2B(view, model, other));
}

export function enemiesTouching(view: View, model: Model): Model[] {
  return neighboursOf(view, model).filter((other) => other.side !== model.side);
}

export function friendsTouching(view: View, model: Model): Model[] {
  return neighboursOf(view, model).filter((other) => other.side === model.side);
}

export function isEngaged(view: View, model: Model): boolean {
  return onTable(view).some((other) => other.side !== model.side && inB2B(view, model, other));
}

/** Whether a model could strike over this friend, if they stood right. */
export function canReachOver(view: View, model: Model, friend: Model): boolean {
  return has(view, model, 'reaches') && sizeOf(view, friend) <= sizeOf(view, model);
}

const SIDES_OF_BASE: readonly Side[] = ['front', 'right', 'back', 'left'];

/** The sides of a base that another stands on, as quarter turns from its front. Only one off a corner is on two. */
export function sidesMet(view: View, model: Model, other: Model): number[] {
  const [own, theirs] = [levelled(bodyOf(view, model)), levelled(bodyOf(view, other))];
  const touched = sidesTouched(own, theirs, OVER_WALL).map((side) => SIDES_OF_BASE.indexOf(side));
  const beyond = touched.filter((quarter) => {
    const [east, north] = headingVector(model.facing + 90 * quarter);
    const apart = (other.at.x - model.at.x) * east + (other.at.y - model.at.y) * north;
    return (
      apart >= reachAlong(bodyFootprint(own), east, north) + reachAlong(bodyFootprint(theirs), east, north) - TOUCH
    );
  });
  return beyond.length > 0 ? beyond : touched;
}

/** The enemies that a model is in Reach position against, each with the friend between them. */
export function reachedBy(view: View, model: Model): { enemy: Model; over: Model }[] {
  if (!has(view, model, 'reaches')) return [];
  return friendsTouching(view, model)
    .filter((friend) => canReachOver(view, model, friend))
    .flatMap((over) => {
      const opposite = sidesMet(view, over, model).map((quarter) => (quarter + 2) % 4);
      return enemiesTouching(view, over)
        .filter((enemy) => affecting(enemy, having(view, model, 'reaches')).length > 0)
        .filter(
          (enemy) => !inB2B(view, model, enemy) && sidesMet(view, over, enemy).some((side) => opposite.includes(side)),
        )
        .map((enemy) => ({ enemy, over }));
    });
}

export function isPlacedToFight(view: View, model: Model): boolean {
  return isEngaged(view, model) || reachedBy(view, model).length > 0;
}
