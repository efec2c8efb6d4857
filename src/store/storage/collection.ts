// All the stored things of one kind. A change is listed at once, and stays pending until IndexedDB has it.
import crc from 'crc-32';
import { create } from 'zustand';
import { Database, type ObjectStore, type Trouble, troubleOf } from './database';
import { readNotes, writeNote } from './journal';
import type { StoredEntry, StoredItem, StoredKind } from './kind';

export const BIN_DAYS = 30;
export const DAY = 24 * 60 * 60 * 1000;
const RETRY_MILLISECONDS = 3000;

export interface CollectionState<E extends StoredEntry> {
  /** The newest first, pending changes included. */
  entries: E[];
  bin: E[];
  /** Until storage has been read, an empty list says nothing about what is there. */
  isRead: boolean;
  readTrouble?: Trouble;
  pending: StoredItem<E>[];
  writeTrouble?: Trouble;
}

export interface Saved<E extends StoredEntry> {
  /** The id that was saved to. */
  id: string;
  /** This tab's newest version, as it is listed from now on. */
  entry: E;
  /** `copied`: another tab had changed it, so this version became a copy. `revived`: it was in the bin. */
  outcome: 'saved' | 'copied' | 'revived';
}

export class Collection<E extends StoredEntry> {
  readonly state = create<CollectionState<E>>(() => ({ entries: [], bin: [], isRead: false, pending: [] }));
  private readonly database: Database;
  private stored = new Map<string, E>();
  private readonly pending = new Map<string, StoredItem<E>>();
  /** The revision that this tab last wrote of each. It is no rival to this tab's next. */
  private readonly written = new Map<string, number>();
  /** What is on its way to IndexedDB. If the page goes now, it may land without this tab hearing so. */
  private writing?: StoredItem<E>;
  private queue: Promise<unknown> = Promise.resolve();
  private nextSync?: Promise<void>;
  private retry?: ReturnType<typeof setTimeout>;
  private otherTabs?: BroadcastChannel;
  private onSaved?: (saved: Saved<E>) => void;

  constructor(readonly kind: StoredKind<E>) {
    this.database = new Database(kind.database, kind.objectStore);
  }

  /** Reads the list, takes up what was pending before a reload, and from then on follows other tabs. */
  start(onSaved: (saved: Saved<E>) => void): Promise<void> {
    const { kind } = this;
    this.onSaved = onSaved;
    this.otherTabs = new BroadcastChannel(kind.database);
    this.otherTabs.onmessage = () => this.sync();
    const notes = readNotes(kind.id);
    return this.enqueue(async () => {
      await this.read();
      for (const { text, follows, ...json } of notes) {
        const known = this.stored.get(json.id);
        if (known && follows !== undefined) await this.recogniseOwnWrite(known.id, follows);
        const bare = kind.fromJson({ ...(known && kind.toJson(known)), deletedAt: undefined, ...json }, text);
        const entry = bare && (await this.completed(bare));
        if (entry && !this.pending.has(entry.id)) this.pending.set(entry.id, { entry, text });
      }
      await this.flush();
    });
  }

  /** Also finds what is in the bin. */
  find(id: string): E | undefined {
    return this.pending.get(id)?.entry ?? this.stored.get(id);
  }

  save(item: StoredItem<E>): void {
    this.setPending(item.entry.id, item);
    this.publish();
    void this.enqueue(() => this.flush());
  }

  /** Tries whatever is pending, and reads the list again. */
  sync(): Promise<void> {
    this.nextSync ??= this.enqueue(async () => {
      this.nextSync = undefined;
      await this.flush();
      await this.read();
    });
    return this.nextSync;
  }

  load(id: string): Promise<StoredItem<E> | undefined> {
    return this.enqueue(
      async () => this.pending.get(id) ?? this.database.transact('readonly', (store) => this.itemIn(store, id)),
    );
  }

