// The choices that come in the middle of an Action: a panel of attacks or stances, and a free step.
import { type Option, pickRow } from '../../../engine/choices';
import type { Handler } from '../../../kit/actions/routing';
import { formRows } from '../queries/combat/attack-forms';
import { activationOf } from '../queries/models';
import { freePoints, freeStepOffers, planFreeStep } from '../queries/movement/free-steps';
import type { FreeStep, View } from '../state';

interface PanelButton {
  label: string;
  icon: string;
  /** The label of the button that turns it down, if it can be. */
  decline?: string;
  /** The Defensive Strikes follow, and can be answered along with it. */
  leadsToStrikes?: boolean;
}

/** By topic. */
export const PANELS: Record<string, PanelButton> = {
  guard: { label: 'Parry', icon: 'shield', decline: 'No Parry', leadsToStrikes: true },
  'strike-early': { label: 'Strike first', icon: 'zap' },
  'aim-early': { label: 'Strike first', icon: 'zap' },
  'strike-back': { label: 'Strike back', icon: 'swords' },
  'shoot-back': { label: 'Shoot back', icon: 'crosshair' },
};

const STRIKING_BACK: Option = { id: 'as-suggested', label: 'As suggested', settles: { 'strike-back': 'as-suggested' } };
const STRIKES_ROW = {
  id: 'strikes',
  label: 'Then strike back',
  options: [STRIKING_BACK, { id: 'ask', label: 'Ask me' }],
};

export function panelHandler({ label, icon, decline, leadsToStrikes }: PanelButton): Handler<View> {
  return {
    offers: () => [
      { id: 'confirm', label, icon },
      ...(decline ? [{ id: 'no', label: decline, icon: 'pass', declines: true }] : []),
    ],
    rows: (view, _, answer) => [
      ...(answer.offer === 'confirm' ? formRows(activationOf(view).slates, answer) : []),
      ...(leadsToStrikes ? [pickRow(answer, STRIKES_ROW)] : []),
    ],
  };
}

export function freeStepOf(view: View): FreeStep {
  return activationOf(view).step as FreeStep;
}

export const FREE_STEP: Handler<View> = {
  offers: (view, _, actor) => (actor === undefined ? [] : freeStepOffers(view, freeStepOf(view))),
  refusalOf: (view, _, answer) => planFreeStep(view, freeStepOf(view), answer).refusal,
  pointsFor: (view) => freePoints(view, freeStepOf(view)),
};
