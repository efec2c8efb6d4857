import { sumBy } from 'es-toolkit';
import { bountyOn } from '../../../kit/scenarios/standings';
import { stakeOn } from '../../../kit/strategy/objectives';
import type { Harm } from '../procedures/combat/wound-odds';
import { isInjured, statsOf, unitOf } from '../queries/models';
import { HOOKS } from '../queries/scenario';
import type { Model, View } from '../state';

/** One point of the score. */
export const POINT_WORTH = 4;
/** Being at the scenario's best objective. */
export const OBJECTIVE = 2.5 * POINT_WORTH;
/** A scenario may count in hundreds, and points must not drown out all else. */
const MOST_BOUNTY = 5;
/** An action that is left for something else. */
export const SPARE_ACTION = 0.3;

const SHARES = { wounded: 0.22, fleshWound: 0.25, serious: 0.62, out: 1 };
const SHARES_WHEN_DOWN = { wounded: 0, fleshWound: 0.15, serious: 0, out: 1 };
const EFFECTS: Record<string, number | undefined> = { 'Set on fire': 0.25, Blinded: 0.18, Falls: 0.05 };

/** Whole rounds after this one. */
export function roundsLeft({ setup, state }: View): number {
  return setup.scenario.rounds - state.round;
}

export function worthOf(view: View, fighter: Model): number {
  // A cost is whatever a gang's file says, so it counts only so far.
  const strength = 3 + Math.min(250, unitOf(view, fighter).cost) / 25;
  const health = (2 + fighter.wounds / statsOf(view, fighter).w) / 3;
  const whole =
    strength * health * Math.min(1, (1 + roundsLeft(view)) / 4) +
    POINT_WORTH * Math.min(MOST_BOUNTY, bountyOn(HOOKS, view, fighter)) +
    2 * OBJECTIVE * stakeOn(HOOKS, view, fighter);
  return isInjured(fighter) ? whole * (1 - SHARES.serious) : whole;
}

export function shareOfHarm(fighter: Model, harm: Harm): number {
  const { wounded, fleshWound, serious, out } = isInjured(fighter) ? SHARES_WHEN_DOWN : SHARES;
  const effects = isInjured(fighter) ? 0 : sumBy(harm.effects, ({ label, chance }) => chance * (EFFECTS[label] ?? 0));
  return wounded * harm.wounded + fleshWound * harm.fleshWound + serious * harm.serious + out * harm.out + effects;
}
