// What Warbands' positions and answers are worth to the computer.
import type { Answer, Choice } from '../../../engine/choices';
import type { Outlook, Strategy } from '../../../kit/strategy';
import { intentOf } from '../actions';
import { stanceOf } from '../procedures/combat/slates';
import { shutDoors } from '../queries/sight';
import type { State, View } from '../state';
import type { Force } from '../state/force';
import { CHARGES } from './charges';
import { CHORES } from './chores';
import { fightTactics } from './fights';
import { goalsOf, temperOf } from './goals';
import { MARCHES, wayFor } from './marches';
import { menace } from './menace';
import { outlookOfReply } from './panels';
import { type Party, partiesOf } from './parties';
import { isReady, PREPARING } from './preparations';
import { SPELLS } from './spells';
import type { Tactics } from './tactic';
import { volleyTactics } from './volleys';

/** An offer that is not here is never taken. */
const TACTICS: Partial<Tactics> = {
  ...MARCHES,
  ...CHARGES,
  ...PREPARING,
  ...fightTactics(isReady),
  ...volleyTactics(isReady),
  ...SPELLS,
  ...CHORES,
};

function isAction({ topic }: Choice): boolean {
  return ['activate', 'act', 'scout', 'dominate'].includes(topic);
}

function look(view: View, choice: Choice, answer: Answer, how: 'glance' | 'outlook'): Outlook | undefined {
  if (!isAction(choice)) return outlookOfReply(view, choice, answer);
  const [tactic, intent] = [TACTICS[answer.offer], intentOf(view, answer)];
  return intent ? (tactic?.[how] ?? tactic?.outlook)?.(intent) : {};
}

export const strategy: Strategy<Force, State, Party> = {
  fighters: partiesOf,
  goals: goalsOf,
  temper: temperOf,
  menace,
  screens: (view) => ({ obstacles: shutDoors(view) }),
  distance: (view, { models, at }, to) => wayFor(view, models[0], at, to),
  // A Troop is weighed as a whole, since it has one Fight and one Volley.
  actings: ({ choice }) =>
    choice.topic === 'deploy'
      ? [{ actor: choice.model }]
      : choice.groups?.map((group) => ({ actor: group[0], ...(group.length > 1 && { group }) })),
  ideas(decision, bare) {
    const troop = isAction(decision.choice) ? intentOf(decision.view, bare) : undefined;
    if (!troop) return [bare];
    const tactic = TACTICS[bare.offer];
    return tactic ? (tactic.ideas?.(troop, decision) ?? [bare]) : [];
  },
  glance: (view, choice, answer) => look(view, choice, answer, 'glance'),
  outlook: (view, choice, answer) => look(view, choice, answer, 'outlook'),
  // The ideas aim every attack, which leaves the stances. Swift Attack gives up attacks for a Move that is not weighed.
  weighs({ id }, choice) {
    const stance = stanceOf(id.split(' ').at(-1) ?? '');
    return !isAction(choice) || (stance !== undefined && !stance.passing);
  },
};
