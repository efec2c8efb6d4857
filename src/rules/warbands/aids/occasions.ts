import type { Occasion } from '../../../display/reminders';
import type { Fact } from '../../../engine/facts';
import { fieldOf } from '../../../kit/narration/facts';

/** Casting counts as shooting. */
export function occasionsOf({ name, model, target, detail }: Fact): Occasion[] {
  const occasions: Occasion[] = [];
  if (model && (name === 'casts' || fieldOf(detail, 'kind') === 'ranged')) occasions.push({ model, moment: 'shoots' });
  if (target && name === 'hits') occasions.push({ model: target, moment: 'is-hit' });
  return occasions;
}
