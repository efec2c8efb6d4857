// What a kind of stored thing must say about itself. `Collection` does the rest.
import * as z from 'zod';
import type { ObjectStore } from './database';

/** What a list shows of a stored thing. */
export interface StoredEntry {
  id: string;
  name: string;
  /** Counts the saves. A change carries the revision that it was made from, or 0 for something new. */
  revision: number;
  savedAt: number;
  /** When it was put in the bin. */
  deletedAt?: number;
}

/** An entry with the text of its file. */
export interface StoredItem<E extends StoredEntry = StoredEntry> {
  entry: E;
  text: string;
}

export interface StoredKind<E extends StoredEntry> {
  /** Names it in the journal and in a backup. */
  id: string;
  database: string;
  objectStore: string;
  list(store: ObjectStore): Promise<E[]>;
  getEntry(store: ObjectStore, id: string): Promise<E | undefined>;
  getText(store: ObjectStore, id: string): Promise<string | undefined>;
  /** Without a text, the stored one stays. */
  put(store: ObjectStore<'readwrite'>, entry: E, text?: string): Promise<unknown>;
  erase(store: ObjectStore<'readwrite'>, id: string): Promise<unknown>;
  /** Adds whatever cannot be worked out inside a transaction. `known` is the entry that is listed now. */
  complete?(entry: E, known?: E): Promise<E>;
  /** What a save takes over from the entry that it replaces. */
  inherited?(stored: E): Partial<E>;
  /** The same thing with `suffix` after its name, under `id` or else a new one. */
  copy(item: StoredItem<E>, suffix: string, id?: string): StoredItem<E>;
  /** A few words for a list that mixes kinds. */
  describe(entry: E): string;
  /** Equal for two things that differ only in their ids. */
  fingerprint(item: StoredItem<E>): string;
  /** The text to export, if that is not the stored one. */
  toFile?(item: StoredItem<E>): Promise<string>;
  /** An entry as plain JSON without its text, and the way back. */
  toJson(entry: E): Record<string, unknown>;
  fromJson(json: Record<string, unknown>, text: string): E | undefined;
}

const time = z.number().min(0).max(8e15);

/** A damaged field must not hide what is stored, so each has a fallback. */
export const ENTRY_FIELDS = {
  revision: z.number().catch(0),
  savedAt: time.catch(0),
  deletedAt: time.optional().catch(undefined),
};

/** No two tabs will draw the same. */
export function randomId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) ?? '';
}

export function withSuffix(name: string, suffix: string, longest: number): string {
  return name.slice(0, longest - suffix.length) + suffix;
}
