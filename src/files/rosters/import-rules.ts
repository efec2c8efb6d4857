import type { RuleSet } from '../../engine/rule-set';
import type { Builder } from '../../forces/builder';
import type { Importer } from '../../forces/roster';
import { listingOf } from '../../rules/registry';
import { Refusal } from '../refusal';

/** All of a rule set that an import needs. Once it is fetched, each correction can be tried at once. */
export interface ImportRules {
  name: string;
  rules: RuleSet;
  builder: Builder;
  importer?: Importer;
}

export async function loadImportRules(id: string): Promise<ImportRules> {
  const listing = listingOf(id);
  if (!listing) throw new Refusal('This roster is for a rule set that this version of Parapet does not have.');
  const [rules, builder, importer] = await Promise.all([listing.load(), listing.builder(), listing.importer?.()]);
  return { name: listing.name, rules, builder, importer };
}
