// Working, wrecking and picking up an objective, and leaving the table.
import type { Procedure } from '../../../engine/procedure';
import {
  accomplish,
  DEED_KINDS,
  type Deed,
  type DeedKind,
  deedButton,
  deedOf,
  fumble,
} from '../../../kit/scenarios/deeds';
import { passes, passesStrength } from '../procedures/dice';
import { type Check, chanceOf, type StrengthTest, strengthChance } from '../queries/checks';
import { checkOf } from '../queries/models';
import { HOOKS } from '../queries/scenario';
import type { View } from '../state';
import { onModel } from '../state/record';
import type { Acting, Action } from './action';
import { smashing } from './caskets';

export function deedFor({ view, fighter }: Acting, kind: DeedKind): Deed | undefined {
  return deedOf(HOOKS, view, fighter, kind);
}

export function workCheck({ view, fighter }: Acting): Check {
  return checkOf(view, fighter, 'int', { label: 'Work it', rule: 'objectives' });
}

export function wrecking(acting: Acting): StrengthTest {
  return { ...smashing(acting), label: 'Wreck it', rule: 'objectives' };
}

export function deedChance(acting: Acting, kind: DeedKind): number {
  return kind === 'work' ? chanceOf(workCheck(acting)) : kind === 'destroy' ? strengthChance(wrecking(acting)) : 1;
}

function* succeeds(game: View, acting: Acting, kind: DeedKind): Procedure<boolean> {
  if (kind === 'work') return yield* passes(game, workCheck(acting));
  return kind !== 'destroy' || (yield* passesStrength(game, wrecking(acting)));
}

export const OBJECTIVE_ACTIONS = DEED_KINDS.map(
  (kind): Action => ({
    ...deedButton(kind, (acting: Acting) => deedFor(acting, kind)),
    length: kind === 'work' || kind === 'destroy' ? 'basic' : 'simple',
    conditions: ['active'],
    *perform(game, acting) {
      const { fighter } = acting;
      const deed = deedFor(acting, kind);
      if (!deed) return;
      const leaving = onModel(fighter.id, { status: 'escaped', ready: false });
      yield* (yield* succeeds(game, acting, kind))
        ? accomplish(HOOKS, game, fighter, deed, leaving)
        : fumble(game, fighter, deed);
    },
  }),
);
