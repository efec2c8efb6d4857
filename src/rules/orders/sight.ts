// Who sees whom during an Order, in which an active trooper counts as being at every point of its path.
import { inArc } from '../../battlefield/arcs';
import { type Body, baseRadius } from '../../battlefield/body';
import { baseDistance, pointDistance } from '../../battlefield/distance';
import { type Point, roundInches } from '../../battlefield/grid';
import type { Obstacle } from '../../battlefield/sight';
import type { Cloud } from '../../battlefield/sightlines';
import { perModel, perState } from '../../engine/memory';
import { bodyOf, lowered, onTable, opponentsOf, skillsOf, strongest, touches, uprightBody } from './models';
import { areJoined, isSheltered } from './rays';
import type { Model, Smoke, View } from './state';
import { fittingsIn, terrainIn } from './table';

export const ZONE_OF_CONTROL = 8;
export const CIRCLE_RADIUS = 2.36;
export const FRONT_ARC = 180;
const STEP = 0.25;
const ATTACKS = ['shoot', 'strike', 'assault', 'hack', 'intuitive', 'speculative', 'guided'];

/** A pair of places from which one model could see another. */
export interface Line {
  from: Body;
  to: Body;
  /** Only smoke is in the way. */
  smoke: boolean;
}

export function pointsOn(path: readonly Point[]): Point[] {
  const points = path.slice(0, 1);
  for (const [at, to] of path.slice(1).entries()) {
    const from = path[at] ?? to;
    const steps = Math.ceil(pointDistance(from, to) / STEP - 1e-9);
    for (let step = 1; step <= steps; step++) {
      const along = (axis: keyof Point): number => roundInches(from[axis] + ((to[axis] - from[axis]) * step) / steps);
      points.push({ x: along('x'), y: along('y'), z: along('z') });
    }
  }
  return points;
}

/** Every place where it counts as being, earliest first. */
export const stationsOf = perModel((view: View, model: Model): Body[] => {
  const trails = view.state.order?.trails.filter((trail) => trail.model === model.id) ?? [];
  if (trails.length === 0) return [bodyOf(model)];
  const upright = uprightBody(model);
  return trails.flatMap(({ path, prone }) =>
    pointsOn(path).map((at) => ({ ...(prone ? lowered(upright) : upright), at })),
  );
});

export function hasMoved({ state }: View, model: Model): boolean {
  return state.order?.trails.some((trail) => trail.model === model.id) ?? false;
}

export function isActive({ state }: View, model: Model): boolean {
  return model.side === state.turn.side;
}

/** Standing figures, shut doors and consoles. */
export const blockersIn = perState((view: View): Obstacle[] => [
  ...fittingsIn(view),
  ...onTable(view)
    .filter((model) => !model.marker && !model.prone && model.kind === 'trooper')
    .map((model) => ({ id: model.id, body: bodyOf(model) })),
]);

export function cloudAt(centre: Point): Cloud {
  return { id: 'smoke', centre, radius: CIRCLE_RADIUS, column: true };
}

export function isBlindedBy(view: View, model: Model, smoke: Pick<Smoke, 'reflective'>): boolean {
  return smoke.reflective || !skillsOf(view, model).some((skill) => skill.seesThroughSmoke);
}

/** Judges lines between a viewer and one other thing, whichever way the viewer faces. */
export function lookoutOf(view: View, viewer: Model, other?: string): (from: Body, to: Body) => Line | undefined {
  const terrain = terrainIn(view);
  const blockers = { all: blockersIn(view), apartFrom: [viewer.id, other] };
  const clouds = view.state.smoke.filter((smoke) => isBlindedBy(view, viewer, smoke)).map(({ at }) => cloudAt(at));
  return (from, to) =>
    areJoined(terrain, [from, to], blockers)
      ? { from, to, smoke: clouds.length > 0 && !areJoined(terrain, [from, to], { clouds, ...blockers }) }
      : undefined;
}

