// A key that is misspelt by hand would otherwise be dropped in silence, and its piece or rule with it.
import { excerptOf } from '../refusal';

const MOST_NAMED = 3;

function unknownPaths(given: unknown, read: unknown, path: string): string[] {
  if (!(given instanceof Object && read instanceof Object)) return [];
  const kept = new Map(Object.entries(read));
  return Object.entries(given).flatMap(([key, value]) =>
    kept.has(key) ? unknownPaths(value, kept.get(key), `${path}${key}.`) : path + key,
  );
}

/** A sentence naming the keys of a file that reading it left out, if any. */
export function unknownKeysWarning(given: unknown, read: unknown): string | undefined {
  const paths = unknownPaths(given, read, '');
  if (paths.length === 0) return undefined;
  const more = paths.length > MOST_NAMED ? `, and ${paths.length - MOST_NAMED} more` : '';
  return `These keys are not known and were left out: ${paths.slice(0, MOST_NAMED).map(excerptOf).join(', ')}${more}.`;
}
