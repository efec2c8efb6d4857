// Every kind of stored thing, and what a player can do with any of them.
import { download } from '../download';
import { dismiss, messageOf, notify } from '../notices';
import type { Collection, CollectionState } from './collection';
import { TROUBLES, troubleOf } from './database';
import type { StoredEntry, StoredItem } from './kind';
import { savedCampaigns } from './saved-campaigns';
import { savedGames } from './saved-games';
import { savedWorks } from './saved-works';

export type AnyCollection = Omit<Collection<StoredEntry>, 'state' | 'start'> & {
  state: { (): CollectionState<StoredEntry>; getState(): CollectionState<StoredEntry> };
};

/** A kind that is added here is in the bin, the backup and the warnings. */
export const COLLECTIONS: readonly AnyCollection[] = [savedGames, savedWorks, savedCampaigns];

type ListedCollection = CollectionState<StoredEntry> & { collection: AnyCollection };

export function listings(): ListedCollection[] {
  return COLLECTIONS.map((collection) => ({ ...collection.state.getState(), collection }));
}

/** `state` is a hook, which may be called in a loop because the list never changes. */
export function useListings(): ListedCollection[] {
  return COLLECTIONS.map((collection) => ({ ...collection.state(), collection }));
}

export async function syncAll(): Promise<void> {
  await Promise.all(COLLECTIONS.map((collection) => collection.sync()));
}

/** `failure` begins the sentence that tells of one. Afterwards whatever is pending is tried, as there may be room. */
async function attempt(failure: string, change: () => Promise<unknown>): Promise<void> {
  try {
    await change();
  } catch (error) {
    notify({ subject: 'storage', tone: 'bad', text: `${failure} ${TROUBLES[troubleOf(error)]}` });
  }
  await syncAll();
}

export async function exportItem({ kind }: AnyCollection, item: StoredItem): Promise<void> {
  try {
    download(item.entry.name, (await kind.toFile?.(item)) ?? item.text);
  } catch (error) {
    notify({ subject: 'storage', tone: 'bad', text: `"${item.entry.name}" was not exported. ${messageOf(error)}` });
  }
}

export function exportEntry(collection: AnyCollection, { id, name }: StoredEntry): Promise<void> {
  return attempt(`"${name}" could not be read.`, async () => {
    const item = await collection.load(id);
    if (item) await exportItem(collection, item);
  });
}

export function rename(collection: AnyCollection, { id }: StoredEntry, name: string): Promise<void> {
  return attempt('The new name was not saved.', () => collection.amend(id, { name }));
}

export function restoreFromBin(collection: AnyCollection, { id, name }: StoredEntry): Promise<void> {
  dismiss('deleted');
  return attempt(`"${name}" is still in the bin.`, () => collection.amend(id, { deletedAt: undefined }));
}

/** The bin makes no room, and needs a little, so with storage full the player is asked whether to erase instead. */
export function deleteEntry(collection: AnyCollection, entry: StoredEntry): Promise<void> {
  const { id, name } = entry;
  const erase = async (): Promise<void> => {
    if (confirm(`Storage is full, so "${name}" cannot go to the bin. Erase it for good, to make room?`))
      await collection.erase([entry]);
  };
  return attempt(`"${name}" was not deleted.`, async () => {
    if (listings().some(({ writeTrouble }) => writeTrouble === 'full')) return erase();
    try {
      await collection.amend(id, { deletedAt: Date.now() });
    } catch (error) {
      if (troubleOf(error) === 'full') return erase();
      throw error;
    }
    const action = { label: 'Undo', run: () => restoreFromBin(collection, entry) };
    notify({ subject: 'deleted', tone: 'plain', text: `"${name}" is in the bin.`, action });
  });
}

export function eraseFromBin(collection: AnyCollection, entries: readonly StoredEntry[]): Promise<void> {
  dismiss('deleted');
  return attempt('The bin was not emptied.', () => collection.erase(entries));
}
