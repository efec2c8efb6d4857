// The Charge action, up to its free Fight.
import { bearing } from '../../../battlefield/geometry/grid';
import { type Answer, pickRow, type Row, targetAt } from '../../../engine/choices';
import type { Procedure } from '../../../engine/procedure';
import { standUpEngaged } from '../procedures/combat/injuries';
import { fight, finishOff, helplessNear, pickVictim } from '../procedures/combat/melee';
import { meleeAttackOf } from '../procedures/combat/melee-form';
import { passes, rollD3 } from '../procedures/dice';
import { travel } from '../procedures/movement/travel';
import { askFighter } from '../procedures/questions';
import { distanceBetween, enemiesOf, engagedWith, isInjured, modelOf } from '../queries/models';
import {
  approachTo,
  chargeMoveOf,
  chargeRoute,
  companionsOf,
  deterrentOf,
  longestCharge,
} from '../queries/movement/charges';
import { courseOf, guessesFor, planFor } from '../queries/movement/routes';
import type { Model, View } from '../state';
import { record } from '../state/record';
import type { Acting, Action } from './action';
import { likelyDestinations } from './moves';

const NO_WAY = 'There is no way into contact that keeps 1" from the other enemies.';

export function alsoRow({ view, fighter }: Acting, answer: Answer): Row[] {
  const target = view.state.fighters[answer.target ?? ''];
  const others = target && !isInjured(target) ? companionsOf(view, fighter, target) : [];
  if (!target || others.length === 0) return [];
  const options = [undefined, ...others].map((also) => ({
    id: also?.id ?? 'none',
    label: also?.name ?? 'Nobody',
    refusal: approachTo(view, { fighter, target, also, via: answer.via }) ? undefined : NO_WAY,
  }));
  const row = pickRow(answer, { id: 'also', label: 'Also engage', options });
  return [{ ...row, value: row.value || 'none' }];
}

function* followCharge(game: View, id: string, named: string | undefined): Procedure {
  const fighter = modelOf(game, id);
  const enemies = engagedWith(game, fighter);
  const target = (enemies.find((enemy) => enemy.id === named) ?? enemies[0])?.id;
  if (target === undefined) {
    const victim = yield* pickVictim(fighter, helplessNear(game, fighter));
    if (victim) yield* finishOff(game, id, victim.id, bearing(fighter.at, victim.at));
    return;
  }
  const answer = yield* askFighter(fighter, { topic: 'free-fight', target }, ['free-fight', 'hold-back']);
  if (answer.offer === 'free-fight') yield* fight(game, meleeAttackOf(game, fighter, { ...answer, target }, 'charge'));
  else yield* record({ name: 'holds-back', rule: 'charge', model: id, target });
}

export const charge: Action = {
  id: 'charge',
  label: 'Charge',
  icon: 'chevrons-up',
  hotkey: 2,
  length: 'double',
  conditions: ['active'],
  picks: 'point',
  steers: true,
  faces: true,
  direct: ['model'],
  offer({ view, fighter }) {
    const reach = (enemy: Model): number => longestCharge(view, fighter) + (isInjured(enemy) ? 1 : 0);
    const refusalFor = (enemy: Model): string | undefined =>
      distanceBetween(view, fighter, enemy) > reach(enemy)
        ? `Beyond the ${longestCharge(view, fighter)}" of its best Charge.`
        : undefined;
    return { targets: enemiesOf(view, fighter).map((enemy) => targetAt(enemy, refusalFor(enemy))) };
  },
  rows: alsoRow,
  refusalOf({ view, fighter }, answer) {
    if (answer.target !== undefined) return chargeRoute(view, fighter, answer) ? undefined : NO_WAY;
    const plan = planFor(courseOf(view, fighter), answer, longestCharge(view, fighter));
    return plan.ok ? undefined : plan.message;
  },
  pointsFor: (acting) =>
    guessesFor(
      courseOf(acting.view, acting.fighter),
      longestCharge(acting.view, acting.fighter),
      likelyDestinations(acting),
    ),
  *perform(game, { view, fighter }, answer) {
    const { id } = fighter;
    const whole = chargeRoute(view, fighter, answer);
    if (!whole) throw new Error('A Charge that was allowed has no route.');
    const { target } = answer;
    yield* record({ name: target ? 'charges' : 'charges-ahead', rule: 'charge', model: id, target });
    const deterrent = deterrentOf(view, fighter, answer);
    if (deterrent && !(yield* passes(game, deterrent)))
      return yield* record({ name: 'balks', rule: deterrent.rule, model: id });
    const roll = yield* rollD3(game, { label: 'Charge', rule: 'charge', model: id });
    const move = chargeMoveOf(view, fighter, { answer, whole }, roll);
    if (!(yield* travel(game, id, move, { name: move.arrives ? 'rushes-in' : 'stops-short', rule: 'charge' }))) return;
    yield* standUpEngaged(game);
    yield* followCharge(game, id, answer.target);
  },
};
