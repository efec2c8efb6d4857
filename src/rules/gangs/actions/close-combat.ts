// Fighting, getting away and finishing off.
import { bearing } from '../../../battlefield/geometry/grid';
import { type Answer, pickRow, type Row, targetAt } from '../../../engine/choices';
import type { Form } from '../../../kit/actions/action';
import { breakOff, fight, finishOff, helplessNear } from '../procedures/combat/melee';
import { meleeAttackOf, meleeRefusal, meleeRows } from '../procedures/combat/melee-form';
import { rollD6 } from '../procedures/dice';
import { takeFreeMove } from '../procedures/movement/free-moves';
import { blindRefusal, mayTurn } from '../queries/actions';
import type { FightKind } from '../queries/combat/melee';
import { bodyOf, engagedWith, modelOf } from '../queries/models';
import { isInArc } from '../queries/sight';
import type { Model } from '../state';
import { record } from '../state/record';
import { type Acting, type Action, ifAnyOpen } from './action';

/** Attacks go to the enemy that the question names, or else the one that was picked. */
export function aimed({ choice }: Acting, answer: Answer): Answer {
  return { ...answer, target: choice.target ?? answer.target };
}

const OTHERS_ROW: Omit<Row, 'value'> = {
  id: 'others',
  label: 'The others',
  options: [
    { id: 'strike', label: 'Strike back too', settles: { reaction: 'as-suggested' } },
    { id: 'ask', label: 'Ask me' },
  ],
};

export function striking(fightKind: FightKind): Form<Acting> {
  return {
    rows: (acting, answer) => [
      ...meleeRows(acting.view, acting.fighter, aimed(acting, answer), fightKind),
      ...(fightKind === 'reaction' && (acting.choice.actors?.length ?? 0) > 1 ? [pickRow(answer, OTHERS_ROW)] : []),
    ],
    refusalOf: (acting, answer) => meleeRefusal(acting.view, acting.fighter, aimed(acting, answer), fightKind),
  };
}

export const fightAction: Action = {
  id: 'fight',
  label: 'Fight',
  icon: 'swords',
  hotkey: 4,
  length: 'basic',
  conditions: ['engaged'],
  picks: 'model',
  direct: ['model'],
  offer: (acting) => ({
    targets: engagedWith(acting.view, acting.fighter).map((enemy) => targetAt(enemy)),
    unpickable: 'It is not Engaged with that fighter.',
    refusal: blindRefusal(acting),
  }),
  ...striking('fight'),
  perform: (game, { view, fighter }, answer) => fight(game, meleeAttackOf(view, fighter, answer, 'fight')),
};

export const retreat: Action = {
  id: 'retreat',
  label: 'Retreat',
  icon: 'escape',
  hotkey: 1,
  length: 'basic',
  conditions: ['engaged'],
  *perform(game, { fighter: { id } }) {
    yield* record({ name: 'retreats', rule: 'retreat', model: id });
    if (!(yield* breakOff(game, id))) return;
    const inches = yield* rollD6(game, { label: 'Retreat distance', rule: 'retreat', model: id });
    if (!(yield* takeFreeMove(game, id, 'retreat', inches)))
      yield* record({ name: 'is-cornered', rule: 'one-inch-rule', model: id });
  },
};

export const coupDeGrace: Action = {
  id: 'coup-de-grace',
  label: 'Coup de Grace',
  icon: 'skull',
  hotkey: 9,
  length: 'simple',
  conditions: ['active'],
  picks: 'model',
  direct: ['model'],
  offer(acting) {
    const { view, fighter } = acting;
    const refusalFor = (victim: Model): string | undefined =>
      blindRefusal(acting) ??
      (mayTurn(acting) || isInArc(bodyOf(view, fighter), bodyOf(view, victim)) ? undefined : 'Outside the vision arc.');
    const targets = helplessNear(view, fighter).map((victim) => targetAt(victim, refusalFor(victim)));
    return {
      ...ifAnyOpen(targets, 'No Seriously Injured enemy is within 1".'),
      unpickable: 'Only a Seriously Injured enemy within 1" can be finished off.',
    };
  },
  perform(game, acting, answer) {
    const { view, fighter } = acting;
    const victim = modelOf(view, answer.target);
    return finishOff(game, fighter.id, victim.id, mayTurn(acting) ? bearing(fighter.at, victim.at) : fighter.facing);
  },
};