export function withinZone(a: Body, b: Body): boolean {
  const across = Math.sqrt((a.at.x - b.at.x) ** 2 + (a.at.y - b.at.y) ** 2) - baseRadius(a.shape) - baseRadius(b.shape);
  const apart = Math.max(a.at.z - b.at.z - b.shape.height, b.at.z - a.at.z - a.shape.height);
  return Math.max(across, apart) <= ZONE_OF_CONTROL + 1e-6;
}

export function inZone(view: View, a: Model, b: Model): boolean {
  return stationsOf(view, a).some((from) => stationsOf(view, b).some((to) => withinZone(from, to)));
}

/** The Sixth Sense that works against this enemy. */
export function senseOf(view: View, model: Model, enemy: Model): string | undefined {
  const sense = strongest(view, model, 'senses');
  return sense && (sense.value > ZONE_OF_CONTROL || inZone(view, model, enemy)) ? sense.rule : undefined;
}

export function isAttacking(
  { state }: View,
  attacker: Model,
  victim: Model,
  actions: readonly string[] = ATTACKS,
): boolean {
  return (state.order?.declarations ?? []).some(
    ({ model, action, target, split = [] }) =>
      model === attacker.id &&
      actions.includes(action) &&
      [target, ...split.map((each) => each.target)].includes(victim.id),
  );
}

export function seesAllRound(view: View, model: Model): boolean {
  return model.marker !== null || hasMoved(view, model) || (view.state.order?.concealed.includes(model.id) ?? false);
}

/** Those it was Engaged with when the Order began, who are then all that it can see. */
function heldBy(view: View, model: Model): Model[] {
  if (hasMoved(view, model)) return [];
  const body = bodyOf(model);
  return opponentsOf(view, model).filter((enemy) => touches(body, stationsOf(view, enemy)[0] ?? body));
}

const linesBetween = perModel(
  (view: View, { viewer, target }: { id: string; viewer: Model; target: Model }): Line[] => {
    const holders = heldBy(view, viewer);
    if (holders.length > 0 && !holders.some(({ id }) => id === target.id)) return [];
    const isAlert =
      seesAllRound(view, viewer) || (isAttacking(view, target, viewer) && !!senseOf(view, viewer, target));
    const look = lookoutOf(view, viewer, target.id);
    return stationsOf(view, viewer).flatMap((from) =>
      stationsOf(view, target).flatMap((to) => ((isAlert || inArc(from, FRONT_ARC, to)) && look(from, to)) || []),
    );
  },
);

/** Every line from a viewer to a target, those that only smoke blocks included. */
export function linesOf(view: View, viewer: Model, target: Model): Line[] {
  return linesBetween(view, { id: `${viewer.id} ${target.id}`, viewer, target });
}

export function clearLinesOf(view: View, viewer: Model, target: Model): Line[] {
  return linesOf(view, viewer, target).filter(({ smoke }) => !smoke);
}

export function sees(view: View, viewer: Model, target: Model): boolean {
  return linesOf(view, viewer, target).some(({ smoke }) => !smoke);
}

/** It cannot see this enemy, but can answer the shot that comes out of the smoke. */
export function isShotThroughSmoke(view: View, model: Model, shooter: Model): boolean {
  return (
    isAttacking(view, shooter, model, ['shoot']) &&
    linesOf(view, model, shooter).length > 0 &&
    !sees(view, model, shooter)
  );
}

export function hasCover(view: View, { from, to }: Pick<Line, 'from' | 'to'>, target: Model): boolean {
  const liesAbove =
    target.kind === 'trooper' && to.shape.height < uprightBody(target).shape.height && to.at.z > from.at.z + 1;
  return liesAbove || isSheltered(terrainIn(view), from, to);
}

export function lengthOf({ from, to }: Pick<Line, 'from' | 'to'>): number {
  return baseDistance(from, to);
}
