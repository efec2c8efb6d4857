// Keeps each thing as two records, a short label and its file, so that a list reads no file.
import * as z from 'zod';
import { isRecord } from '../../engine/facts';
import type { StoredEntry, StoredKind } from './kind';

const labelKey = (id: string): string => `label ${id}`;
const saveKey = (id: string): string => `save ${id}`;

type Records<E extends StoredEntry> = Pick<
  StoredKind<E>,
  'list' | 'getEntry' | 'getText' | 'put' | 'erase' | 'toJson' | 'fromJson'
>;

export function labelledRecords<E extends StoredEntry>(labelSchema: z.ZodType<E>): Records<E> {
  const labelOf = (value: unknown): E | undefined => labelSchema.safeParse(value).data;
  return {
    async list(store) {
      const labels = await store.getAll(IDBKeyRange.bound(labelKey(''), labelKey('\uffff')));
      return labels.flatMap((label) => labelOf(label) ?? []);
    },
    getEntry: async (store, id) => labelOf(await store.get(labelKey(id))),
    getText: async (store, id) => z.string().safeParse(await store.get(saveKey(id))).data,
    async put(store, entry, text) {
      if (text !== undefined) await store.put(text, saveKey(entry.id));
      await store.put(entry, labelKey(entry.id));
    },
    async erase(store, id) {
      await store.delete(saveKey(id));
      await store.delete(labelKey(id));
    },
    toJson: (entry) => Object.fromEntries(Object.entries(entry)),
    fromJson: labelOf,
  };
}

/** A file that no longer parses is still handed over as it is, in case it can be mended. */
export function withKeys(text: string, keys: Record<string, string>): string {
  try {
    const value: unknown = JSON.parse(text);
    return isRecord(value) ? JSON.stringify({ ...value, ...keys }) : text;
  } catch {
    return text;
  }
}
