// The Priority phase and the End phase.

import type { Procedure } from '../../../engine/procedure';
import { opponentOf, type SideId } from '../../../engine/sides';
import { offerOf } from '../../../kit/questions';
import { rollOff } from '../../../kit/set-up/deployment';
import { areWithin, isActive, isInjured, isOnTable, modelOf, onTable, toughnessOf } from '../queries/models';
import type { Model, View } from '../state';
import { mark, note, record } from '../state/record';
import { flee, testBottle } from './bottling';
import { rollD6, rollPlain } from './dice';
import { standTheTouched, suffer } from './injuries';
import { judgeRound } from './missions';
import { rally } from './morale';
import { choose } from './questions';
import { type Injury, rollInjuries } from './special-dice';

function inPriorityOrder({ state }: View): SideId[] {
  return [state.priority, opponentOf(state.priority)];
}

export function* startRound(game: View): Procedure {
  const round = game.state.round + 1;
  const readied = onTable(game).map(({ id, missesRound }) => [id, { ready: !missesRound, missesRound: false }]);
  yield* record({
    name: 'round-starts',
    rule: 'priority',
    count: round,
    patch: { round, fighters: Object.fromEntries(readied) },
  });
  const favoured = round > 1 ? opponentOf(game.state.priority) : undefined;
  const side = yield* rollOff((each) => rollD6(game, { label: 'Priority', rule: 'priority', side: each }), favoured);
  yield* record({ name: 'has-priority', rule: 'priority', side, patch: { priority: side, turn: side } });
  for (const each of inPriorityOrder(game)) yield* flee(game, each);
  yield* note('activation', { phase: 'action' });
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
  const rolled = yield* rollInjuries(game, { label: 'Recovery', rule: 'recovery', model: id }, helper ? 2 : 1);
  // A Flesh Wound that would take its last point of Toughness is worse than staying down.
  const order: Injury[] =
    toughnessOf(game, patient) > 1 ? ['flesh-wound', 'serious-injury'] : ['serious-injury', 'flesh-wound'];
  const results = [...order, 'out-of-action' as const].filter((injury) => rolled.includes(injury));
  const offers = results.map((injury) => ({ id: injury, label: RECOVERIES[injury] }));
  const picked = yield* choose({ side, topic: 'recovery-die', model: id }, offers);
  yield* suffer(
    game,
    id,
    results.filter((injury) => injury === picked),
  );
  if (picked === 'serious-injury') yield* record({ name: 'stays-down', rule: 'recovery', model: id });
  else if (isOnTable(modelOf(game, id))) yield* mark(id, 'recovers', 'recovery', { posture: 'pinned' });
}

function* clearSmoke(game: View): Procedure {
  const clouds = game.state.smoke;
  if (clouds.length === 0) return;
  const faces = yield* rollPlain(
    game,
    { label: 'Smoke lingers', rule: 'smoke', side: game.state.priority, need: 5 },
    clouds.length,
  );
  const smoke = clouds.filter((_, index) => (faces[index] ?? 1) >= 5);
  if (smoke.length < clouds.length) yield* record({ name: 'smoke-clears', rule: 'smoke', patch: { smoke } });
  if (smoke.length > 0) yield* record({ name: 'smoke-lingers', rule: 'smoke' });
}

export function* endRound(game: View): Procedure {
  yield* record({ name: 'end-phase', rule: 'end-phase', count: game.state.round });
  for (const side of inPriorityOrder(game)) yield* testBottle(game, side);
  for (const side of inPriorityOrder(game)) {
    const tended = yield* findHelpers(game, side);
    for (const patient of onTable(game, side).filter(isInjured)) yield* recover(game, patient, tended.get(patient.id));
  }
  yield* standTheTouched(game);
  for (const side of inPriorityOrder(game)) yield* rally(game, side);
  yield* clearSmoke(game);
  const cleared = onTable(game).flatMap(({ id, concussed }) => (concussed ? [[id, { concussed: false }]] : []));
  yield* note('end-phase', { phase: 'priority', fighters: Object.fromEntries(cleared) });
  yield* judgeRound(game);
}
