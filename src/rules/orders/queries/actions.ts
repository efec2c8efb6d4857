// What the rest of the rules know of the skills. Both tables are filled from `actions/`.

import { UMPIRE } from '../../../engine/umpire';
import { perState } from '../../../kit/memory';
import { modifier } from '../../../kit/modifiers';
import { ruleTable } from '../../../kit/rule-table';
import type { Action, Listed, Stride } from '../actions/action';
import type { Declaration, Model, View } from '../state';
import type { Effort } from './efforts';
import { blowsOf } from './melee';
import { hasSkill, isEngaged, isImmobilized, modelOf, opponentsOf } from './models';
import { isActive } from './sight';

export const ACTIONS = ruleTable<Action>('action');
export const MOVES = ruleTable<Stride>('movement skill');

export const actionOf = ACTIONS.find;

export function listedAs(id: string): Listed | undefined {
  return ACTIONS.find(id) ?? MOVES.find(id);
}

export function effortsOf(view: View, declaration: Declaration): Effort[] {
  const { status, side } = modelOf(view, declaration.model);
  if (status === 'dead') return [];
  const efforts =
    (declaration.action === 'assault' ? blowsOf : actionOf(declaration.action)?.efforts)?.(view, declaration) ?? [];
  const ruled = modifier(UMPIRE, view.state.sides[side].umpire);
  if (ruled.length === 0) return efforts;
  return efforts.map(({ test, ...effort }) => ({
    ...effort,
    test: test && { ...test, modifiers: [...test.modifiers, ...ruled] },
  }));
}

/** The efforts of everything declared so far. */
export const declaredEfforts = perState((view: View): Effort[] =>
  (view.state.order?.declarations ?? []).flatMap((each) => effortsOf(view, each)),
);

/** Why the state that a trooper is in forbids a skill. */
export function limitOn(view: View, model: Model, skill: Listed): string | undefined {
  const { despite = [] } = skill;
  if (isImmobilized(model) && !despite.includes('immobilized')) return 'It is Immobilized.';
  const isRetreating = view.state.turn.isRetreating && isActive(view, model) && !hasSkill(view, model, 'courage');
  if (isRetreating && !despite.includes('retreat'))
    return 'In a Retreat it may only use Short Movement skills, Cautious Movement, Dodge and Reset.';
  if (despite.includes('engaged') || !isEngaged(view, model)) return undefined;
  const walksAway = 'pace' in skill && skill.length === 'movement' && opponentsOf(view, model).every(isImmobilized);
  return walksAway ? undefined : 'It is Engaged.';
}
