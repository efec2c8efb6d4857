// The Priority phase and the End phase.

import type { Procedure } from '../../../../engine/procedure';
import { opponentOf, SIDES, type SideId } from '../../../../engine/sides';
import { offerOf } from '../../../../kit/questions';
import { reinforce } from '../../../../kit/scenarios/reserves';
import { rollOff } from '../../../../kit/set-up/deployment';
import {
  abilitiesOf,
  areWithin,
  holdersOf,
  isActive,
  isInjured,
  isOnTable,
  modelOf,
  onTable,
} from '../../queries/models';
import { HOOKS } from '../../queries/scenario';
import type { Model, View } from '../../state';
import { ABILITIES, TRAITS } from '../../state/abilities';
import { bookkeep, onModels, record, recordChange } from '../../state/record';
import { standUpEngaged, suffer } from '../combat/injuries';
import { kindestFirst } from '../combat/wounds';
import { type Injury, rollD6, rollInjuries } from '../dice';
import { judgeRound } from '../missions';
import { choose } from '../questions';
import { flee, testBottle } from './bottling';
import { placeArrival } from './deployment';
import { rally } from './morale';

function inPriorityOrder({ state }: View): SideId[] {
  return [state.priority, opponentOf(state.priority)];
}

export function* startRound(game: View): Procedure {
  const round = game.state.round + 1;
  for (const [{ beforeBattle }, holders] of round === 1 ? holdersOf(game, 'beforeBattle', SIDES) : [])
    if (beforeBattle) yield* beforeBattle(game, holders);
  const readied = onTable(game).map(({ id, missesRound }) => [id, { ready: !missesRound, missesRound: false }]);
  const patch = { round, fighters: Object.fromEntries(readied) };
  yield* record({ name: 'round-starts', rule: 'priority', count: round, patch });
  for (const side of SIDES) yield* reinforce(HOOKS, game, side, placeArrival);
  const favoured = round > 1 ? opponentOf(game.state.priority) : undefined;
  const side = yield* rollOff((each) => rollD6(game, { label: 'Priority', rule: 'priority', side: each }), favoured);
  yield* record({ name: 'has-priority', rule: 'priority', side, patch: { priority: side, turn: side } });
  for (const each of inPriorityOrder(game)) yield* flee(game, each);
  yield* bookkeep('activation', { phase: 'action' });
}

/** Each Active friend tends one patient. Those with the least choice go first, so that few need asking. */
function* findHelpers(game: View, side: SideId): Procedure<Map<string, string>> {
  const patients = onTable(game, side).filter(isInjured);
  const nearTo = (helper: Model): Model[] => patients.filter((patient) => areWithin(game, helper, patient, 1));
  const helpers = onTable(game, side).filter((fighter) => isActive(game, fighter));
  const tended = new Map<string, string>();
  for (const helper of helpers.sort((a, b) => nearTo(a).length - nearTo(b).length)) {
    const offers = nearTo(helper)
      .filter(({ id }) => !tended.has(id))
      .map(offerOf);
    if (offers.length > 0) tended.set(yield* choose({ side, topic: 'assist', model: helper.id }, offers), helper.id);
  }
  return tended;
}

const RECOVERIES: Record<Injury, string> = {
  'flesh-wound': 'Flesh Wound',
  'serious-injury': 'No change',
  'out-of-action': 'Out of Action',
};

function* recover(game: View, patient: Model, helper: string | undefined): Procedure {
  const { id, side } = patient;
  if (helper) yield* record({ name: 'tends', rule: 'assisted-recovery', model: helper, target: id });
  let dice = helper ? 2 : 1;
  for (const { beforeRecovery } of abilitiesOf(game, patient))
    if (beforeRecovery) dice += yield* beforeRecovery(game, id);
  let rolled: readonly Injury[] = yield* rollInjuries(game, { label: 'Recovery', rule: 'recovery', model: id }, dice);
  for (const { assists } of helper ? abilitiesOf(game, modelOf(game, helper)) : [])
    if (helper && assists) rolled = yield* assists(game, helper, id, rolled);
  const results = kindestFirst(game, modelOf(game, id), rolled);
  const offers = results.map((injury) => ({ id: injury, label: RECOVERIES[injury] }));
  const picked = yield* choose({ side, topic: 'recovery-die', model: id }, offers);
  const kept = results.filter((injury) => injury === picked);
  yield* suffer(game, id, kept);
  if (picked === 'serious-injury') yield* record({ name: 'stays-down', rule: 'recovery', model: id });
  else if (isOnTable(modelOf(game, id))) yield* recordChange(id, 'recovers', 'recovery', { posture: 'pinned' });
}

export function* endRound(game: View): Procedure {
  yield* record({ name: 'end-phase', rule: 'end-phase', count: game.state.round });
  for (const side of inPriorityOrder(game)) yield* testBottle(game, side);
  for (const side of inPriorityOrder(game)) {
    const tended = yield* findHelpers(game, side);
    for (const patient of onTable(game, side).filter(isInjured)) yield* recover(game, patient, tended.get(patient.id));
  }
  yield* standUpEngaged(game);
  for (const side of inPriorityOrder(game)) yield* rally(game, side);
  for (const { endPhase } of [...TRAITS.all(), ...ABILITIES.all()]) if (endPhase) yield* endPhase(game);
  const dazed = onTable(game).filter(({ concussed }) => concussed);
  yield* bookkeep('end-phase', { phase: 'priority', ...onModels(dazed, { concussed: false }) });
  yield* judgeRound(game);
}
