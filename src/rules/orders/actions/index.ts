import { UMPIRE } from '../../../engine/umpire';
import { perState } from '../../../kit/memory';
import { modifier } from '../../../kit/modifiers';
import type { Effort } from '../queries/efforts';
import { hasSkill, isEngaged, isImmobilized, modelOf, opponentsOf } from '../queries/models';
import { isActive } from '../queries/sight';
import type { Declaration, Model, View } from '../state';
import type { Action, Listed } from './action';
import { discover, hide } from './camouflage';
import { demolish } from './demolition';
import { alert, changeFacing, dodge, engage, idle, reset } from './evasion';
import { coupDeGrace, scavenge } from './fallen';
import { divert, hack } from './hacking';
import { guided, intuitive, speculative } from './indirect';
import { blowsOf, strike } from './melee';
import { detonate, lay, layIntuitively } from './mines';
import { STRIDES } from './moves';
import { shoot, suppress } from './shooting';
import { claim, doctor, engineer, openDoor, repair, shutDoor } from './support';
import { shootAtSpot, smoke } from './targetless';

/** A click on a target takes the first of these that is legal there. */
export const ACTIONS: readonly Action[] = [
  scavenge,
  coupDeGrace,
  strike,
  guided,
  shoot,
  discover,
  hack,
  intuitive,
  speculative,
  claim,
  openDoor,
  shutDoor,
  doctor,
  repair,
  engineer,
  shootAtSpot,
  smoke,
  lay,
  layIntuitively,
  demolish,
  suppress,
  hide,
  dodge,
  engage,
  changeFacing,
  reset,
  divert,
  alert,
  detonate,
  idle,
];

export function actionOf(id: string): Action | undefined {
  return ACTIONS.find((action) => action.id === id);
}

export function listedAs(id: string): Listed | undefined {
  return actionOf(id) ?? STRIDES.find((stride) => stride.id === id);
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
