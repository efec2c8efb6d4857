import { type Answer, type Choice, isOpen, type Offer, type Row } from '../../../engine/choices';
import { modelOf } from '../queries/models';
import type { View } from '../state';
import { actionNamed, allActions } from '.';
import type { Acting, Action } from './action';
import { lengthOf, limitOn } from './limits';

/** The offer that turns down a free action. */
export const DECLINE = 'decline';

/** A choice that lists what it allows is a free action's. */
export function actingIn(view: View, choice: Choice, actor: string | undefined): Acting {
  return { view, model: modelOf(view, actor), free: choice.only ? choice : undefined };
}

function offerFor(acting: Acting, action: Action): Offer {
  const { id, label, icon, picks, direct, declines, secret, unpickable } = action;
  const length = lengthOf(acting, action);
  const offer = {
    id,
    label,
    icon,
    picks,
    direct,
    declines,
    secret,
    unpickable,
    note: length === 'closing' ? 'activation' : length,
  };
  const refusal = limitOn(acting, action) ?? action.refusal?.(acting);
  if (refusal)
    return {
      ...offer,
      refusal,
      targets: action.refusedTargets?.(acting).map(({ cube, model }) => ({ cube, model, refusal })),
    };
  if (!action.targets) return offer;
  const targets = action.targets(acting);
  return { ...offer, targets, refusal: targets.some(isOpen) ? undefined : (action.noTarget ?? 'It has no target.') };
}

export function offersOf(view: View, choice: Choice, actor: string): Offer[] {
  const acting = actingIn(view, choice, actor);
  return allActions()
    .filter((action) => (choice.only?.includes(action.id) ?? true) && (action.suits?.(acting) ?? true))
    .map((action) => offerFor(acting, action));
}

export function rowsOf(view: View, choice: Choice, answer: Answer): Row[] {
  return actionNamed(answer.offer).rows?.(actingIn(view, choice, answer.actor), answer) ?? [];
}
