// The figures on each game's card. They are copied out of the rule sets, so that the first screen need not fetch all four.
import covers from '../../../assets/covers.json' with { type: 'json' };
import type { Figure } from '../../engine/display';
import type { Listing } from '../../rules/registry';

export function coverOf({ id }: Listing): Figure[] {
  return (covers as Record<string, unknown>)[id] as Figure[];
}
