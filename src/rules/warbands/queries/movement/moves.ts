// Planning a Move or a Run, for one model or for several in formation.

import type { Body } from '../../../../battlefield/geometry/body';
import { planDistance } from '../../../../battlefield/geometry/distance';
import type { Point } from '../../../../battlefield/geometry/grid';
import { contactSpots, touching } from '../../../../battlefield/movement/contact';
import { formationMove } from '../../../../battlefield/movement/formations';
import { snapClick } from '../../../../battlefield/movement/moves';
import { routeTo } from '../../../../battlefield/movement/routes/route-planner';
import { LEEWAY, type Move, type Route } from '../../../../battlefield/movement/routes/routes';
import { standRefusal } from '../../../../battlefield/placement/standing';
import type { Answer } from '../../../../engine/choices';
import { having } from '../../abilities';
import { groundOf, landingNear, wouldBeEngaged } from '../../procedures/movement/layers';
import { fallDamage } from '../../procedures/movement/travel';
import { LAYERS, type Layer, type Model, type View } from '../../state';
import { armyOf, bodyOf, enemiesOf, idsOf, modelOf, supposing, terrainIn } from '../models';
import type { Allowance } from './allowance';
import { courseOf, gaitOf, hindrancesOf } from './courses';

/** One model's part of a move or Charge. */
export interface Step extends Move {
  model: string;
  /** The layer that it travels in, and the one that it ends in. */
  through: Layer;
  layer: Layer;
  allowance: Allowance;
  /** The ability whose shortcut it takes. */
  shortcut?: string;
  /** The enemy that it closes with, and how. */
  target?: string;
  stop?: 'contact' | 'reach' | 'swoop';
}

export type Going = Pick<Step, 'through' | 'layer' | 'allowance'>;

export interface Plan {
  steps: Step[];
  refusal?: string;
  /** The way there, where that is too long. */
  beyond?: Route;
  /** The place, where there is no way to it at all. */
  cutOff?: Point;
}

/** A click this near to a place beside a friend means that place. */
const CLOSE_RANKS = 0.35;
const LANDING_SNAP = 1.5;

export function inchesText(length: number): string {
  return `${Number(length.toFixed(1))}"`;
}

/** The cheapest way to a place that is within the allowance, or else some way that is not. */
export function wayTo(
  view: View,
  model: Model,
  end: Body,
  going: Going,
  via?: readonly Point[],
): { route: Route; shortcut?: string } | undefined {
  const budget = going.allowance.inches;
  if (planDistance(model.at, end.at) > budget * 1.5 + 3) return undefined;
  const walk = routeTo(courseOf(view, model, going.through), end.at, { via, budget, limit: budget + 3 });
  const route = walk && { ...walk, to: end.at };
  for (const b of going.through === 'ground' && !via?.length ? having(view, model, 'shortcut') : []) {
    const short = planDistance(model.at, end.at) <= budget + LEEWAY ? b.ability.shortcut(b, end) : undefined;
    const isNoWorse =
      !route || route.cost >= (short?.cost ?? 0) - LEEWAY || route.legs.some(({ kind }) => kind === 'drop');
    if (short && short.cost <= budget + LEEWAY && isNoWorse) return { route: short, shortcut: b.ability.id };
  }
  return route && { route };
}

function besideFriend(view: View, model: Model, body: Body): Body | undefined {
  const course = courseOf(view, model, 'ground', 'wary');
  return armyOf(view, model.side)
    .filter(
      (friend) =>
        friend.id !== model.id && friend.layer === 'ground' && touching(bodyOf(view, friend), body, CLOSE_RANKS),
    )
    .flatMap((friend) => contactSpots(course, bodyOf(view, friend)))
    .filter((spot) => planDistance(spot.at, body.at) <= CLOSE_RANKS)
    .map((spot) => ({ ...spot, facing: isSquareWith(spot, body) ? body.facing : spot.facing }))
    .find((spot) => isSquareWith(spot, body));
}

/** Whether a base that is turned as another is covers the same ground. */
function isSquareWith({ shape, facing }: Body, other: Body): boolean {
  const symmetry = shape.kind === 'box' && shape.width === shape.length ? 90 : 180;
  return (facing - other.facing) % symmetry === 0;
}

function endsNear(
  view: View,
  model: Model,
  { through, layer }: Going,
  { at, facing }: { at: Point; facing?: number },
): Body[] {
  if (layer === 'ground' && through !== 'ground')
    return [landingNear(view, model, through, at, { within: LANDING_SNAP, facing }) ?? []].flat();
  const end = snapClick(courseOf(view, model, layer, 'wary'), groundOf(view, layer, at), facing);
  if (!end) return [];
  return [(layer === 'ground' && besideFriend(view, model, end)) || [], end].flat();
}

