import { type Choice, isOpen, type Offer } from '../../../engine/choices';
import { offerFrom } from '../../../kit/actions/action';
import { byAction } from '../../../kit/actions/routing';
import { ruleTable } from '../../../kit/rule-table';
import type { Acting, Action } from '../actions/action';
import type { View } from '../state';
import { lengthOf, limitOn } from './limits';
import { modelOf } from './models';

/** Filled from `actions/`. Actions lead to free actions and to Overwatch, which must ask what else is on offer. */
export const ACTIONS = ruleTable<Action>('action');

/** The offer that turns down a free action. */
export const DECLINE = 'decline';

/** A choice that lists what it allows is a free action's. */
export function actingIn(view: View, choice: Choice, actor: string | undefined): Acting {
  return { view, model: modelOf(view, actor), free: choice.only ? choice : undefined };
}

/** A refused action's targets are not worked out. */
function availability(acting: Acting, action: Action): Pick<Offer, 'refusal' | 'targets'> {
  const refusal = limitOn(acting, action) ?? action.offerRefusal?.(acting);
  if (refusal)
    return { refusal, targets: action.refusedTargets?.(acting).map(({ cube, model }) => ({ cube, model, refusal })) };
  if (!action.targets) return {};
  const targets = action.targets(acting);
  return { targets, refusal: targets.some(isOpen) ? undefined : (action.noTarget ?? 'It has no target.') };
}

export function offersOf(view: View, choice: Choice, actor: string | undefined): Offer[] {
  const acting = actingIn(view, choice, actor);
  return ACTIONS.all().flatMap((action) => {
    const suits = (choice.only?.includes(action.id) ?? true) && (action.suits?.(acting) ?? true);
    const offer = suits && offerFrom(action, acting);
    if (!offer) return [];
    const length = lengthOf(acting, action);
    return { ...offer, note: length === 'closing' ? 'activation' : length, ...availability(acting, action) };
  });
}

/** A model's actions: their offers and their forms. */
export const MODEL_ACTIONS = {
  offers: offersOf,
  ...byAction(ACTIONS.find, (view: View, choice, { actor }) =>
    actor === undefined ? undefined : actingIn(view, choice, actor),
  ),
};
