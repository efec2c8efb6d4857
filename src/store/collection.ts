// The forces and battlefields kept in this browser, each as the text of its file.

import { createStore, del, entries, promisifyRequest, type UseStore } from 'idb-keyval';
import * as z from 'zod';
import { create } from 'zustand';
import { openText } from '../files/open';
import { contentOf, relabelled, type Work, writeWork } from '../files/works';
import { randomId } from './ids';
import { dismiss, messageOf, notify } from './notices';

const entrySchema = z.object({
  text: z.string(),
  /** Counts the saves, so that a tab can tell that another has worked on. */
  revision: z.number().catch(0),
  savedAt: z.number().catch(0),
});

/** `id` is also that of the work. One that can no longer be read is listed with the reason, and can be exported. */
export type Kept = z.output<typeof entrySchema> & { id: string; work?: Work; damage?: string };

/** The newest first. `trouble` is why the last save failed; what could not be stored is still listed for this visit. */
export const useCollection = create<{ kept: Kept[]; saving: number; trouble?: string }>(() => ({
  kept: [],
  saving: 0,
}));

const works: UseStore = createStore('parapet-workshop', 'works');
let writes: Promise<unknown> = Promise.resolve();

function newWorkId(): string {
  return `own-${randomId()}`;
}

export function keptAs(id: string): Kept | undefined {
  return useCollection.getState().kept.find((each) => each.id === id);
}

async function read(id: string, value: unknown): Promise<Kept[]> {
  const entry = entrySchema.safeParse(value).data;
  if (!entry) return [];
  // The same object keeps what has been worked out from it.
  const known = keptAs(id);
  if (known?.text === entry.text) return [{ ...known, ...entry }];
  try {
    const opened = await openText(entry.text);
    if (opened.kind !== 'force' && opened.kind !== 'battlefield') return [];
    return [{ ...entry, id, work: relabelled(opened, { id }) }];
  } catch (error) {
    return [{ ...entry, id, damage: messageOf(error) }];
  }
}

export async function refreshCollection(): Promise<void> {
  const awaited = writes;
  // With storage refused there is nothing to list; the first save warns of that.
  const stored = await awaited.then(() => entries<string>(works)).catch(() => []);
  const kept = (await Promise.all(stored.map(([id, value]) => read(id, value)))).flat();
  if (writes === awaited && !useCollection.getState().trouble)
    useCollection.setState({ kept: kept.sort((a, b) => b.savedAt - a.savedAt) });
}

function list(id: string, entry?: Kept): void {
  useCollection.setState(({ kept }) => ({
    kept: [...(entry ? [entry] : []), ...kept.filter((each) => each.id !== id)],
  }));
}

function write(change: () => Promise<unknown>): void {
  const finish = (trouble?: string): void => useCollection.setState(({ saving }) => ({ saving: saving - 1, trouble }));
  useCollection.setState(({ saving }) => ({ saving: saving + 1 }));
  writes = writes.then(change).then(
    () => finish(),
    (error) => finish(messageOf(error)),
  );
}

/** If another tab has changed it meanwhile, that tab's version is kept beside this one. */
function store({ id, text, revision, savedAt }: Kept): Promise<void> {
  return works('readwrite', async (shelf) => {
    const rival = entrySchema.safeParse(await promisifyRequest(shelf.get(id))).data;
    if (rival && rival.revision >= revision) {
      shelf.put(rival, newWorkId());
      notify({ subject: 'workshop', tone: 'plain', text: 'Another tab changed this too. Both versions are kept.' });
    }
    shelf.put({ text, revision, savedAt }, id);
    await promisifyRequest(shelf.transaction);
  });
}

/** Stores a work under its own id. */
export function keep(work: Work): void {
  const { id } = contentOf(work);
  const entry = { id, work, text: writeWork(work), revision: (keptAs(id)?.revision ?? 0) + 1, savedAt: Date.now() };
  list(id, entry);
  write(() => store(entry));
}

/** Stores a work under a new id, so that it overwrites nothing. If the very same is here already, that is used. */
export function adopt(work: Work): Work {
  const twin = useCollection
    .getState()
    .kept.find(({ id, work: other }) => other && writeWork(other) === writeWork(relabelled(work, { id })));
  const adopted = twin?.work ?? relabelled(work, { id: newWorkId() });
  if (!twin) keep(adopted);
  return adopted;
}

export function discardWork(entry: Kept): void {
  const subject = `deleted ${entry.id}`;
  const run = (): void => {
    list(entry.id, entry);
    write(() => store(entry));
    dismiss(subject);
  };
  list(entry.id);
  write(() => del(entry.id, works));
  const name = entry.work ? `"${contentOf(entry.work).name}"` : 'it';
  notify({ subject, tone: 'plain', text: `Deleted ${name}.`, action: { label: 'Undo', run } });
}
