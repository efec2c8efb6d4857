// What a model is worth as it stands, and what a change in it is worth to a side.

import { clamp, sumBy } from 'es-toolkit';
import { applyPatch } from '../../../engine/facts';
import { opponentOf, type SideId } from '../../../engine/sides';
import { perQuestion } from '../../../kit/memory';
import type { Calculation } from '../../../kit/odds/calculation';
import { loadOf } from '../../../kit/scenarios/deeds';
import { objectivesOf } from '../../../kit/scenarios/missions';
import { scoreLead } from '../../../kit/strategy/objectives';
import { calculate, type Endings } from '../odds/results';
import { isMarked, killPointsOf } from '../queries/missions';
import { idsOf, isOnTable, modelOf, tracksLeft, unitOf } from '../queries/models';
import { actionsOf, noting } from '../queries/notes';
import { HOOKS } from '../queries/scenario';
import type { Condition, Model, Note, View } from '../state';
import { keyed } from '../state/record';
import { stonesOf } from './stones';

const WORTH_OF_A_POINT = 0.36;
/** Any body lends Support, and it also counts at any stone. */
const [BODY, KEEPER, BEARER] = [1, 3, 12];
/** What the scenario adds to a marked model. */
const HEAD = { sheltered: 70, staked: 20 };
/** Shares of a model's worth. */
const STATES: Record<Condition, number> = {
  shaken: 0.12,
  stunned: 0.14,
  burning: 0.18,
  poisoned: 0.15,
  cursed: 0.04,
  blessed: -0.06,
  disabled: 0.1,
  held: 0.2,
};
/** What a side's own loss weighs against the enemy's. Below 1, since an enemy left alone will attack first. */
const OWN_LOSS = { ahead: 0.95, otherwise: 0.8 };
/** About a tenth of a second. A tangle that needs more is judged by its plain odds. */
const WORK = 1200;

/** Whole turns after this one. */
export function roundsLeft({ setup, state }: View): number {
  return setup.scenario.rounds - state.turn;
}

export function isEscorted(view: View, model: Model): boolean {
  return isMarked(view, model) && objectivesOf(view, model.owner).some(({ kind }) => kind === 'escort');
}

/** A side that is behind near the end would lose by hiding its head, and so stakes it. */
export function isSheltered(view: View, model: Model): boolean {
  return isMarked(view, model) && (roundsLeft(view) > 1 || leadOf(view, model.owner) >= 0);
}

function worthUnhurt(view: View, model: Model): number {
  const body = loadOf(HOOKS, view, model) ? BEARER : stonesOf(view).length > 0 ? KEEPER : BODY;
  return unitOf(view, model).cost * WORTH_OF_A_POINT + body;
}

/** Only the destroyed score, so a wound counts for less as the turns run out. */
export function worthAfter(view: View, model: Model, damage: number): number {
  const left = tracksLeft(view, model) - damage;
  if (left <= 0 || !isOnTable(model)) return 0;
  const alive = 0.1 * clamp(5 - roundsLeft(view), 0, 5);
  const share = alive + ((1 - alive) * left) / unitOf(view, model).tracks.length;
  const bounty = isMarked(view, model) ? HEAD[isSheltered(view, model) ? 'sheltered' : 'staked'] : 0;
  return share * (worthUnhurt(view, model) + bounty);
}

export function costOfState(view: View, model: Model, state: Condition): number {
  return STATES[state] * worthUnhurt(view, model);
}

export function worthOf(view: View, model: Model): number {
  if (!isOnTable(model)) return 0;
  return worthAfter(view, model, 0) - sumBy(model.states, (state) => costOfState(view, model, state));
}

const leads = perQuestion<number>();

/** Above 0 if a side would win as things stand, and below if it would lose. */
export function leadOf(view: View, side: SideId): number {
  const foe = opponentOf(side);
  return leads(
    view,
    side,
    () => scoreLead(HOOKS, view, side) || killPointsOf(view, side, 'so-far') - killPointsOf(view, foe, 'so-far'),
  );
}

/** What a side gains for each point of worth that a model loses. */
export function stakeIn(view: View, side: SideId, model: Model): number {
  return model.owner === side ? -OWN_LOSS[leadOf(view, side) > 0 ? 'ahead' : 'otherwise'] : 1;
}

/** What an action is worth by its exact odds, unless they are too tangled to count quickly. */
export function exactWorth(
  view: View,
  side: SideId,
  endingsOf: (calculation: Calculation<View>) => Endings,
): number | undefined {
  const endings = calculate(WORK, endingsOf);
  return (
    endings &&
    sumBy([...endings], ([id, games]) => {
      const model = modelOf(view, id);
      const left = sumBy(games, ({ value, chance }) => chance * worthOf(view, modelOf(value, id)));
      return stakeIn(view, side, model) * (worthOf(view, model) - left);
    })
  );
}

/** The game as it would be once some models had spent an Action. */
export function havingSpent(view: View, models: readonly Model[], action: string): View {
  const actions = keyed(models, ({ id }) => [id, [...actionsOf(view, id), action]]);
  return { setup: view.setup, state: applyPatch(view.state, { activation: { actions } }) };
}

export function havingNoted(view: View, models: readonly Model[], note: Note): View {
  return { setup: view.setup, state: applyPatch(view.state, noting(view, idsOf(models), note)) };
}
