// What troopers and points are worth, and how much of a trooper a wound or a state takes.

import type { Point } from '../../../battlefield/geometry/grid';
import { areaHolds, type TableArea } from '../../../battlefield/placement/areas';
import { opponentOf, type SideId } from '../../../engine/sides';
import { perModel, perState } from '../../../kit/memory';
import type { Objective, ObjectiveOf } from '../../../kit/scenarios/format';
import { sitesOf } from '../../../kit/scenarios/sites';
import { bestOf, type Evaluation, type Loss } from '../../../kit/strategy';
import { hasErrands, stakeOn } from '../../../kit/strategy/objectives';
import { type Save, statesFrom } from '../queries/combat/saves';
import { findModel, fullWounds, isFit, isIn, onTable, unitOf } from '../queries/models';
import { HOOKS, roundOf } from '../queries/scenario';
import { holdsLieutenantOrder, poolFor } from '../queries/turns/pool';
import type { Model, View } from '../state';
import { likelihoodOf } from './guesses';

/** One point for a relay or a sector. */
export const POINT_WORTH = 6;
/** Any other of the scenario's objectives, at best. */
export const OBJECTIVE = 3 * POINT_WORTH;
/** In a mission won by points, a trooper counts for less as the turns in which it could act run out. */
const FADING = [0.3, 0.75];
const MINE = 2;

/** A turn of Retreat is the game's last. */
export function turnsToCome({ setup, state }: View): number {
  return state.turn.isRetreating ? 0 : 2 * setup.scenario.rounds - state.turn.number;
}

/** The rounds that have yet to be scored. */
export function roundsToScore(view: View): number {
  return view.state.turn.isRetreating ? 1 : view.setup.scenario.rounds + 1 - Math.max(1, roundOf(view));
}

/** The Orders that it could still be given this turn, after any that is under way. */
export function ordersFor(view: View, model: Model): number {
  const { side, own } = view.state.turn;
  if (side !== model.side) return 0;
  const itsOwn = own.filter((id) => id === model.id).length + Number(holdsLieutenantOrder(view, model));
  return itsOwn + (isIn(model, 'isolated') ? 0 : poolFor(view, model));
}

/** Ground that both sides hold by the round with their points of models, which the tactics here weigh exactly. */
export function isSectors(objective: Objective): objective is ObjectiveOf<'hold'> {
  if (objective.kind !== 'hold' || objective.by !== 'cost' || objective.when === 'end' || objective.points === 0)
    return false;
  const isShared = (objective.areas ?? []).flat().every(({ kind }) => kind !== 'zone' && kind !== 'edge');
  return isShared && !objective.places && !objective.only && !objective.side && !objective.mission;
}

export const quadrantsIn = perState((view: View): TableArea[] =>
  view.setup.scenario.objectives
    .filter(isSectors)
    .flatMap((objective) => sitesOf(HOOKS, view, 'a', objective))
    .flatMap(({ area }) => area ?? []),
);

export function quadrantAt(view: View, at: Point): number {
  return quadrantsIn(view).findIndex((quadrant) => areaHolds(quadrant, at));
}

export function sectorPointsOf(view: View, model: Model): number {
  return isFit(model) ? unitOf(view, model).cost * likelihoodOf(model) : 0;
}

/** By how many points side a leads in each quadrant. */
const leads = perState((view: View): number[] =>
  quadrantsIn(view).map((_, quadrant) =>
    onTable(view)
      .filter(({ at }) => quadrantAt(view, at) === quadrant)
      .reduce((lead, model) => lead + (model.side === 'a' ? 1 : -1) * sectorPointsOf(view, model), 0),
  ),
);

function leadIn(view: View, side: SideId, quadrant: number): number {
  return (side === 'a' ? 1 : -1) * (leads(view)[quadrant] ?? 0);
}

/** What it is worth to a side to change its lead in a quadrant. Only the second player's lead is sure to be scored. */
export function sectorSwing(view: View, side: SideId, quadrant: number, change: number): number {
  if (quadrant < 0) return 0;
  const now = view.state.turn.number % 2 === 0 || view.state.turn.isRetreating ? 1 : 0.55;
  const later = roundsToScore(view) - now;
  const holding = (lead: number): number => now * Math.sign(lead) + (0.6 * later * lead) / (Math.abs(lead) + 12);
  const lead = leadIn(view, side, quadrant);
  return POINT_WORTH * (holding(lead + change) - holding(lead));
}

/** As a fighting trooper, whatever has befallen it. */
export function worthUnhurt(view: View, model: Model): number {
  const { cost } = unitOf(view, model);
  const isLeader = view.state.sides[model.side].lieutenant === model.id && turnsToCome(view) > 1;
  const worth = !hasErrands(view) ? 2 + 0.4 * cost : (4 + 0.25 * cost) * (FADING[turnsToCome(view)] ?? 1);
  return worth + (isLeader ? 4 : 0) + 2 * OBJECTIVE * stakeOn(HOOKS, view, model);
}

export const worthOfModel = perModel((view: View, model: Model): number => {
  if (model.kind === 'mine') return MINE;
  if (!isFit(model)) return 0;
  const health = 0.6 + (0.4 * model.wounds) / fullWounds(unitOf(view, model));
  const ground = model.status === 'on-table' ? quadrantAt(view, model.at) : -1;
  const held = -sectorSwing(view, model.side, ground, -sectorPointsOf(view, model));
  return worthUnhurt(view, model) * health * likelihoodOf(model) + 0.7 * held;
});

export function shareOfWounds({ wounds }: Model, lost: number): number {
  return lost >= wounds ? 1 : (0.85 * lost) / wounds;
}

const STATE_SHARES = {
  'immobilized-1': 0.3,
  'immobilized-2': 0.7,
  isolated: 0.35,
  disabled: 0.15,
  burnt: 0.05,
  stunned: 0.2,
};

export function shareOfState(view: View, victim: Model, save: Save | undefined): number {
  if (!save?.inflicts) return 0;
  const state = save.inflicts;
  if (state === 'targeted') return isIn(victim, state) ? 0 : 0.03;
  const condition = statesFrom(view, victim, save).includes('immobilized-2') ? 'immobilized-2' : state;
  return isIn(victim, condition) || isIn(victim, 'immobilized-2') ? 0 : STATE_SHARES[condition];
}

/** The enemy's losses less a side's own. */
function netOf(view: View, side: SideId, losses: Loss[]): number {
  return losses.reduce((net, { model: id, share }) => {
    const model = findModel(view, id);
    return model ? net + share * worthOfModel(view, model) * (model.side === opponentOf(side) ? 1 : -1) : net;
  }, 0);
}

/** Whichever is worth most to a side. */
export function bestFor<T extends Evaluation>(view: View, side: SideId, options: readonly [T, ...T[]]): T {
  const worthOf = ({ losses = [], gains = [] }: T): number =>
    gains.reduce((sum, { worth }) => sum + worth, netOf(view, side, losses));
  return bestOf(options, worthOf) ?? options[0];
}
