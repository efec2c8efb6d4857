// One state as its differences from another. A fact's own patch will not do, since it may hold secrets.
import { isEqual } from 'es-toolkit';
import { isRecord } from '../../engine/facts';

/** `[]` removes a value, `[value]` replaces it, and an object changes some of its keys. */
export type Change = [] | [unknown] | { [key: string]: Change };

export function changeBetween(before: unknown, after: unknown): Change | undefined {
  if (before === after) return undefined;
  if (after === undefined) return [];
  if (!isRecord(before) || !isRecord(after)) return isEqual(before, after) ? undefined : [after];
  const changes = Object.keys({ ...before, ...after }).flatMap((key) => {
    const change = changeBetween(before[key], after[key]);
    return change ? [[key, change] as const] : [];
  });
  return changes.length > 0 ? Object.fromEntries(changes) : undefined;
}

/** What has not changed stays the same object, so what the rules have worked out from it is kept. */
export function changed(before: unknown, change: unknown): unknown {
  if (Array.isArray(change)) return change[0];
  if (!isRecord(change)) return before;
  const values = new Map(isRecord(before) ? Object.entries(before) : []);
  for (const [key, inner] of Object.entries(change)) values.set(key, changed(values.get(key), inner));
  return Object.fromEntries([...values].filter(([, value]) => value !== undefined));
}
