// One file that holds all of a player's games and works, each as the text of its own file.
import * as z from 'zod';
import { isRecord } from '../engine/facts';
import { checkSize, MOST_BACKUP_BYTES, MOST_BACKUP_ITEMS, MOST_BACKUP_PREFERENCES } from './limits';
import { unfenced } from './parsing/detect-format';
import { parseJson } from './parsing/json';
import { checked, checkVersion, Refusal } from './refusal';

const FORMAT = 'parapet-backup';
const VERSION = 1;

/** An item's text is not read here, so that one that is damaged, or of a later kind, costs only itself. */
const itemSchema = z.looseObject({
  kind: z.string().max(40),
  id: z.string().regex(/^[\w-]{1,64}$/),
  name: z.string().max(200),
  text: z.string(),
});

const backupSchema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  items: z.array(itemSchema),
  preferences: z.record(z.string(), z.string()).default({}),
});

export type BackupItem = z.output<typeof itemSchema>;
export type Backup = Pick<z.output<typeof backupSchema>, 'items' | 'preferences'>;

function writeBackup(backup: Backup): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, ...backup });
}

/** What would be too large to restore is split into several files, each a backup in its own right. */
export function writeBackups({ items, preferences }: Backup): string[] {
  const bytesOf = (value: unknown): number => new Blob([JSON.stringify(value)]).size + 1;
  const overhead = bytesOf(writeBackup({ items: [], preferences }));
  const parts: BackupItem[][] = [];
  let [part, bytes]: [BackupItem[], number] = [[], overhead];
  for (const item of items) {
    const size = bytesOf(item);
    if (part.length === MOST_BACKUP_ITEMS || bytes + size > MOST_BACKUP_BYTES) {
      parts.push(part);
      [part, bytes] = [[], overhead];
    }
    part.push(item);
    bytes += size;
  }
  return [...parts, part].map((each) => writeBackup({ items: each, preferences }));
}

export function readBackup(text: string): Backup {
  checkSize(text.length, 'This backup', MOST_BACKUP_BYTES);
  const value = parseJson(unfenced(text));
  const { version, items, preferences } = isRecord(value) ? value : {};
  checkVersion(version, VERSION, 'This backup');
  if (Array.isArray(items) && items.length > MOST_BACKUP_ITEMS)
    throw new Refusal(`This backup has more than the limit of ${MOST_BACKUP_ITEMS} games and works.`);
  if (isRecord(preferences) && Object.keys(preferences).length > MOST_BACKUP_PREFERENCES)
    throw new Refusal(`This backup has more than the limit of ${MOST_BACKUP_PREFERENCES} preferences.`);
  return checked(backupSchema, value, 'This backup');
}