  /** Everything as this tab has it, the bin included. Fails if storage cannot be read. */
  loadAll(): Promise<StoredItem<E>[]> {
    return this.enqueue(async () => {
      const stored = await this.database.transact('readonly', async (store) =>
        Promise.all((await this.kind.list(store)).map(({ id }) => this.itemIn(store, id))),
      );
      const items = stored.flatMap((item) => (item && !this.pending.has(item.entry.id) ? item : []));
      const completed = items.map(async ({ entry, text }) => ({ entry: await this.completed(entry), text }));
      return [...(await Promise.all(completed)), ...this.pending.values()];
    });
  }

  /** Stores an item under its own id if that is free, or else as a copy with `suffix` after its name. */
  add(item: StoredItem<E>, suffix: string): Promise<void> {
    const { id } = item.entry;
    return this.enqueue(() =>
      this.write(async (store) => {
        const isTaken = this.pending.has(id) || (await this.kind.getEntry(store, id));
        const { entry, text } = isTaken ? this.kind.copy(item, suffix) : item;
        await this.kind.put(store, { ...entry, revision: 1 }, text);
      }),
    );
  }

  /** Changes an entry and not its text, so that it is no new revision: a name, or whether it is in the bin. */
  async amend(id: string, change: Partial<E>): Promise<void> {
    await this.enqueue(async () => {
      const wasNeverStored = this.pending.get(id)?.entry.revision === 0;
      if (!wasNeverStored) {
        await this.write(async (store) => {
          const stored = await this.kind.getEntry(store, id);
          if (stored) await this.kind.put(store, { ...stored, ...change });
        });
      }
      const item = this.pending.get(id);
      if (item) this.setPending(id, { ...item, entry: { ...item.entry, ...change } });
    });
    await this.sync();
  }

  /** For good. Whatever another tab has changed or restored since these were listed is spared. */
  async erase(entries: readonly E[]): Promise<void> {
    await this.enqueue(async () => {
      for (const { id } of entries) this.setPending(id, undefined);
      await this.eraseStored(entries);
    }).finally(() => this.sync());
  }

  /** One thing at a time, so that a list that was read before a write is never shown after it. */
  private enqueue<T>(task: () => Promise<T>): Promise<T> {
    const result = this.queue.then(task);
    this.queue = result.catch(() => undefined);
    return result;
  }

  private async write<T>(work: (store: ObjectStore<'readwrite'>) => Promise<T>): Promise<T> {
    const result = await this.database.transact('readwrite', work);
    this.otherTabs?.postMessage('changed');
    return result;
  }

  private async itemIn(store: ObjectStore, id: string): Promise<StoredItem<E> | undefined> {
    const [entry, text] = [await this.kind.getEntry(store, id), await this.kind.getText(store, id)];
    return entry && text !== undefined ? { entry, text } : undefined;
  }

  private async completed(entry: E): Promise<E> {
    return this.kind.complete?.(entry, this.find(entry.id)) ?? entry;
  }

  private eraseStored(entries: readonly E[]): Promise<void> {
    return this.write(async (store) => {
      for (const { id, revision, deletedAt } of entries) {
        const stored = await this.kind.getEntry(store, id);
        if (stored?.revision === revision && stored.deletedAt === deletedAt) await this.kind.erase(store, id);
      }
    });
  }

  /** `checksum` is of a text that was being written when the page went. */
  private async recogniseOwnWrite(id: string, checksum: unknown): Promise<void> {
    const stored = await this.database.transact('readonly', (store) => this.itemIn(store, id)).catch(() => undefined);
    if (stored && crc.str(stored.text) === checksum) this.written.set(id, stored.entry.revision);
  }

