import type { Occasion } from '../../../display/reminders';
import type { Fact } from '../../../engine/facts';
import { rollsIn } from '../display/rolls';

/** Both sides of a Face to Face Roll may shoot. Whoever is hit rolls to save. */
export function occasionsOf({ name, model, detail }: Fact): Occasion[] {
  if (model === undefined) return [];
  if (name === 'saved') return [{ model, moment: 'is-hit' }];
  if (name === 'placed-template') return [{ model, moment: 'shoots' }];
  const { rolls, isLobbed } = rollsIn(detail);
  return rolls
    .filter(({ attribute }, at) => attribute === 'BS' || (isLobbed && at === 0))
    .map((roll) => ({ model: roll.model, moment: 'shoots' }));
}
