// Who sees whom during an Order.

import { inArc } from '../../../../battlefield/geometry/arcs';
import { type Body, baseRadius } from '../../../../battlefield/geometry/body';
import { baseDistance } from '../../../../battlefield/geometry/distance';
import type { Point } from '../../../../battlefield/geometry/grid';
import { derivedFrom, entryOf } from '../../../../battlefield/memo';
import type { Cloud } from '../../../../battlefield/sight/sightlines';
import { perModel } from '../../../../kit/memory';
import type { Declarable } from '../../actions/action';
import type { Model, View } from '../../state';
import { declarableOf } from '../abilities';
import { bodyOf, exemptionOf, opponentsOf, strongest, touches, uprightBody } from '../models';
import { hasMoved, positionsOf } from '../movement/positions';
import { terrainIn } from '../table';
import { type SightBlockers, sightBlockersIn } from './blockers';
import { areJoined, isSheltered, pairsToTry } from './rays';

const ZONE_OF_CONTROL = 8;
export const CIRCLE_RADIUS = 2.36;
export const FRONT_ARC = 180;

/** A pair of places from which one model could see another. */
export interface SightLine {
  from: Body;
  to: Body;
  /** Only smoke is in the way. */
  smoke: boolean;
}

export function cloudAt(centre: Point): Cloud {
  return { id: 'smoke', centre, radius: CIRCLE_RADIUS, column: true };
}

export function isBlindedBy(view: View, model: Model, smoke: { reflective?: boolean }): boolean {
  return smoke.reflective || !exemptionOf(view, model, 'smoke');
}

/** Judges lines between a viewer and one other thing, whichever way the viewer faces. */
export function lookoutOf(view: View, viewer: Model, other?: string): (from: Body, to: Body) => SightLine | undefined {
  const { terrain, blockers: all, smoke } = sightBlockersIn(view);
  const blockers = { all, apartFrom: [viewer.id, other] };
  const clouds = smoke.filter((each) => isBlindedBy(view, viewer, each)).map(({ at }) => cloudAt(at));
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
  const others = positionsOf(view, b);
  return positionsOf(view, a).some((from) => others.some((to) => withinZone(from, to)));
}

/** The Sixth Sense that works against this enemy. */
export function senseOf(view: View, model: Model, enemy: Model): string | undefined {
  const sense = strongest(view, model, 'senses');
  return sense && (sense.value > ZONE_OF_CONTROL || inZone(view, model, enemy)) ? sense.rule : undefined;
}

export function isAttacking({ state }: View, attacker: Model, victim: Model, kind?: Declarable['attack']): boolean {
  return (state.order?.declarations ?? []).some(
    ({ model, action, target, split = [] }) =>
      model === attacker.id &&
      (kind ? declarableOf(action)?.attack === kind : declarableOf(action)?.attack) &&
      [target, ...split.map((each) => each.target)].includes(victim.id),
  );
}

export function seesAllRound(view: View, model: Model): boolean {
  return model.marker !== null || hasMoved(view, model) || (view.state.order?.concealed.includes(model.id) ?? false);
}

/** Those it was Engaged with when the Order began, who are then all that it can see. */
const heldBy = perModel((view: View, model: Model): Model[] => {
  if (hasMoved(view, model)) return [];
  const body = bodyOf(model);
  return opponentsOf(view, model).filter((enemy) => touches(body, positionsOf(view, enemy)[0] ?? body));
});

/** The lines from one list of positions to others, for a viewer that sees only ahead and for one that sees all round. */
type Found = Record<'ahead' | 'allRound', Map<readonly Body[], SightLine[]>>;

const linesFound = derivedFrom((_: SightBlockers) => new Map<readonly Body[], Found>());
/** A marker's hovered routes change no blocker, and would pile up. */
const MOST_KEPT = 400;

function foundFrom(view: View, eyes: readonly Body[]): Found {
  const known = linesFound(sightBlockersIn(view));
  const found = entryOf(known, eyes, () => ({ ahead: new Map(), allRound: new Map() }));
  if (Math.max(known.size, found.ahead.size, found.allRound.size) > MOST_KEPT) known.clear();
  return found;
}

/** Every line from a viewer to a target, those that only smoke blocks included. */
export function linesOf(view: View, viewer: Model, target: Model): readonly SightLine[] {
  const holders = heldBy(view, viewer);
  if (holders.length > 0 && !holders.some(({ id }) => id === target.id)) return [];
  const isAlert = seesAllRound(view, viewer) || (isAttacking(view, target, viewer) && !!senseOf(view, viewer, target));
  const eyes = positionsOf(view, viewer);
  const marks = positionsOf(view, target);
  return entryOf(foundFrom(view, eyes)[isAlert ? 'allRound' : 'ahead'], marks, () => {
    const look = lookoutOf(view, viewer, target.id);
    const lines: SightLine[] = [];
    for (const [from, to] of pairsToTry(terrainIn(view), eyes, marks)) {
      const line = (isAlert || inArc(from, FRONT_ARC, to)) && look(from, to);
      if (line) lines.push(line);
    }
    return lines;
  });
}

export function clearLinesOf(view: View, viewer: Model, target: Model): SightLine[] {
  return linesOf(view, viewer, target).filter(({ smoke }) => !smoke);
}

export function sees(view: View, viewer: Model, target: Model): boolean {
  return linesOf(view, viewer, target).some(({ smoke }) => !smoke);
}

/** It cannot see this enemy, but can answer the shot that comes out of the smoke. */
export function isShotThroughSmoke(view: View, model: Model, shooter: Model): boolean {
  return (
    isAttacking(view, shooter, model, 'shot') && linesOf(view, model, shooter).length > 0 && !sees(view, model, shooter)
  );
}

export function hasCover(view: View, { from, to }: Pick<SightLine, 'from' | 'to'>, target: Model): boolean {
  const liesAbove =
    target.kind === 'trooper' && to.shape.height < uprightBody(target).shape.height && to.at.z > from.at.z + 1;
  return liesAbove || isSheltered(terrainIn(view), from, to);
}

export function lengthOf({ from, to }: Pick<SightLine, 'from' | 'to'>): number {
  return baseDistance(from, to);
}
