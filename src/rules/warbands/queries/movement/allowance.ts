// How many inches a model may go.
import type { Modifier } from '../../../../engine/facts';
import { sumOf } from '../../../../kit/modifiers';
import type { Model, View } from '../../state';
import { bonusesTo, exemption, waived } from '../abilities';
import { membersOf, trackOf } from '../models';

/** To `rise` is to take off or dig in as a Move begins. */
export type Pace = 'move' | 'run' | 'charge' | 'rise';

export interface Allowance {
  base: number;
  modifiers: Modifier[];
  inches: number;
}

const HASTE = 2;

function musicFor(view: View, model: Model): Modifier[] {
  const troop = membersOf(view, model.troop);
  const played = troop
    .flatMap((member) => bonusesTo(view, member, 'troopMov'))
    .filter(({ rule }) => !exemption(view, model, rule));
  const carried = troop.some(({ instrument }) => instrument) ? [{ rule: 'musician-equipment', value: 1 }] : [];
  return [...played, ...carried].slice(0, 1);
}

function hasteOf(view: View, model: Model, pace: Pace): Modifier[] {
  if (pace === 'run') return [{ rule: 'run-bonus', value: HASTE }];
  return pace === 'charge' ? [{ rule: 'charge-bonus', value: HASTE }, ...bonusesTo(view, model, 'charge')] : [];
}

function partsOf(view: View, model: Model, pace: Pace): [number, Modifier[]] {
  if (view.state.phase === 'pre-battle') return [0, bonusesTo(view, model, 'scouting')];
  const { mov, special } = trackOf(view, model);
  if (pace === 'rise') return [special / 2, []];
  const haste = waived(view, model, hasteOf(view, model, pace));
  return model.layer === 'ground' ? [mov, [...musicFor(view, model), ...haste]] : [special, haste];
}

export function allowanceOf(view: View, model: Model, pace: Pace): Allowance {
  const [base, modifiers] = partsOf(view, model, pace);
  return { base, modifiers, inches: base + sumOf(modifiers) };
}

export function movOf(view: View, model: Model): number {
  return allowanceOf(view, model, 'move').inches;
}
