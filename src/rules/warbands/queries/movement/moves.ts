// Planning a Move or a Run, for one model or for several in formation.
import { sumBy, uniq } from 'es-toolkit';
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
import { LAYERS, type Layer, type Model, type View } from '../../state';
import { has, having } from '../abilities';
import { enemiesTouching, inB2B } from '../contact';
import { bodyOf, enemiesOf, idsOf, modelOf, onTable, supposing, survivors, terrainIn } from '../models';
import type { Allowance } from './allowance';
import { courseOf, gaitOf, hindrancesOf, SAFE_DROP } from './courses';
import { groundOf, landingNear, wouldBeEngaged } from './layers';

/** One model's part of a move or Charge. */
export interface ModelMove extends Move {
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

export type TravelMode = Pick<ModelMove, 'through' | 'layer' | 'allowance'>;

export interface PlannedMoves {
  steps: ModelMove[];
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
export function routeFor(
  view: View,
  model: Model,
  end: Body,
  mode: TravelMode,
  via?: readonly Point[],
): { route: Route; shortcut?: string } | undefined {
  const budget = mode.allowance.inches;
  if (planDistance(model.at, end.at) > budget * 1.5 + 3) return undefined;
  const walk = routeTo(courseOf(view, model, mode.through), end.at, { via, budget, limit: budget + 3 });
  const route = walk && { ...walk, to: end.at };
  for (const b of mode.through === 'ground' && !via?.length ? having(view, model, 'shortcut') : []) {
    const short = planDistance(model.at, end.at) <= budget + LEEWAY ? b.ability.shortcut(b, end) : undefined;
    const isNoWorse =
      !route || route.cost >= (short?.cost ?? 0) - LEEWAY || route.legs.some(({ kind }) => kind === 'drop');
    if (short && short.cost <= budget + LEEWAY && isNoWorse) return { route: short, shortcut: b.ability.id };
  }
  return route && { route };
}

function besideFriend(view: View, model: Model, body: Body): Body | undefined {
  const course = courseOf(view, model, 'ground', 'wary');
  return onTable(view, model.side)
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
  { through, layer }: TravelMode,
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
  mode: TravelMode,
  { at, via, facing }: Pick<Answer, 'at' | 'via' | 'facing'>,
): PlannedMoves {
  let plan: PlannedMoves = { steps: [], refusal: 'There is no room there.' };
  const inches = inchesText(mode.allowance.inches);
  for (const end of at ? endsNear(view, model, mode, { at, facing }) : []) {
    if (wouldBeEngaged(view, model, end, mode.layer))
      return { steps: [], refusal: 'Only a Charge may end in contact with an enemy.' };
    const way = routeFor(view, model, end, mode, via);
    if (way && way.route.cost <= mode.allowance.inches + LEEWAY)
      return { steps: [{ model: model.id, end, ...mode, ...way }] };
    const refusal = way
      ? `That is ${inchesText(way.route.cost)} away, and it can move ${inches}.`
      : `It cannot get there in ${inches}.`;
    plan = { steps: [], refusal, beyond: way?.route, cutOff: way ? undefined : end.at };
  }
  return plan;
}

/** `unblocked` gives the places that the ranks would have with nothing in their way. */
function march(
  view: View,
  models: readonly Model[],
  mode: (model: Model) => TravelMode,
  answer: Answer & { at: Point },
  manner?: 'unblocked',
): ModelMove[] {
  const [first] = models;
  if (!first) return [];
  const { through } = mode(first);
  const ids = idsOf(models);
  const group = models.map((model) => ({
    id: model.id,
    body: bodyOf(view, model),
    gait: gaitOf(view, model, manner ? 'burrowed' : through),
    budget: mode(model).allowance.inches,
  }));
  const hindrances = hindrancesOf(view, first, { layer: through })
    .filter(({ id }) => !ids.includes(id))
    .map((hindrance) => ({ ...hindrance, passable: manner === 'unblocked' }));
  const keepOff = enemiesOf(view, first).flatMap((enemy) => (enemy.layer === through ? bodyOf(view, enemy) : []));
  const { facing, via, places, at } = answer;
  const options = { facing, via, places, keepOff, mingle: true };
  const moves = formationMove(terrainIn(view), group, hindrances, groundOf(view, through, at), options);
  return moves.map(({ id, ...move }) => ({ model: id, ...move, ...mode(modelOf(view, id)) }));
}

function hasOwnRoute(view: View, model: Model): boolean {
  return has(view, model, 'shortcut') || has(view, model, 'passesThrough');
}

export function placeAfter({ end, layer, stop, target }: ModelMove): Partial<Model> {
  return { at: end.at, facing: end.facing, layer, swoopsOn: stop === 'swoop' ? target : null };
}

export function afterMove(view: View, step: ModelMove): View {
  return supposing(view, step.model, placeAfter(step));
}

/** A model with a way of its own takes it straight to its place. Any whose marched place is no good is planned alone. */
function stepInRank(view: View, marched: ModelMove, ideal: Body | undefined): ModelMove | undefined {
  const model = modelOf(view, marched.model);
  const mode = { through: marched.through, layer: marched.layer, allowance: marched.allowance };
  const [own] = ideal && hasOwnRoute(view, model) ? planMove(view, model, mode, ideal).steps : [];
  if (own && fallDamage(view, own) === 0) return own;
  const isSound = marched.layer === marched.through && fitsAt(view, model, marched);
  return isSound ? marched : planMove(view, model, mode, marched.end).steps[0];
}

/** Those who get somewhere, in the order that they move. */
export function planFormation(
  view: View,
  models: readonly Model[],
  mode: (model: Model) => TravelMode,
  answer: Answer,
): ModelMove[] {
  const { at } = answer;
  if (!at) return [];
  const steps: ModelMove[] = [];
  let now: View = { setup: view.setup, state: view.state };
  for (const layer of LAYERS) {
    const group = models.filter((model) => mode(model).through === layer);
    const canCut = layer === 'ground' && !answer.via?.length && group.some((model) => hasOwnRoute(view, model));
    const ideals = canCut ? march(now, group, mode, { ...answer, at }, 'unblocked') : [];
    for (const marched of march(now, group, mode, { ...answer, at })) {
      const model = modelOf(now, marched.model);
      const ideal = ideals.find((each) => each.model === model.id)?.end;
      const step = stepInRank(now, marched, ideal && { ...ideal, at: { ...ideal.at, z: at.z } });
      if (!step || (step.route.cost === 0 && step.layer === model.layer && step.end.facing === model.facing)) continue;
      steps.push(step);
      now = afterMove(now, step);
    }
  }
  return steps;
}

/** A place in the ranks may have counted on the leaving of a model that then stayed. */
function fitsAt(view: View, model: Model, { end, layer }: ModelMove): boolean {
  return !standRefusal(courseOf(view, model, layer), end.at, end.facing) && !wouldBeEngaged(view, model, end, layer);
}

/** The enemies that a move brings a model into contact with. */
export function enemiesMet(view: View, step: ModelMove): Model[] {
  const then = afterMove(view, step);
  return enemiesTouching(then, modelOf(then, step.model)).filter(
    (enemy) => !inB2B(view, modelOf(view, step.model), enemy),
  );
}

/** The daunting enemies that a Charge closes with, each with its ability. */
export function dauntersOf(view: View, step: ModelMove): { enemy: Model; rule: string }[] {
  if (!step.target) return [];
  return survivors(view, uniq([step.target, ...idsOf(enemiesMet(view, step))]))
    .filter((enemy) => !inB2B(view, modelOf(view, step.model), enemy))
    .flatMap((enemy) => having(view, enemy, 'daunts').map((b) => ({ enemy, rule: b.ability.id })));
}

export function fallDamage(view: View, { model, route, through }: ModelMove): number {
  const { safeDrop = SAFE_DROP } = gaitOf(view, modelOf(view, model), through);
  return sumBy(route.legs, ({ kind, height = 0 }) =>
    kind === 'drop' && height > safeDrop + 0.01 ? Math.ceil((height - SAFE_DROP - 0.01) / SAFE_DROP) : 0,
  );
}
