// What stands between a hit and a kill.

import type { Odds } from '../../../dice/odds';
import type { Modifier } from '../../../engine/facts';
import { sumOf, when } from '../../../kit/modifiers';
import type { Fault, Model, View } from '../state';
import { opposedOdds, type Scores, type Test } from './dice';
import { abilitiesOf, unitOf } from './models';
import type { CoreRuleId } from './rules';

export function protection(view: View, model: Model, ap: number): Modifier[] {
  const { armour } = unitOf(view, model);
  const pierced = Math.min(armour, ap);
  return [
    ...when(armour > 0, 'armour', -armour),
    ...when(pierced > 0, 'ap', pierced),
    ...abilitiesOf(view, model).flatMap(({ id, absorbs = 0 }) => when(absorbs > 0, id, -absorbs)),
  ];
}

/** The potential damage that comes to nothing. */
export function absorbedBy(view: View, model: Model, ap: number): number {
  return -sumOf(protection(view, model, ap));
}

/** The injuries that kill it. */
export function enduranceOf(view: View, model: Model): number {
  return (
    abilitiesOf(view, model)
      .find(({ endurance }) => endurance)
      ?.endurance?.(unitOf(view, model)) ?? 2
  );
}

export const FAULT_RULES: Record<Fault, CoreRuleId> = {
  engines: 'damaged-engines',
  weapons: 'damaged-weapons',
  scanners: 'scanners-shot',
  panic: 'crew-panic',
  immobilised: 'immobilised',
  fire: 'vehicle-fire',
};

/** The odds of a test against the model, in which all the margins that are sure to kill it count as one. */
export function oddsAgainst(view: View, model: Model, attack: Test, defence: Test): Odds<Scores> {
  return opposedOdds(
    attack,
    defence,
    absorbedBy(view, model, 0) + Math.max(1, enduranceOf(view, model) - model.injuries),
  );
}
