// The end of an Order: Guts, then Warning.

import { uniq } from 'es-toolkit';
import { inArc } from '../../../battlefield/geometry/arcs';
import { pathOf } from '../../../battlefield/movement/routes/routes';
import { percent } from '../../../display/text';
import { type Procedure, rollDice } from '../../../engine/procedure';
import { opponentOf } from '../../../engine/sides';
import { actionOf, skillOf } from '../queries/abilities';
import { D20 } from '../queries/combat/dice';
import {
  activeFirst,
  bodyOf,
  canLieDown,
  exemptionOf,
  isEngaged,
  isFit,
  isImmobilized,
  isIn,
  modelOf,
  onTable,
  unitOf,
} from '../queries/models';
import { shelterFrom } from '../queries/movement/shelter';
import { FRONT_ARC, withinZone } from '../queries/sight/lines';
import { hasReacted } from '../queries/turns/notice';
import type { Model, View } from '../state';
import { record, recordChange } from '../state/record';
import { turnToFace } from './dodge-move';
import type { OrderResult } from './exchange';
import { reach } from './moments';
import { choose } from './questions';

function isFree(view: View, model: Model): boolean {
  return isFit(model) && !isImmobilized(model) && !isEngaged(view, model);
}

function* standsGround(game: View, model: Model): Procedure<boolean> {
  const exemption = exemptionOf(game, model, 'guts');
  if (!exemption && isIn(model, 'stunned')) {
    yield* record({ name: 'flinched', rule: 'stunned', model: model.id });
    return false;
  }
  const need = unitOf(game, model).wip;
  const offers = [
    exemption
      ? { id: 'stand', label: 'Stand its ground', note: `${skillOf(exemption).name}: no roll` }
      : { id: 'stand', label: `Roll WIP ${need} to stand`, note: percent(Math.min(1, need / D20)) },
    { id: 'duck', label: 'Take cover', declines: true },
  ];
  if ((yield* choose({ side: model.side, topic: 'guts', model: model.id }, offers)) === 'duck') {
    yield* record({ name: 'gave-ground', rule: 'guts', model: model.id });
    return false;
  }
  if (exemption) {
    yield* record({ name: 'stood', rule: exemption, model: model.id });
    return true;
  }
  const faces = yield* rollDice(1, D20, `${model.name}: Guts`);
  const passes = (faces[0] ?? D20) <= need;
  yield* record({
    name: passes ? 'stood' : 'flinched',
    rule: 'guts',
    model: model.id,
    roll: { label: 'Guts', faces, need },
  });
  return passes;
}

function* testGuts(game: View, id: string, attackers: readonly string[]): Procedure {
  if (!isFree(game, modelOf(game, id)) || (yield* standsGround(game, modelOf(game, id)))) return;
  yield* reach(game, 'flinched', id);
  const model = modelOf(game, id);
  const enemies = attackers.map((each) => modelOf(game, each));
  const move = shelterFrom(game, model, enemies);
  if (move)
    yield* recordChange(id, { at: move.end.at }, { name: 'took-cover', rule: 'guts', path: pathOf(move.route) });
  else if (canLieDown(game, model) && !model.prone)
    yield* recordChange(id, { prone: true }, { name: 'dropped', rule: 'guts' });
  else yield* record({ name: 'nowhere-to-go', rule: 'guts', model: id });
}

export function* rollGuts(game: View, { hitsTaken }: OrderResult): Procedure {
  const felt = hitsTaken.filter(({ isSignal }) => !isSignal);
  for (const id of activeFirst(game, uniq(felt.map(({ victim }) => victim)), (victim) => victim))
    yield* testGuts(game, id, uniq(felt.flatMap(({ victim, by }) => (victim === id ? by : []))));
}

/** `unheard` are attackers whose Silent attack left nobody to cry out. */
export function* giveWarning(game: View, { matchups }: OrderResult, unheard: readonly string[]): Procedure {
  const side = opponentOf(game.state.turn.side);
  const finishings = game.state.order?.declarations.filter(({ action }) => actionOf(action)?.attack === 'finish') ?? [];
  const felt = matchups.filter(({ attack }) => attack.kind !== 'signal' || attack.isFelt);
  const attacks = [...felt.map(({ attack, victim }) => ({ ...attack.declaration, target: victim })), ...finishings]
    .map(({ model, target }) => ({ by: modelOf(game, model), victim: modelOf(game, target) }))
    .filter(({ by, victim }) => victim.side === side && by.status === 'on-table' && !unheard.includes(by.id));
  const warned = onTable(game, side).flatMap((model) => {
    if (model.marker || hasReacted(game, model) || !isFree(game, model)) return [];
    const body = bodyOf(model);
    const attack = attacks.find(
      ({ by, victim }) => withinZone(body, bodyOf(victim)) && !inArc(body, FRONT_ARC, bodyOf(by)),
    );
    return attack ? [{ id: model.id, by: attack.by.id }] : [];
  });
  if (warned.length === 0) return;
  const offers = [
    { id: 'turn', label: 'Turn to face it' },
    { id: 'stay', label: 'Keep facing', declines: true },
  ];
  const answer = yield* choose({ side, topic: 'warning', count: warned.length, target: warned[0]?.by }, offers);
  for (const { id, by } of warned)
    yield* answer === 'stay'
      ? record({ name: 'ignored-warning', rule: 'warning', model: id })
      : turnToFace(game, id, by, 'warning');
}
