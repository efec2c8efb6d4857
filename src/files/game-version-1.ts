// A version 1 game differs in its digest, which covered every field of every fact.
import crc from 'crc-32';
import { stringify } from 'safe-stable-stringify';
import type { Match } from '../engine/match';

/** Lines of the log that version 1 did not have. They change nothing. */
const LATER_FACTS: readonly string[] = [];

/** The digest that version 1 would have made of an open activation. */
export function version1Digest({ unroundedFacts }: Match): number {
  return crc.str(stringify(unroundedFacts.filter(({ name }) => !LATER_FACTS.includes(name))));
}
