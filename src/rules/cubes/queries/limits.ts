// What a model's state and its activation so far allow, whatever the action.
import type { Ability } from '../abilities/hooks';
import type { Acting, Action } from '../actions/action';
import type { ActionId } from '../state';
import { abilitiesOf, actingAggression, forbiddenBy, isBurning, isEngaged, isPinnedOrWorse } from './models';
import { isPanicking, mustFlee } from './panic';
import { ruleName } from './rules';

const WHILE_ENGAGED: readonly ActionId[] = ['fight', 'break-away', 'get-mean', 'put-out-fire'];

/** The ability that would make this long action short. */
export function shortenerOf({ view, model }: Acting, { counts }: Action): Ability | undefined {
  const usedUp = view.state.activation?.shortenedBy ?? [];
  return abilitiesOf(view, model).find(
    ({ id, shortens }) => counts && shortens?.actions.includes(counts) && !(shortens.once && usedUp.includes(id)),
  );
}

export function lengthOf(acting: Acting, action: Action): Action['length'] {
  if (acting.free) return 'free';
  return action.length === 'long' && shortenerOf(acting, action) ? 'short' : action.length;
}

function budgetRefusal(acting: Acting, action: Action): string | undefined {
  const length = lengthOf(acting, action);
  const { spent = 0, used = [] } = acting.view.state.activation ?? {};
  if (length === 'free' || length === 'closing') return undefined;
  if (spent >= 2) return 'It has no actions left.';
  if (action.counts && used.includes(action.counts))
    return action.counts === 'objective'
      ? 'It has handled an objective in this activation.'
      : `It cannot ${ruleName(action.counts)} again in this activation.`;
  return length === 'long' && spent > 0 ? 'A long action needs the whole activation.' : undefined;
}

function stateRefusal({ view, model, free }: Acting, counts: ActionId): string | undefined {
  if (isBurning(view, model)) return counts === 'put-out-fire' ? undefined : 'It is Burning, and must Put Out Fire.';
  const aggression = actingAggression(view, model);
  if (isPinnedOrWorse(aggression) && counts !== 'get-mean')
    return `It is ${ruleName(aggression)}, and must Get Mean first.`;
  const isHeld = isEngaged(view, model) && free?.topic !== 'slip-away';
  return isHeld && !WHILE_ENGAGED.includes(counts) ? 'It is engaged: Fight, or Break Away.' : undefined;
}

function vehicleRefusal(acting: Acting, action: Action): string | undefined {
  const { view, model } = acting;
  if (action.moves && model.faults.includes('immobilised')) return 'It is Immobilised.';
  if (!isPanicking(model) || isBurning(view, model)) return undefined;
  const flees = !acting.free && mustFlee(view, model);
  if (action.moves)
    return flees && lengthOf(acting, action) !== 'free'
      ? undefined
      : 'Its panicking crew move only to flee, as their first action.';
  return flees ? 'Its panicking crew must first drive for their own edge.' : undefined;
}

export function limitOn(acting: Acting, action: Action): string | undefined {
  const { view, model } = acting;
  const { counts } = action;
  if (!counts) {
    const mustPutOut = isBurning(view, model) && !view.state.activation?.spent;
    return mustPutOut ? 'It must Put Out Fire first.' : vehicleRefusal(acting, action);
  }
  const ban = forbiddenBy(view, model, counts)?.forbids?.[counts];
  return ban ?? budgetRefusal(acting, action) ?? stateRefusal(acting, counts) ?? vehicleRefusal(acting, action);
}

/** Whether declaring it draws Overwatch. */
export function isAnnounced({ moves, length }: Action): boolean {
  return !moves && (length === 'short' || length === 'long');
}
