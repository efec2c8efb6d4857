// What is typed for a rule set, a size or a mission.
import { type Listing, listingOf, RULE_SETS } from '../rules/registry';

export const RULE_SET_IDS = RULE_SETS.map(({ id }) => id);

export function idOf(typed: string): string {
  return typed.normalize('NFKC').trim().toLowerCase();
}

export function unknown(what: string, typed: string, ids: readonly string[]): Error {
  return new Error(`There is no ${what} "${typed}". Choose from: ${ids.join(', ')}.`);
}

export function oneOf(ids: readonly string[], typed: string, what: string): string {
  if (!ids.includes(idOf(typed))) throw unknown(what, typed, ids);
  return idOf(typed);
}

export function listingNamed(typed: string): Listing {
  const listing = listingOf(idOf(typed));
  if (!listing) throw unknown('rule set', typed, RULE_SET_IDS);
  return listing;
}
