// Backing up all that this browser keeps, and restoring it. Fetched when first used.
import { type Backup, type BackupItem, readBackup, writeBackups } from '../../files/backup';
import { saveFile } from '../download';
import { notify } from '../notices';
import { type AnyCollection, COLLECTIONS, syncAll } from './collections';
import { TROUBLES, troubleOf } from './database';
import type { StoredItem } from './kind';
import { noteWorthKeeping } from './persistence';

const SUFFIX = ' (restored)';
/** What a browser has agreed to is no preference, and does not carry over to another. */
const isPreference = (key: string): boolean => key.startsWith('parapet.') && key !== 'parapet.persistence';

function preferences(): Backup['preferences'] {
  try {
    return Object.fromEntries(Object.entries<string>({ ...localStorage }).filter(([key]) => isPreference(key)));
  } catch {
    return {};
  }
}

/** The text of the backup: one file, unless that would pass a file's limits. The bin is left out. */
export async function makeBackups(): Promise<string[]> {
  const items: BackupItem[] = [];
  for (const collection of COLLECTIONS) {
    for (const { entry, text } of await collection.loadAll()) {
      const { revision, ...json } = collection.kind.toJson(entry);
      if (entry.deletedAt === undefined)
        items.push({ kind: collection.kind.id, id: entry.id, name: entry.name, ...json, text });
    }
  }
  return writeBackups({ items, preferences: preferences() });
}

export async function backUpEverything(): Promise<void> {
  try {
    const day = new Date().toLocaleDateString('sv');
    for (const [index, text] of (await makeBackups()).entries())
      saveFile(`parapet-backup-${day}${index > 0 ? `-part-${index + 1}` : ''}.json`, text, 'application/json');
  } catch (error) {
    notify({ subject: 'backup', tone: 'bad', text: `No backup was made. ${TROUBLES[troubleOf(error)]}` });
  }
}

interface RestoreCount {
  restored: number;
  present: number;
}

async function restoreInto(
  collection: AnyCollection,
  items: readonly BackupItem[],
  tally: RestoreCount,
): Promise<void> {
  const { kind } = collection;
  const isInBin = ({ entry }: StoredItem): boolean => entry.deletedAt !== undefined;
  // Of two that are alike, the one outside the bin comes last and is the one found.
  const here = (await collection.loadAll()).sort((a, b) => Number(isInBin(b)) - Number(isInBin(a)));
  const twins = new Map(here.map((item) => [kind.fingerprint(item), item]));
  for (const { text, ...json } of items) {
    const bare = kind.fromJson({ ...json, deletedAt: undefined }, text);
    if (!bare) continue;
    const item = { entry: (await kind.complete?.(bare)) ?? bare, text };
    const twin = twins.get(kind.fingerprint(item)) ?? twins.get(kind.fingerprint(kind.copy(item, SUFFIX)));
    if (!twin) await collection.add(item, SUFFIX);
    else if (isInBin(twin)) await collection.amend(twin.entry.id, { deletedAt: undefined });
    tally[twin && !isInBin(twin) ? 'present' : 'restored']++;
  }
}

/** Whether there were any that this browser had not set. */
function restorePreferences(given: Backup['preferences']): boolean {
  const missing = Object.entries(given).filter(([key]) => isPreference(key) && localStorage.getItem(key) === null);
  for (const [key, value] of missing) localStorage.setItem(key, value);
  return missing.length > 0;
}

/** Adds what is missing and overwrites nothing, so one that was cut short can simply be run again. */
export async function restoreBackup(text: string, fileNotes: readonly string[] = []): Promise<void> {
  const backup = readBackup(text);
  const itemsOf = ({ kind }: AnyCollection): BackupItem[] => backup.items.filter((item) => item.kind === kind.id);
  const unknown = backup.items.length - COLLECTIONS.flatMap(itemsOf).length;
  const tally = { restored: 0, present: 0 };
  const notes = unknown > 0 ? [`Left out, as only a newer Parapet can keep them: ${unknown}.`] : [];
  let tone: 'plain' | 'bad' = 'plain';
  try {
    for (const collection of COLLECTIONS) await restoreInto(collection, itemsOf(collection), tally);
    if (restorePreferences(backup.preferences)) notes.push('Its settings apply once you reload the page.');
  } catch (error) {
    tone = 'bad';
    notes.push(`${TROUBLES[troubleOf(error)]} Keep the file, and restore it again for the rest.`);
  }
  await syncAll();
  const present = tally.present > 0 ? `, and ${tally.present} ${tally.present > 1 ? 'were' : 'was'} here already` : '';
  const counts = `Restored ${tally.restored} of the backup’s ${backup.items.length} games and works${present}.`;
  notify({ subject: 'backup', tone, text: [counts, ...notes, ...fileNotes].join(' ') });
  if (tally.restored > 0) void noteWorthKeeping();
}
