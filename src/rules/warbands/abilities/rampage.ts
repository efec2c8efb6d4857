// Rampage: one more attack after a kill, at F9.

import type { Procedure } from '../../../engine/procedure';
import { exchangeNote } from '../odds/exchange';
import { moveChances } from '../odds/moves';
import { resolveExchange } from '../procedures/combat/fight';
import { travel } from '../procedures/movement';
import { chooseAmong, chooseModel } from '../procedures/questions';
import { exemption } from '../queries/abilities';
import { aimsOf, type MeleeExchange } from '../queries/combat/melee';
import { isEngaged, isWithin, nearestFirst } from '../queries/contact';
import { enemiesOf, is, isOnTable, modelOf } from '../queries/models';
import { chargeAt, chargeRefusal } from '../queries/movement/charges';
import { afterMove, type ModelMove } from '../queries/movement/moves';
import { notesWith } from '../queries/notes';
import type { Aim, View } from '../state';
import { record } from '../state/record';
import type { Ability } from './hooks';

const RAMPAGE_INCHES = 2;
const STOP = { label: 'Stop', rule: 'rampage' };

function singleAttack(id: string, aim: Aim): MeleeExchange {
  return { kind: 'rampage', orders: [{ model: id, aims: [aim], stances: [] }], passing: [id] };
}

function aimsOpen(view: View, id: string): Aim[] {
  return aimsOf(view, modelOf(view, id))
    .map((aim) => ({
      ...aim,
      targets: aim.targets.filter((target) => !exemption(view, modelOf(view, target), 'rampage')),
    }))
    .filter(({ reach, targets }) => !reach && targets.length > 0);
}

function aimOn(view: View, id: string, target: string): Aim | undefined {
  return aimsOpen(view, id).find(({ targets }) => targets.includes(target));
}

function noteOn(view: View, id: string, aim: Aim | undefined, uncounted?: string[]): string {
  return aim ? exchangeNote(view, singleAttack(id, aim), uncounted) : 'No attack';
}

/** Moves a rampager into contact, if its player wants. Returns the enemy that it went for. */
function* closeIn(game: View, id: string): Procedure<string | undefined> {
  const model = modelOf(game, id);
  const near = enemiesOf(game, model).filter(
    (enemy) =>
      enemy.layer === model.layer &&
      isWithin(game, model, enemy, RAMPAGE_INCHES) &&
      !chargeRefusal(game, model, enemy) &&
      !exemption(game, enemy, 'rampage'),
  );
  const stepTo = (target: string): ModelMove | undefined =>
    chargeAt(game, modelOf(game, id), modelOf(game, target), { inches: RAMPAGE_INCHES, stop: 'contact' });
  const open = is(model, 'held') ? [] : nearestFirst(game, model, near).filter((enemy) => stepTo(enemy.id));
  const target = yield* chooseModel({ side: model.side, topic: 'rampage', model: id }, open, STOP, (enemy) => {
    const step = stepTo(enemy.id) as ModelMove;
    const then = afterMove(game, step);
    const checks = moveChances(game, [step]).length > 0 ? ['the checks for making contact'] : [];
    return noteOn(then, id, aimOn(then, id, enemy.id), checks);
  });
  const step = target && stepTo(target.id);
  if (step) yield* travel(game, { rule: 'rampage', ids: [id], plan: (_, ids) => (ids.length > 0 ? [step] : []) });
  return target?.id;
}

function* pickAim(game: View, id: string): Procedure<Aim | undefined> {
  const closedOn = isEngaged(game, modelOf(game, id)) ? undefined : yield* closeIn(game, id);
  const model = modelOf(game, id);
  if (!isOnTable(model) || notesWith(game, id, 'no-fight').length > 0) return undefined;
  if (closedOn) return aimOn(game, id, closedOn);
  const aims = aimsOpen(game, id);
  const offers = aims.map((aim) => ({
    id: aim.id,
    label: aim.label,
    note: noteOn(game, id, aim),
    ...(aim.targets.length === 1 && { model: aim.id }),
  }));
  const picked = yield* chooseAmong({ side: model.side, topic: 'rampage', model: id }, offers, STOP);
  return aims.find((aim) => aim.id === picked);
}

function* rampage(game: View, id: string): Procedure {
  const aim = yield* pickAim(game, id);
  if (!aim) return;
  yield* record({ name: 'rampages', rule: 'rampage', model: id, target: aim.targets[0] });
  yield* resolveExchange(game, singleAttack(id, aim));
}

export const RAMPAGE: Ability = {
  id: 'rampage',
  name: 'Rampage',
  text: 'If it survives its Fight and an enemy that it hit does not, it may make one more attack, first moving up to 2 inches if it touches no enemy. The target gets one strike back.',
  groups: ['melee'],
  asks: [{ topic: 'rampage', label: 'Rampage', answers: ['ask', 'always', 'never'] }],
  pursue: ({ view, self }) => rampage(view, self.id),
};
