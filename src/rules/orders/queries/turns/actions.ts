// What a declared skill rolls, and the states that forbid one.

import { UMPIRE } from '../../../../engine/umpire';
import { perState } from '../../../../kit/memory';
import { modifier } from '../../../../kit/modifiers';
import type { Action, Declarable } from '../../actions/action';
import type { Declaration, Model, View } from '../../state';
import { MOVES } from '../../state/abilities';
import { actionOf } from '../abilities';
import type { Attempt } from '../combat/attempts';
import { withModifiers } from '../combat/dice';
import { exemptionOf, isActive, isEngaged, isImmobilized, isIn, modelOf, opponentsOf } from '../models';

/** Nothing, for a skill that rolls no dice. */
export function attemptsHookOf({ action }: Declaration): Action['attempts'] {
  return (actionOf(action) ?? MOVES.find(action)?.endsIn)?.attempts;
}

export function attemptsOf(view: View, declaration: Declaration): Attempt[] {
  const model = modelOf(view, declaration.model);
  if (model.status === 'dead') return [];
  const attempts = attemptsHookOf(declaration)?.(view, declaration) ?? [];
  const ruled = [
    ...modifier('stunned', isIn(model, 'stunned') && -3),
    ...modifier(UMPIRE, view.state.sides[model.side].umpire),
  ];
  if (ruled.length === 0) return attempts;
  return attempts.map((attempt) => ({ ...attempt, test: withModifiers(attempt.test, ruled) }));
}

/** The attempts of everything declared so far. */
export const declaredAttempts = perState((view: View): Attempt[] =>
  (view.state.order?.declarations ?? []).flatMap((each) => attemptsOf(view, each)),
);

/** Why the state that a trooper is in forbids a skill. */
export function limitOn(view: View, model: Model, skill: Declarable): string | undefined {
  const { despite = [] } = skill;
  if (isImmobilized(model) && !despite.includes('immobilized')) return 'It is Immobilized.';
  if ((skill.attack || skill.isWarlike) && isIn(model, 'stunned')) return 'It is Stunned, and cannot attack.';
  const isRetreating = view.state.turn.isRetreating && isActive(view, model) && !exemptionOf(view, model, 'retreat');
  if (isRetreating && !despite.includes('retreat'))
    return 'In a Retreat it may only use Short Movement skills, Cautious Movement, Dodge and Reset.';
  if (despite.includes('engaged') || !isEngaged(view, model)) return undefined;
  const walksAway = 'pace' in skill && skill.length === 'movement' && opponentsOf(view, model).every(isImmobilized);
  return walksAway ? undefined : 'It is Engaged.';
}

/** Whether a trooper has a skill at all, whatever state it is in. */
export function canUse(view: View, model: Model, skill: Declarable): boolean {
  return !skill.arrives === (model.status !== 'airborne') && (skill.suits?.(view, model) ?? true);
}
