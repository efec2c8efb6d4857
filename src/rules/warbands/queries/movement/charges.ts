// Planning a Charge: square bases snap into contact, into Reach position, or over their prey.
import { minBy } from 'es-toolkit';
import type { Body } from '../../../../battlefield/geometry/body';
import { planDistance } from '../../../../battlefield/geometry/distance';
import type { Point } from '../../../../battlefield/geometry/grid';
import { contactSpots, reachSpots, routeToContact } from '../../../../battlefield/movement/contact';
import { LEEWAY } from '../../../../battlefield/movement/routes/routes';
import { lookUp } from '../../../../engine/lists';
import type { Model, View } from '../../state';
import { exemption, has, having } from '../abilities';
import { lateRefusal } from '../actions';
import { canReachOver, enemiesTouching, inB2B, isWithin, reachedBy } from '../contact';
import { bodyOf, enemiesOf, modelOf, onTable } from '../models';
import { actionsOf } from '../notes';
import { ruleName } from '../rules';
import { hasOpenSky, hiddenFrom } from '../sight';
import { type Allowance, allowanceOf } from './allowance';
import { courseOf } from './courses';
import { opensOnto } from './layers';
import { afterMove, type ModelMove, routeFor } from './moves';

export const STOPS = ['contact', 'reach', 'swoop'] as const;
type Stop = (typeof STOPS)[number];

interface ChargeRequest {
  stop: Stop;
  /** In place of its Charge allowance. */
  inches?: number;
  /** The place is the nearest to this point. */
  near?: Point;
  via?: readonly Point[];
}

/** How many places are tried before a Charge is given up, and how far one may be from a point that was asked for. */
const TRIES = 6;
const SNAP = 1.5;
/** A group spreads over the enemies this near to its target. Each charger on one makes it seem this much further. */
const FRONTAGE = 4;
const CROWDING = 1.5;
/** A Reach position is at most a friend's base short of contact. */
const REACH_SAVES = 2;

export function chargeRefusal(view: View, model: Model, enemy: Model): string | undefined {
  if (enemy.layer !== 'ground' && enemy.layer !== model.layer)
    return `${enemy.name} is ${ruleName(`state-${enemy.layer}`)}.`;
  if (inB2B(view, model, enemy)) return 'They are already in contact.';
  return hiddenFrom(view, enemy, { by: model, kind: 'melee' });
}

/** Whether a straight line would do. Only planning the Charge tells whether there is a way. */
export function isInChargeRange(view: View, model: Model, enemy: Model, inches: number): boolean {
  return isWithin(view, model, enemy, inches + (has(view, model, 'reaches') ? REACH_SAVES : 0.5));
}

/** The ability by which a model may Charge from the air without landing. */
export function swoopsBy(view: View, model: Model): string | undefined {
  return having(view, model, 'stance').find(({ ability }) => ability.stance.swoops)?.ability.id;
}

export function spotsFor(view: View, model: Model, target: Model, stop: Stop): Body[] {
  const body = bodyOf(view, target);
  if (stop === 'swoop') {
    const rule = model.layer === 'flying' && swoopsBy(view, model);
    const canSwoop =
      rule &&
      !exemption(view, target, rule) &&
      actionsOf(view, model.id).length === 0 &&
      !lateRefusal(view, model, 'fight');
    return canSwoop && target.layer === 'ground' && hasOpenSky(view, target)
      ? contactSpots(courseOf(view, model), body)
      : [];
  }
  const course = courseOf(view, model, target.layer);
  const friends = enemiesTouching(view, target).filter(
    (friend) => friend.id !== model.id && canReachOver(view, model, friend),
  );
  const spots =
    stop === 'contact'
      ? contactSpots(course, body, { overLowWall: true })
      : friends.flatMap((friend) => reachSpots(course, bodyOf(view, friend), body));
  return model.layer === target.layer ? spots : spots.filter(({ at }) => opensOnto(view, model.layer, at));
}

function arrives(view: View, step: ModelMove, target: Model): boolean {
  const then = afterMove(view, step);
  const charger = modelOf(then, step.model);
  if (step.route.cost > step.allowance.inches + LEEWAY) return false;
  return step.stop === 'reach'
    ? reachedBy(then, charger).some(({ enemy }) => enemy.id === target.id)
    : inB2B(then, charger, target);
}

