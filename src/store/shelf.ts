// The games kept in this browser. Each is a short label for the list, and its save as in a file.
import { createStore, delMany, getMany, promisifyRequest, type UseStore } from 'idb-keyval';
import * as z from 'zod';
import type { Standings } from './standings';

export interface Label {
  id: string;
  name: string;
  /** Counts the saves, so that a tab can tell that another has played on. */
  revision: number;
  savedAt: number;
  summary: string;
  isFinished: boolean;
  standings: Standings;
}

/** A damaged label must not hide its game, so everything but the id has a fallback. */
const labelSchema: z.ZodType<Label> = z.object({
  id: z.string(),
  name: z.string().catch('Game'),
  revision: z.number().catch(0),
  savedAt: z.number().min(0).max(8e15).catch(0),
  summary: z.string().catch(''),
  isFinished: z.boolean().catch(false),
  standings: z
    .record(z.string(), z.object({ standing: z.enum(['ask', 'always', 'never']), round: z.number() }))
    .catch({}),
});

const labelKey = (id: string): string => `label ${id}`;
const saveKey = (id: string): string => `save ${id}`;

const games: UseStore = createStore('parapet', 'games');

export async function listLabels(): Promise<Label[]> {
  const labels = await games('readonly', (store) =>
    promisifyRequest(store.getAll(IDBKeyRange.bound(labelKey(''), labelKey('\uffff')))),
  );
  return labels.flatMap((label) => labelSchema.safeParse(label).data ?? []).sort((a, b) => b.savedAt - a.savedAt);
}

export async function takeDown(id: string): Promise<{ label: Label; save: string } | undefined> {
  const [label, save] = await getMany([labelKey(id), saveKey(id)], games);
  const { data } = labelSchema.safeParse(label);
  return data && typeof save === 'string' ? { label: data, save } : undefined;
}

/**
 * Reads a label and writes what `decide` makes of it in one transaction, which no other tab can come between.
 * Resolves once that is on disk.
 */
function amend(
  id: string,
  decide: (stored: Label | undefined) => { label: Label; save?: string } | undefined,
): Promise<Label | undefined> {
  return games('readwrite', async (store) => {
    const entry = decide(labelSchema.safeParse(await promisifyRequest(store.get(labelKey(id)))).data);
    // The save goes first: if there is no room for it, its label is left as it was.
    if (entry?.save !== undefined) store.put(entry.save, saveKey(id));
    if (entry) store.put(entry.label, labelKey(id));
    await promisifyRequest(store.transaction);
    return entry?.label;
  });
}

/** Stores the next revision, under the name that the shelf has. Gives nothing if another tab got there first. */
export function shelve(label: Label, save: string): Promise<Label | undefined> {
  return amend(label.id, (stored) =>
    stored && stored.revision !== label.revision
      ? undefined
      : { label: { ...label, name: stored?.name ?? label.name, revision: label.revision + 1 }, save },
  );
}

export async function relabel(id: string, name: string): Promise<void> {
  await amend(id, (stored) => stored && { label: { ...stored, name } });
}

export function discard(id: string): Promise<void> {
  return delMany([labelKey(id), saveKey(id)], games);
}
