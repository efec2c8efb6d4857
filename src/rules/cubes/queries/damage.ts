// What stands between a hit and a kill.

import type { Modifier } from '../../../engine/facts';
import { sumOf, when } from '../../../kit/modifiers';
import type { Fault, Model, View } from '../state';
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

/** A crew that panics in such a Vehicle blows it up. */
export function isTrapped(faults: readonly Fault[]): boolean {
  return faults.some((fault) => fault === 'immobilised' || fault === 'fire');
}

/** By the roll of the die. */
export const CATASTROPHES = [
  'engines',
  'weapons',
  'weapon',
  'scanners',
  'panic',
  'immobilised',
  'fire',
  'breach',
] as const;
