// Small preferences in this browser's local storage.
import type { ZodType } from 'zod';
import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { type PersistStorage, persist } from 'zustand/middleware';

/** An entry is the bare state, without zustand's wrapper: that is what players' browsers and backups hold. */
const storage: PersistStorage<unknown> = {
  getItem: (key) => ({ state: JSON.parse(localStorage.getItem(key) ?? '{}') }),
  setItem(key, { state }) {
    try {
      localStorage.setItem(key, JSON.stringify(state));
    } catch {
      // With storage refused, it still holds for this visit.
    }
  },
  removeItem: (key) => localStorage.removeItem(key),
};

/**
 * A store that starts from what is now under the key, and saves every change.
 * The schema must accept an empty object, which stands in for whatever is missing or damaged.
 */
export function storedPreference<T>(key: string, schema: ZodType<T>): UseBoundStore<StoreApi<T>> {
  return create<T>()(persist(() => schema.parse({}), { name: key, storage, merge: (stored) => schema.parse(stored) }));
}
