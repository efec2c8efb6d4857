// What Warbands' positions and answers are worth to the computer.
import type { Answer, Choice } from '../../../engine/choices';
import type { Evaluation, Strategy } from '../../../kit/strategy';
import { intentOf } from '../actions';
import { stanceOf } from '../procedures/combat/slates';
import { shutDoors } from '../queries/sight';
import type { State, View } from '../state';
import type { Force } from '../state/force';
import { CHARGES } from './charges';
import { type Combatant, combatantsOf } from './combatants';
import { fightTactics } from './fights';
import { goalsOf, weightsOf } from './goals';
import { distanceFor, MOVES } from './moves';
import { isReady, PREPARATION_TACTICS } from './preparations';
import { evaluateQuestion } from './questions';
import { volleyTactics } from './shots';
import { SPELLS } from './spells';
import { SUPPORT } from './support';
import type { Tactics } from './tactic';
import { threatOf } from './threat';

/** An offer that is not here is never taken. */
const TACTICS: Partial<Tactics> = {
  ...MOVES,
  ...CHARGES,
  ...PREPARATION_TACTICS,
  ...fightTactics(isReady),
  ...volleyTactics(isReady),
  ...SPELLS,
  ...SUPPORT,
};

function isAction({ topic }: Choice): boolean {
  return ['activate', 'act', 'scout', 'dominate'].includes(topic);
}

function look(view: View, choice: Choice, answer: Answer, how: 'estimate' | 'evaluate'): Evaluation | undefined {
  if (!isAction(choice)) return evaluateQuestion(view, choice, answer);
  const [tactic, intent] = [TACTICS[answer.offer], intentOf(view, answer)];
  return intent ? (tactic?.[how] ?? tactic?.evaluate)?.(intent) : {};
}

export const strategy: Strategy<Force, State, Combatant> = {
  combatants: combatantsOf,
  goals: goalsOf,
  weights: weightsOf,
  threat: threatOf,
  screens: (view) => ({ obstacles: shutDoors(view) }),
  distance: (view, { models, at }, to) => distanceFor(view, models[0], at, to),
  // A Troop is weighed as a whole, since it has one Fight and one Volley.
  actors: ({ choice }) =>
    choice.topic === 'deploy'
      ? [{ actor: choice.model }]
      : choice.groups?.map((group) => ({ actor: group[0], ...(group.length > 1 && { group }) })),
  candidates(decision, bare) {
    const troop = isAction(decision.choice) ? intentOf(decision.view, bare) : undefined;
    if (!troop) return [bare];
    const tactic = TACTICS[bare.offer];
    return tactic ? (tactic.candidates?.(troop, decision) ?? [bare]) : [];
  },
  estimate: (view, choice, answer) => look(view, choice, answer, 'estimate'),
  evaluate: (view, choice, answer) => look(view, choice, answer, 'evaluate'),
  // The candidates aim every attack, which leaves the stances. Swift Attack gives up attacks for a Move that is not weighed.
  triesRow({ id }, choice) {
    const stance = stanceOf(id.split(' ').at(-1) ?? '');
    return !isAction(choice) || (stance !== undefined && !stance.passing);
  },
};
