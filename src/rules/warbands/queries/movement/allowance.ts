// How many inches a model may go.
import type { Modifier } from '../../../../engine/facts';
import { sumOf } from '../../../../kit/modifiers';
import { feltBy, having, modifiersFrom, waived } from '../../abilities';
import type { Model, View } from '../../state';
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
  const played = modifiersFrom(
    feltBy(
      model,
      troop.flatMap((member) => having(view, member, 'troopMov')),
    ),
    (b) => b.ability.troopMov,
  );
  const carried = troop.some(({ instrument }) => instrument) ? [{ rule: 'musician-equipment', value: 1 }] : [];
  return [...played, ...carried].slice(0, 1);
}

function hasteOf(view: View, model: Model, pace: Pace): Modifier[] {
  if (pace === 'run') return [{ rule: 'run-bonus', value: HASTE }];
  if (pace !== 'charge') return [];
  return [
    { rule: 'charge-bonus', value: HASTE },
    ...modifiersFrom(having(view, model, 'chargeBonus'), (b) => b.ability.chargeBonus),
  ];
}

function partsOf(view: View, model: Model, pace: Pace): [number, Modifier[]] {
  if (view.state.phase === 'pre-battle')
    return [0, modifiersFrom(having(view, model, 'scouts'), (b) => b.ability.scouts(b))];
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
