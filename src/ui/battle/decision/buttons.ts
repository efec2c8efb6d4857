import type { Actors } from '../../../engine/choices';
import type { Decision } from '../../../engine/decision';
import { actionsOf, type PossibleAction } from '../../../store/input/pointing';

export interface OfferButton extends PossibleAction {
  key?: string;
}

const DIGITS = '1234567890';

/** Ending an activation is E, and a side's "no" is P. */
function decliningKey({ offer, answer }: PossibleAction): string {
  return answer.actor || offer.id === 'end' ? 'E' : 'P';
}

/** The actor's offers and then the side's own. */
export function buttonsOf(decision: Decision, acting: Actors): OfferButton[] {
  const buttons = actionsOf(decision, acting).filter(({ offer }) => !offer.unlisted);
  const numbered = buttons.filter(({ offer }) => !offer.declines);
  return buttons.map((button) => ({
    ...button,
    key: button.offer.declines ? decliningKey(button) : DIGITS[numbered.indexOf(button)],
  }));
}
