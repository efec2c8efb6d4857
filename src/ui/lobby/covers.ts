// The figures on each game's card. They are copied out of the rule sets, so that the first screen need not fetch all four.
import covers from '../../../assets/covers.json' with { type: 'json' };
import type { Appearance } from '../../display/pieces';
import type { Listing } from '../../rules/registry';

const COVERS: Partial<Record<string, unknown>> = covers;
const NOBODY: Appearance[] = [];

/** `covers.test.ts` vouches for the file's shape. */
export function coverOf({ id }: Listing): Appearance[] {
  return (COVERS[id] as Appearance[] | undefined) ?? NOBODY;
}
