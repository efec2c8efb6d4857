// Files that other programs wrote. What is read from them is plain data, so that a worker can do the reading.
import type { Roster } from '../engine/roster';
import { textOf } from './json';
import { checkSize } from './limits';
import { isVtt, type ReadMap, readVtt } from './maps/vtt';
import { isOwn, unfenced } from './signs';

export type Import = ReadMap | Roster;

/** Nothing if the file is Parapet's own or of no known kind: `openBytes` then opens or refuses it. */
export async function readImport(bytes: Uint8Array, fileName: string): Promise<Import | undefined> {
  const text = unfenced(textOf(bytes));
  if (isVtt(text)) return readVtt(text, fileName);
  checkSize(bytes.length);
  return isOwn(text) ? undefined : (await import('./rosters/read')).readRoster(bytes);
}
