import { generateTable } from '../../battlefield/editing/generator';
import type { Battlefield } from '../../battlefield/terrain/format';
import { SeededDice } from '../../dice/generator';
import type { RuleSet } from '../../engine/rule-set';

export const GENERATED = 'generated';
export const LARGEST_TABLE_SEED = 999_999;

/** A table for a rule set: as large as its first for a quick battle, and otherwise as its last. */
export function generatedTable({ catalogue }: RuleSet, size: string, seed: number): Battlefield {
  const { battlefields, sizes } = catalogue;
  const usual = size === sizes[0]?.id ? battlefields[0] : battlefields.at(-1);
  const patterns = battlefields.filter((each) => each.size[0] === usual?.size[0] && each.size[1] === usual.size[1]);
  const pattern = patterns[seed % patterns.length];
  if (!pattern) throw new Error('The catalogue has no battlefield.');
  const table = generateTable(pattern, new SeededDice(seed));
  return {
    ...table,
    id: GENERATED,
    name: `${table.name} ${seed}`,
    description: `Generated from the seed ${seed}.`,
  };
}
