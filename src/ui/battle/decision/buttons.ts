// Which key takes each offer, and where on the action bar it stands.
import { type Actors, isOpen, type Section } from '../../../engine/choices';
import type { Decision } from '../../../engine/decision';
import { actionsOf, type PossibleAction } from '../../../store/input/pointing';

export interface OfferButton extends PossibleAction {
  key?: string;
  section: Section;
}

const DIGITS = '1234567890';
export const MOST_MAIN_BUTTONS = 7;

/** Ending an activation is E, and a side's "no" is P. */
function endingKey({ offer, answer }: PossibleAction): string | undefined {
  if (offer.id === 'end') return 'E';
  return offer.declines ? (answer.actor ? 'E' : 'P') : undefined;
}

function sectionOf({ offer }: PossibleAction, isNumbered: boolean): Section {
  if (offer.section) return offer.section === 'situational' && !isOpen(offer) ? 'rare' : offer.section;
  if (offer.declines) return 'turn';
  return isNumbered || offer.hotkey !== undefined ? 'main' : 'rare';
}

/** Past seven, the last of those that cannot be taken now make room. */
function uncrowded(main: readonly OfferButton[]): OfferButton[] {
  const excess = main.length - MOST_MAIN_BUTTONS;
  const spare = excess > 0 ? main.filter(({ offer }) => !isOpen(offer)).slice(-excess) : [];
  return main.map((button) => (spare.includes(button) ? { ...button, section: 'rare' } : button));
}

/** The main actions in the order of their keys, and then the rest: the actor's before the side's own. */
export function buttonsOf(decision: Decision, acting: Actors): OfferButton[] {
  const actions = actionsOf(decision, acting);
  // The answers to a question have no keys of their own, and are numbered as they come.
  const isNumbered = !actions.some(({ offer }) => offer.hotkey !== undefined && offer.section !== 'turn');
  const buttons = actions
    .filter(({ offer }) => !offer.unlisted)
    .map((action) => ({
      ...action,
      section: sectionOf(action, isNumbered),
      key: endingKey(action) ?? action.offer.hotkey?.toString(),
    }));
  const main = buttons.filter(({ section }) => section === 'main');
  if (isNumbered)
    return buttons.map((button) => (main.includes(button) ? { ...button, key: DIGITS[main.indexOf(button)] } : button));
  const byKey = main.toSorted((a, b) => DIGITS.indexOf(a.key ?? '') - DIGITS.indexOf(b.key ?? ''));
  return [...uncrowded(byKey), ...buttons.filter((button) => !main.includes(button))];
}
