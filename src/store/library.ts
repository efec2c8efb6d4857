// The list of stored games on the first screen.
import { create } from 'zustand';
import { isRecord } from '../engine/facts';
import { LONGEST_GAME_NAME } from '../files/limits';
import { savesDone } from './autosave';
import { download } from './download';
import { dismiss, messageOf, notify } from './notices';
import { discard, type Label, listLabels, relabel, shelve, takeDown } from './shelf';

export const useLibrary = create<{ labels: Label[] }>(() => ({ labels: [] }));

export async function refreshLibrary(): Promise<void> {
  await savesDone();
  // With storage refused there is nothing to list; a battle warns of that when it cannot save.
  useLibrary.setState({ labels: await listLabels().catch(() => []) });
}

async function changeLibrary(change: () => Promise<unknown>): Promise<void> {
  try {
    await change();
  } catch (error) {
    notify({ subject: 'library', tone: 'bad', text: `This browser’s storage failed: ${messageOf(error)}` });
  }
  await refreshLibrary();
}

export function renameStored(id: string, name: string): Promise<void> {
  return changeLibrary(() => relabel(id, name));
}

/** A save that no longer parses is still handed over as it is, in case it can be mended. */
function renamed(save: string, name: string): string {
  try {
    const value: unknown = JSON.parse(save);
    return isRecord(value) ? JSON.stringify({ ...value, name: name.slice(0, LONGEST_GAME_NAME) }) : save;
  } catch {
    return save;
  }
}

export function exportStored(id: string): Promise<void> {
  return changeLibrary(async () => {
    const stored = await takeDown(id);
    if (stored) download(stored.label.name, renamed(stored.save, stored.label.name));
  });
}

export function deleteStored(id: string): Promise<void> {
  return changeLibrary(async () => {
    const stored = await takeDown(id);
    await discard(id);
    if (!stored) return;
    const subject = `deleted ${id}`;
    const run = (): Promise<void> =>
      changeLibrary(() => shelve(stored.label, stored.save).then(() => dismiss(subject)));
    notify({ subject, tone: 'plain', text: `Deleted "${stored.label.name}".`, action: { label: 'Undo', run } });
  });
}
