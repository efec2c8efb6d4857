// From the bytes of any file to plain data, so that a worker can do the reading.
import type { Roster } from '../forces/roster';
import { checkSize, MOST_BACKUP_BYTES, MOST_MAP_BYTES } from './limits';
import { isVtt, type ReadMap, readVtt } from './maps/vtt';
import { isBackup, isOwn, unfenced } from './parsing/detect-format';
import { decodeText, type FileText } from './parsing/text';
import { Refusal } from './refusal';
import { isWorkbook, isZip, unpackRoster } from './rosters/zip';

/** Parapet's own file, or one of no known kind: `openText` opens or refuses it. */
export interface OwnFile extends FileText {
  kind: 'own';
}

/** How much of a file `checkArrival` needs. */
export const HEAD_BYTES = 4096;

/** Refuses a file that is too large without reading it. Only a backup, or what may be a map, gets a larger limit. */
export function checkArrival(size: number, head: Uint8Array): void {
  const { text } = decodeText(head);
  if (isBackup(text)) checkSize(size, 'This backup', MOST_BACKUP_BYTES);
  else if (unfenced(text).startsWith('{') && !isOwn(text)) checkSize(size, 'This file', MOST_MAP_BYTES);
  else checkSize(size);
}

/** A file's text, that of the roster in a zip, or a workbook's cells. */
export async function textInFile(bytes: Uint8Array): Promise<FileText> {
  if (isWorkbook(bytes)) return (await import('./rosters/sheets/workbook')).workbookText(bytes);
  return decodeText(isZip(bytes) ? unpackRoster(bytes) : bytes);
}

export async function readImport(bytes: Uint8Array, fileName: string): Promise<ReadMap | Roster | OwnFile> {
  const { text, notes } = await textInFile(bytes);
  if (isBackup(text)) return { kind: 'own', text, notes };
  if (isVtt(text)) {
    const found = readVtt(unfenced(text), fileName);
    return { ...found, map: { ...found.map, notes: [...notes, ...found.map.notes] } };
  }
  checkSize(bytes.length);
  const roster = isOwn(text) ? undefined : await (await import('./rosters/read')).readRoster({ text, notes });
  if (!roster && isWorkbook(bytes))
    throw new Refusal('This workbook has no list of units. It needs a header with "Name" and a game’s stats.');
  if (!roster && isZip(bytes)) throw new Refusal('This zip holds no roster.');
  return roster ?? { kind: 'own', text, notes };
}
