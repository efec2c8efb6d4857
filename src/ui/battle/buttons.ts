import type { Decision } from '../../engine/answers';
import type { Offer } from '../../engine/choices';

export interface OfferButton {
  offer: Offer;
  actor?: string;
  key?: string;
}

const DIGITS = '1234567890';

/** The actor's offers and then the side's own. Ending an activation is E, and a side's "no" is P. */
export function buttonsOf(
  decision: Decision,
  { actor, isVeiled }: { actor?: string; isVeiled: boolean },
): OfferButton[] {
  const all: OfferButton[] = [
    ...(actor === undefined ? [] : decision.offers(actor).map((offer) => ({ offer, actor }))),
    ...decision.offers().map((offer) => ({ offer })),
  ];
  const buttons = all.filter(({ offer }) => !(offer.secret && isVeiled));
  const numbered = buttons.filter(({ offer }) => !offer.declines);
  return buttons.map((button) => ({
    ...button,
    key: button.offer.declines ? (button.actor ? 'E' : 'P') : DIGITS[numbered.indexOf(button)],
  }));
}