export function chargeAt(
  view: View,
  model: Model,
  target: Model,
  { stop, inches, near, via }: ChargeRequest,
): ModelMove | undefined {
  const allowance: Allowance =
    inches === undefined ? allowanceOf(view, model, 'charge') : { base: inches, modifiers: [], inches };
  const budget = allowance.inches;
  const mode = { through: model.layer, layer: stop === 'swoop' ? model.layer : target.layer, allowance };
  const shared = { model: model.id, target: target.id, stop, ...mode };
  if (stop === 'contact' && !near && model.layer === target.layer && !has(view, model, 'shortcut')) {
    const options = { budget, limit: budget, via, overLowWall: true };
    const move = routeToContact(courseOf(view, model), bodyOf(view, target), options);
    return move && arrives(view, { ...shared, ...move }, target) ? { ...shared, ...move } : undefined;
  }
  const spots = spotsFor(view, model, target, stop).filter(
    ({ at }) => planDistance(model.at, at) <= budget + LEEWAY && (!near || planDistance(near, at) <= SNAP),
  );
  // The neatest places are listed first, and keep a little of that lead.
  const cost = (spot: Body): number =>
    planDistance(near ?? model.at, spot.at) + (spots.indexOf(spot) < 4 ? 0 : near ? 0.2 : 0.75);
  for (const end of spots.toSorted((a, b) => cost(a) - cost(b)).slice(0, TRIES)) {
    const way = routeFor(view, model, end, mode, via);
    if (way && arrives(view, { ...shared, ...way, end }, target)) return { ...shared, ...way, end };
  }
  return undefined;
}

function chargeable(view: View, model: Model, enemies: readonly Model[]): Model[] {
  const { inches } = allowanceOf(view, model, 'charge');
  return enemies.filter((enemy) => isInChargeRange(view, model, enemy, inches) && !chargeRefusal(view, model, enemy));
}

function firstCharge(view: View, model: Model, targets: readonly Model[]): ModelMove | undefined {
  for (const stop of STOPS)
    for (const target of targets) {
      const step = chargeAt(view, model, target, { stop });
      if (step) return step;
    }
  return undefined;
}

export function enemiesNear(view: View, model: Model, at: Point): Model[] {
  return enemiesOf(view, model)
    .filter((enemy) => planDistance(enemy.at, at) <= FRONTAGE)
    .toSorted((a, b) => planDistance(a.at, at) - planDistance(b.at, at));
}

/** The Charge that ends nearest to a point. */
export function chargeTo(view: View, model: Model, near: Point, via?: readonly Point[]): ModelMove | undefined {
  const targets = chargeable(view, model, enemiesNear(view, model, near)).slice(0, 3);
  const steps = STOPS.flatMap((stop) =>
    targets.flatMap((target) => chargeAt(view, model, target, { stop, near, via }) ?? []),
  );
  return minBy(steps, ({ end }) => Math.round(planDistance(end.at, near) * 20));
}

/** The nearest go first. Each takes the closest enemy round the target that is not yet crowded. */
export function planGroupCharge(
  view: View,
  models: readonly Model[],
  target: Model,
  places: Readonly<Record<string, Point>> = {},
): ModelMove[] {
  const steps: ModelMove[] = [];
  let now: View = { setup: view.setup, state: view.state };
  const isPlaced = ({ id }: Model): boolean => Object.hasOwn(places, id);
  const gap = (model: Model): number => (isPlaced(model) ? 0 : Math.round(planDistance(model.at, target.at) * 100));
  const line = onTable(view, target.side).filter((enemy) => isWithin(view, target, enemy, FRONTAGE));
  for (const model of models.toSorted((a, b) => gap(a) - gap(b))) {
    const lead = (enemy: Model): number => (enemy.id !== target.id ? 0 : steps.length === 0 ? 100 : 1);
    const seeming = (enemy: Model): number =>
      planDistance(model.at, enemy.at) +
      CROWDING * steps.filter((step) => step.target === enemy.id).length -
      lead(enemy);
    const targets = chargeable(now, model, line).toSorted((a, b) => seeming(a) - seeming(b));
    const place = lookUp(places, model.id);
    const step = place ? chargeTo(now, model, place) : firstCharge(now, model, targets);
    if (!step) continue;
    steps.push(step);
    now = afterMove(now, step);
  }
  return steps;
}
