// Schemas for the long lists of a file. zod checks an array's `max` before its entries, but then goes through all of
// them and keeps an error about each, so a small link could fill the memory. These stop at the first bad entry.
import * as z from 'zod';

const tooMany = (most: number, what: string): string => `more than the limit of ${most.toLocaleString('en')} ${what}`;

function upToFault<T>(entries: T[], isSound: (entry: T) => boolean): T[] {
  const at = entries.findIndex((entry) => !isSound(entry));
  return at < 0 ? entries : entries.slice(0, at + 1);
}

/** `what` names the entries in the refusal of too many. */
export function listOf<T>(entry: z.ZodType<T>, most: number, what: string): z.ZodType<T[]> {
  return z.preprocess(
    (list) => (Array.isArray(list) && list.length <= most ? upToFault(list, (each) => z.validate(entry, each)) : list),
    z.array(entry).max(most, tooMany(most, what)),
  );
}

export function recordOf<T>(
  key: z.ZodType<string>,
  value: z.ZodType<T>,
  most: number,
  what: string,
): z.ZodType<Record<string, T>> {
  return z.preprocess(
    (record, context) => {
      if (!(record instanceof Object) || Array.isArray(record)) return record;
      if (Object.keys(record).length > most) {
        context.addIssue({ code: 'custom', message: tooMany(most, what), continue: false });
        return z.NEVER;
      }
      const bad = Object.entries(record).find(([name, each]) => !z.validate(key, name) || !z.validate(value, each));
      return bad ? Object.fromEntries([bad]) : record;
    },
    z.record(key, value),
  );
}
