// The forces, battlefields and scenarios kept in this browser, each as the text of its file.
import * as z from 'zod';
import { openDraft } from '../../files/open';
import { contentOf, KIND_NAMES, LONGEST_NAMES, relabelled, type Work, writeWork } from '../../files/works';
import { messageOf } from '../notices';
import { Collection } from './collection';
import { ENTRY_FIELDS, randomId, type StoredEntry, type StoredItem, withSuffix } from './kind';

/** `id` is also that of the work. One that can no longer be read is listed with the reason, and can be exported. */
export interface SavedWork extends StoredEntry {
  text: string;
  work?: Work;
  damage?: string;
}

const ID_PREFIX = 'own-';
const UNREADABLE = 'Cannot be opened';

const recordSchema = z.object({ text: z.string(), ...ENTRY_FIELDS });

const newWorkId = (): string => ID_PREFIX + randomId();

/** Whether an id is that of a player's work, and not of one that is shipped. */
export function isOwnId(id: string): boolean {
  return id.startsWith(ID_PREFIX);
}

function entryOf(id: string, value: unknown): SavedWork | undefined {
  const { data } = recordSchema.safeParse(value);
  return data && { ...data, id, name: UNREADABLE };
}

function itemOf(work: Work, { revision, savedAt }: Pick<StoredEntry, 'revision' | 'savedAt'>): StoredItem<SavedWork> {
  const [{ id, name }, text] = [contentOf(work), writeWork(work)];
  return { entry: { id, name, revision, savedAt, text, work }, text };
}

async function withWork(entry: SavedWork, known?: SavedWork): Promise<SavedWork> {
  // The same object keeps what has been worked out from it.
  if (known?.work && known.text === entry.text) return { ...entry, name: known.name, work: known.work };
  try {
    const opened = await openDraft(entry.text);
    if (opened.kind === 'game' || opened.kind === 'campaign')
      throw new Error('It is no force, battlefield or scenario.');
    return { ...entry, name: contentOf(opened).name, work: relabelled(opened, { id: entry.id }) };
  } catch (error) {
    return { ...entry, damage: messageOf(error) };
  }
}

const withoutId = (work: Work): string => writeWork(relabelled(work, { id: '' }));

export const savedWorks = new Collection<SavedWork>({
  id: 'work',
  database: 'parapet-workshop',
  objectStore: 'works',
  async list(store) {
    const [ids, values] = [await store.getAllKeys(), await store.getAll()];
    return ids.flatMap((id, index) => entryOf(String(id), values[index]) ?? []);
  },
  getEntry: async (store, id) => entryOf(id, await store.get(id)),
  getText: async (store, id) => entryOf(id, await store.get(id))?.text,
  put: (store, entry) => store.put(recordSchema.parse(entry), entry.id),
  erase: (store, id) => store.delete(id),
  complete: withWork,
  copy({ entry, text }, suffix, id = newWorkId()) {
    const { work } = entry;
    if (!work) return { entry: { ...entry, id }, text };
    return itemOf(relabelled(work, { id, name: withSuffix(entry.name, suffix, LONGEST_NAMES[work.kind]) }), entry);
  },
  describe: ({ work }) => (work ? KIND_NAMES[work.kind] : 'Work'),
  fingerprint: ({ entry, text }) => (entry.work ? withoutId(entry.work) : text),
  toJson: ({ text, work, damage, ...json }) => json,
  // Under any other id, a work from a backup could pass for a shipped one.
  fromJson: ({ id, ...json }, text) => entryOf(isOwnId(String(id)) ? String(id) : newWorkId(), { ...json, text }),
});

export const useSavedWorks = savedWorks.state;

/** Stores a work under its own id, as a change to the version that is listed. */
export function saveWork(work: Work): void {
  const listed = savedWorks.find(contentOf(work).id);
  // A version that this tab cannot read has not been seen.
  savedWorks.save(itemOf(work, { revision: listed?.work ? listed.revision : 0, savedAt: Date.now() }));
}

/** Stores a work under a new id, so that it overwrites nothing. If the very same is here already, that is used. */
export function addWork(work: Work): Work {
  const text = withoutId(work);
  const twin = useSavedWorks.getState().entries.find((each) => each.work && withoutId(each.work) === text)?.work;
  const added = twin ?? relabelled(work, { id: newWorkId() });
  if (!twin) saveWork(added);
  return added;
}

/** The work under a name that no other has. */
export function withFreeName<T extends Work>(work: T): T {
  const taken = useSavedWorks.getState().entries.map((each) => each.name);
  const stem = contentOf(work).name;
  let name = stem;
  for (let count = 2; taken.includes(name); count++) name = `${stem.slice(0, LONGEST_NAMES[work.kind] - 5)} ${count}`;
  return relabelled(work, { name });
}
