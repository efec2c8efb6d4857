// Where a Charge goes for each roll of its die.

import { type Body, baseRadius } from '../../../../battlefield/geometry/body';
import { bearing, type Point, roundInches } from '../../../../battlefield/geometry/grid';
import { routeToAny, routeToContact } from '../../../../battlefield/movement/contact';
import { cutRoute, type Move } from '../../../../battlefield/movement/routes/routes';
import { standRefusal } from '../../../../battlefield/placement/standing';
import type { Answer } from '../../../../engine/choices';
import { perModel } from '../../../../kit/memory';
import type { Model, View } from '../../state';
import type { Check } from '../checks';
import { abilityWith, bodyOf, distanceBetween, statsOf, threatsTo } from '../models';
import { courseOf, movedTo, planFor } from './routes';

export const CHARGE_ROLLS = [1, 2, 3] as const;

/** How much farther than its best roll a way round is still looked for. */
const DETOUR = 8;

export function longestCharge(view: View, fighter: Model): number {
  return statsOf(view, fighter).m + 3;
}

/** The two places where a base touches both of two others. */
function touchingBoth(mover: Body, a: Body, b: Body): Point[] {
  const [toA, toB] = [a, b].map(({ shape }) => baseRadius(shape) + baseRadius(mover.shape) + 0.015) as [number, number];
  const [east, north] = [b.at.x - a.at.x, b.at.y - a.at.y];
  const apart = Math.sqrt(east * east + north * north);
  const along = (toA * toA - toB * toB + apart * apart) / (2 * apart);
  if (Math.abs(a.at.z - b.at.z) > 0.01 || !(along <= toA)) return [];
  const aside = Math.sqrt(toA * toA - along * along);
  return [aside, -aside].map((side) => ({
    x: roundInches(a.at.x + (east * along - north * side) / apart),
    y: roundInches(a.at.y + (north * along + east * side) / apart),
    z: a.at.z,
  }));
}

/** The other enemies that stand near enough to the target for one base to touch both. */
export function companionsOf(view: View, fighter: Model, target: Model): Model[] {
  const width = 2 * baseRadius(bodyOf(view, fighter).shape);
  return threatsTo(view, fighter).filter(
    (other) => other.id !== target.id && distanceBetween(view, target, other) < width,
  );
}

interface Approach {
  id: string;
  fighter: Model;
  target: Model;
  also: Model | undefined;
  via: Point[] | undefined;
}

const approaches = perModel((view: View, { fighter, target, also, via }: Approach): { move: Move | undefined } => {
  const course = courseOf(view, fighter, { nears: also ? [target.id, also.id] : [target.id] });
  const options = { via, budget: longestCharge(view, fighter), limit: longestCharge(view, fighter) + DETOUR };
  if (!also) return { move: routeToContact(course, bodyOf(view, target), { ...options, overLowWall: true }) };
  const ends = touchingBoth(course.mover, bodyOf(view, target), bodyOf(view, also))
    .filter((at) => !standRefusal(course, at))
    .map((at) => ({ ...course.mover, at }));
  return { move: ends.length > 0 ? routeToAny(course, ends, options) : undefined };
});

/** The shortest way into contact with the target, and with a second enemy if one is named. */
export function approachTo(view: View, { fighter, target, also, via }: Omit<Approach, 'id'>): Move | undefined {
  const id = `${fighter.id} ${target.id} ${also?.id} ${JSON.stringify(via)}`;
  return approaches(view, { id, fighter, target, also, via }).move;
}

/** The whole way that an answer asks for, whatever the die will say. */
export function chargeRoute(view: View, fighter: Model, answer: Answer): Move | undefined {
  const [target, also] = [answer.target, answer.rows?.also].map((id) => view.state.fighters[id ?? '']);
  if (target) return approachTo(view, { fighter, target, also, via: answer.via });
  const plan = planFor(courseOf(view, fighter), answer, longestCharge(view, fighter));
  return plan.ok ? plan : undefined;
}

export interface ChargeMove extends Move {
  facing: number;
  arrives: boolean;
}

/** How far it gets along the whole way on this roll. Short of its target, it keeps 1" from every enemy. */
export function chargeMoveOf(
  view: View,
  fighter: Model,
  { answer, whole }: { answer: Answer; whole: Move },
  roll: number,
): ChargeMove {
  const inches = statsOf(view, fighter).m + roll;
  const arrives = whole.route.cost <= inches + 0.005;
  const move = arrives ? whole : cutRoute(courseOf(view, fighter), whole.route, inches);
  const [target, also] = [answer.target, answer.rows?.also].map((id) => view.state.fighters[id ?? '']);
  const between = target && {
    x: (target.at.x + (also ?? target).at.x) / 2,
    y: (target.at.y + (also ?? target).at.y) / 2,
  };
  const facing = answer.facing ?? (between && bearing(move.end.at, between));
  return { ...move, arrives, facing: movedTo(view, fighter, move.end.at, facing).facing };
}

/** What the fighter must pass before it may Charge the enemies that an answer names. */
export function deterrentOf(view: View, fighter: Model, { target, rows }: Answer): Check | undefined {
  return [target, rows?.also]
    .flatMap((id) => view.state.fighters[id ?? ''] ?? [])
    .map((enemy) => abilityWith(view, enemy, 'deters')?.deters?.(view, fighter))
    .find(Boolean);
}
