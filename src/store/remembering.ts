// Small preferences in this browser's local storage.
import type { ZodType } from 'zod';

/** The schema must accept an empty object, which stands in for whatever is missing or damaged. */
export function recall<T>(key: string, schema: ZodType<T>): T {
  try {
    return schema.parse(JSON.parse(localStorage.getItem(key) ?? '{}'));
  } catch {
    return schema.parse({});
  }
}

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // With storage refused, it still holds for this visit.
  }
}
