import type { Answer, Choice } from '../../../engine/choices';
import { ruleTable } from '../../../kit/rule-table';
import type { Ability } from '../abilities/hooks';
import type { Acting, Action } from '../actions/action';
import type { Activation, View } from '../state';
import { abilitiesOf, isEngaged, isStanding, modelOf } from './models';

/** Filled from `actions/`. */
export const ACTIONS = ruleTable<Action>('action');

/** A simple question's answers are nobody's actions. */
export function actingIn(view: View, choice: Choice, { actor }: Pick<Answer, 'actor'>): Acting | undefined {
  return choice.offers || actor === undefined ? undefined : { view, choice, fighter: modelOf(view, actor) };
}

/** One that cuts into another's activation has a single action, and no free turn. */
export function progressOf({ view, fighter }: Pick<Acting, 'view' | 'fighter'>): Activation {
  const { activation } = view.state;
  if (activation && activation.fighter !== fighter.id) return { fighter: fighter.id, spent: 1, used: ['interruption'] };
  return activation ?? { fighter: fighter.id, spent: 0, used: [] };
}

/** The ability that lets it take this Basic action again. */
export function repeaterOf({ view, fighter }: Acting, action: Action): Ability | undefined {
  return abilitiesOf(view, fighter).find(({ repeats }) => repeats?.includes(action.id));
}

/**
 * A fighter may turn before its first action, and as it stands up. Nothing is learnt by aiming or standing,
 * so the turn is left until the next action shows which way it should be.
 */
export function mayTurn(acting: Pick<Acting, 'view' | 'fighter'>): boolean {
  const { view, fighter } = acting;
  const isUnmoved = progressOf(acting).used.every((id) => ACTIONS.find(id)?.keepsTurn);
  return isUnmoved && isStanding(fighter) && !isEngaged(view, fighter);
}

/** Activating cures blindness, so this holds only for one that is blinded in the middle of its own activation. */
export function blindRefusal({ view, fighter }: Acting): string | undefined {
  return fighter.blinded && view.state.activation ? 'It is blinded.' : undefined;
}