export function planMove(
  view: View,
  model: Model,
  going: Going,
  { at, via, facing }: Pick<Answer, 'at' | 'via' | 'facing'>,
): Plan {
  let plan: Plan = { steps: [], refusal: 'There is no room there.' };
  const inches = inchesText(going.allowance.inches);
  for (const end of at ? endsNear(view, model, going, { at, facing }) : []) {
    if (wouldBeEngaged(view, model, end, going.layer))
      return { steps: [], refusal: 'Only a Charge may end in contact with an enemy.' };
    const way = wayTo(view, model, end, going, via);
    if (way && way.route.cost <= going.allowance.inches + LEEWAY)
      return { steps: [{ model: model.id, end, ...going, ...way }] };
    const refusal = way
      ? `That is ${inchesText(way.route.cost)} away, and it can move ${inches}.`
      : `It cannot get there in ${inches}.`;
    plan = { steps: [], refusal, beyond: way?.route, cutOff: way ? undefined : end.at };
  }
  return plan;
}

/** `unhindered` gives the places that the ranks would have with nothing in their way. */
function march(
  view: View,
  models: readonly Model[],
  going: (model: Model) => Going,
  answer: Answer & { at: Point },
  manner?: 'unhindered',
): Step[] {
  const [first] = models;
  if (!first) return [];
  const { through } = going(first);
  const ids = idsOf(models);
  const group = models.map((model) => ({
    id: model.id,
    body: bodyOf(view, model),
    gait: gaitOf(view, model, manner ? 'burrowed' : through),
    budget: going(model).allowance.inches,
  }));
  const hindrances = hindrancesOf(view, first, { layer: through })
    .filter(({ id }) => !ids.includes(id))
    .map((hindrance) => ({ ...hindrance, passable: manner === 'unhindered' }));
  const keepOff = enemiesOf(view, first).flatMap((enemy) => (enemy.layer === through ? bodyOf(view, enemy) : []));
  const { facing, via, places, at } = answer;
  const moves = formationMove(terrainIn(view), group, hindrances, groundOf(view, through, at), {
    facing,
    via,
    places,
    keepOff,
    mingle: true,
  });
  return moves.map(({ id, ...move }) => ({ model: id, ...move, ...going(modelOf(view, id)) }));
}

function hasOwnWay(view: View, model: Model): boolean {
  return having(view, model, 'shortcut').length + having(view, model, 'passesThrough').length > 0;
}

export function after(view: View, { model, end, layer, stop, target }: Step): View {
  return supposing(view, model, { at: end.at, facing: end.facing, layer, swoopsOn: stop === 'swoop' ? target : null });
}

/** A model with a way of its own takes it straight to its place. Any whose marched place is no good is planned alone. */
function stepInRank(view: View, marched: Step, ideal: Body | undefined): Step | undefined {
  const model = modelOf(view, marched.model);
  const going = { through: marched.through, layer: marched.layer, allowance: marched.allowance };
  const [own] = ideal && hasOwnWay(view, model) ? planMove(view, model, going, ideal).steps : [];
  if (own && fallDamage(view, own) === 0) return own;
  const isSound = marched.layer === marched.through && fitsAt(view, model, marched);
  return isSound ? marched : planMove(view, model, going, marched.end).steps[0];
}

/** Those who get somewhere, in the order that they move. */
export function planFormation(
  view: View,
  models: readonly Model[],
  going: (model: Model) => Going,
  answer: Answer,
): Step[] {
  const { at } = answer;
  if (!at) return [];
  const steps: Step[] = [];
  let now: View = { setup: view.setup, state: view.state };
  for (const layer of LAYERS) {
    const group = models.filter((model) => going(model).through === layer);
    const canCut = layer === 'ground' && !answer.via?.length && group.some((model) => hasOwnWay(view, model));
    const ideals = canCut ? march(now, group, going, { ...answer, at }, 'unhindered') : [];
    for (const marched of march(now, group, going, { ...answer, at })) {
      const model = modelOf(now, marched.model);
      const ideal = ideals.find((each) => each.model === model.id)?.end;
      const step = stepInRank(now, marched, ideal && { ...ideal, at: { ...ideal.at, z: at.z } });
      if (!step || (step.route.cost === 0 && step.layer === model.layer && step.end.facing === model.facing)) continue;
      steps.push(step);
      now = after(now, step);
    }
  }
  return steps;
}

/** A place in the ranks may have counted on the leaving of a model that then stayed. */
function fitsAt(view: View, model: Model, { end, layer }: Step): boolean {
  return !standRefusal(courseOf(view, model, layer), end.at, end.facing) && !wouldBeEngaged(view, model, end, layer);
}