  /** If it fails, the list stays as it was. */
  private async read(): Promise<void> {
    try {
      const all = await this.database.transact('readonly', (store) => this.kind.list(store));
      const expired = all.filter(({ deletedAt }) => deletedAt !== undefined && Date.now() - deletedAt > BIN_DAYS * DAY);
      if (expired.length > 0) await this.eraseStored(expired).catch(() => undefined);
      const entries = await Promise.all(all.flatMap((entry) => (expired.includes(entry) ? [] : this.completed(entry))));
      this.stored = new Map(entries.map((entry) => [entry.id, entry]));
      this.publish({ isRead: true, readTrouble: undefined });
    } catch (error) {
      this.publish({ readTrouble: troubleOf(error) });
    }
  }

  /** One that fails does not hold up the others. */
  private async flush(): Promise<void> {
    let writeTrouble: Trouble | undefined;
    for (const item of [...this.pending.values()]) {
      this.writing = item;
      await this.write((store) => this.compareAndWrite(store, item)).then(
        (saved) => this.settle(item, saved),
        (error: unknown) => (writeTrouble = troubleOf(error)),
      );
    }
    this.writing = undefined;
    this.publish({ writeTrouble });
  }

  /** Never writes over a revision that this tab has not seen. */
  private async compareAndWrite(store: ObjectStore<'readwrite'>, item: StoredItem<E>): Promise<Saved<E>> {
    const { id, revision } = item.entry;
    const stored = await this.kind.getEntry(store, id);
    const isUnseen = stored && stored.revision !== revision && stored.revision !== this.written.get(id);
    // The same text is no rival: the write may have landed just as the page went, with no time to say so.
    if (isUnseen && (await this.kind.getText(store, id)) !== item.text) {
      const copy = this.kind.copy(item, ' (copy)');
      const entry = { ...copy.entry, revision: 1 };
      await this.kind.put(store, entry, copy.text);
      return { id, entry, outcome: 'copied' };
    }
    const inherited = stored && this.kind.inherited?.(stored);
    const entry = { ...item.entry, ...inherited, revision: (stored?.revision ?? revision) + 1 };
    await this.kind.put(store, entry, item.text);
    return { id, entry, outcome: stored?.deletedAt && !entry.deletedAt ? 'revived' : 'saved' };
  }

  /** A change that was made while `item` was being written now follows from what was stored. */
  private settle(item: StoredItem<E>, { id, entry, outcome }: Saved<E>): void {
    const newer = this.pending.get(id);
    this.setPending(id, undefined);
    this.stored.set(entry.id, entry);
    this.written.set(entry.id, entry.revision);
    if (newer && newer !== item) {
      const next = outcome === 'copied' ? this.kind.copy(newer, ' (copy)', entry.id) : newer;
      this.setPending(entry.id, { ...next, entry: { ...next.entry, revision: entry.revision } });
    }
    this.onSaved?.({ id, entry: this.find(entry.id) ?? entry, outcome });
    if (outcome === 'copied') void this.sync();
  }

  private setPending(id: string, item: StoredItem<E> | undefined): void {
    if (item) this.pending.set(id, item);
    else this.pending.delete(id);
    const follows = item && this.writing?.entry.id === id ? crc.str(this.writing.text) : undefined;
    writeNote(this.kind.id, id, item && { ...this.kind.toJson(item.entry), text: item.text, follows });
  }

  private publish(change: Partial<CollectionState<E>> = {}): void {
    const pending = [...this.pending.values()];
    const unchanged = [...this.stored.values()].filter(({ id }) => !this.pending.has(id));
    const all = [...pending.map(({ entry }) => entry), ...unchanged].sort((a, b) => b.savedAt - a.savedAt);
    const isInBin = ({ deletedAt }: E): boolean => deletedAt !== undefined;
    this.state.setState({
      entries: all.filter((each) => !isInBin(each)),
      bin: all.filter(isInBin),
      pending,
      ...change,
    });
    const { readTrouble, writeTrouble } = this.state.getState();
    clearTimeout(this.retry);
    if (readTrouble || writeTrouble) this.retry = setTimeout(() => this.sync(), RETRY_MILLISECONDS);
  }
}
