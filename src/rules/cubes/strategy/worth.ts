// What things are worth, on a scale where a trooper is about 10.

import { meanOf } from '../../../dice/odds';
import { type Answer, isTicked } from '../../../engine/choices';
import type { SideId } from '../../../engine/sides';
import type { Gain, Loss } from '../../../kit/strategy';
import type { Acting } from '../actions/action';
import { type Forecast, newFaults } from '../odds/forecast';
import { enduranceOf } from '../queries/damage';
import { immunityOf, isVehicle, mateOf, teamOf } from '../queries/models';
import { AGGRESSION, type Aggression, type Model, type View } from '../state';

export const POINT_WORTH = 4;
/** Standing on the scenario's best objective. */
export const OBJECTIVE = 11;

/** Shares of a model's worth. */
const [INJURY, HULL, BURNING, FAULT, CREWMAN] = [0.4, 0.7, 0.3, 0.12, 0.45];
const SHAKEN: Record<Aggression, number> = { suppressed: 0.24, pinned: 0.1, alert: 0, enraged: 0 };

/** What is given up by firing a weapon that must then be reloaded. */
const AMMUNITION = 0.4;

/** Whole Rounds after this one. */
export function roundsLeft({ setup, state }: View): number {
  return setup.scenario.rounds - state.round;
}

/** What each injury that does not kill takes of what is left of it. */
export function injuryShare(view: View, model: Model): number {
  return isVehicle(view, model) ? HULL / Math.max(1, enduranceOf(view, model) - model.injuries) : INJURY;
}

/** A crew goes on with one man. */
export function stakeOf(view: View, model: Model): number {
  return mateOf(view, model) ? CREWMAN : 1;
}

/** The share of its worth that a model can expect to lose. */
export function shareOf(forecast: Forecast): number {
  const { view, victim, odds } = forecast;
  const [injury, stake, crew] = [injuryShare(view, victim), stakeOf(view, victim), teamOf(view, victim).length];
  return meanOf(odds, (left) => {
    if (left.isDead) return stake;
    const { injuries, burning, aggression } = left.model;
    const damaged = (injuries - victim.injuries) * injury + newFaults(forecast, left) * FAULT;
    const lost = stake * Math.min(0.9, damaged + (burning && !victim.burning ? BURNING : 0));
    return lost + ((1 - lost) * (SHAKEN[aggression] - SHAKEN[victim.aggression])) / crew;
  });
}

/** The share lost by dropping some steps of aggression. */
export function aggressionShare(view: View, model: Model, steps: number): number {
  if (immunityOf(view, model, 'aggression')) return 0;
  const after = AGGRESSION[Math.max(0, AGGRESSION.indexOf(model.aggression) - steps)] ?? 'enraged';
  return (SHAKEN[after] - SHAKEN[model.aggression]) / teamOf(view, model).length;
}

/** A joined crew is one combatant. */
export function lossTo(view: View, model: Model, share: number, reason?: string): Loss {
  return { model: teamOf(view, model)[0].id, share, reason };
}

/** A side that plays no card in a Round loses one, so its first comes cheap, and so do any in a full hand. */
export function cardCost(view: View, side: SideId): Gain {
  const { hand, playedCard } = view.state.sides[side];
  return { worth: -(playedCard ? 0.5 : 0.25) - 0.6 / Math.max(1, hand.length), reason: 'spends a card' };
}

/** The card and the ammunition that an answer spends. */
export function costsOf({ view, model }: Acting, answer: Answer): Gain[] {
  const spendsAmmo = isTicked(answer, 'ammo') || isTicked(answer, 'ap-ammo');
  return [
    ...((answer.rows?.card ?? 'none') === 'none' ? [] : [cardCost(view, model.side)]),
    ...(spendsAmmo ? [{ worth: -AMMUNITION, reason: 'spends ammunition' }] : []),
  ];
}
