import { open, readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { battlefieldSchema, LONGEST_PICTURE } from '../battlefield/terrain/format';
import { checkArrival, HEAD_BYTES, readImport } from '../files/imports';
import { MOST_GROUND_PIXELS } from '../files/limits';
import { coveredBy, type MapRect } from '../files/maps/framing';
import { firstChoices, tableFrom } from '../files/maps/table';
import type { ReadMap } from '../files/maps/vtt';
import { type Opened, openText } from '../files/open';
import { allWarnings, forceFrom } from '../files/rosters/enlist';
import type { Roster } from '../forces/roster';

/** A file as the game opens it. An import takes every default, and `notes` list what it dropped or guessed. */
export type ReadFile = Opened & { notes?: string[]; source?: Record<string, unknown> };

/** In bytes. Throws unless it is a file. */
export async function sizeAt(path: string): Promise<number> {
  const file = await stat(path).catch(() => undefined);
  if (!file?.isFile()) throw new Error(file ? `${path} is not a file.` : `There is no file ${path}.`);
  return file.size;
}

async function bytesAt(path: string): Promise<Uint8Array> {
  const size = await sizeAt(path);
  const handle = await open(path);
  const { buffer, bytesRead } = await handle.read(Buffer.alloc(HEAD_BYTES)).finally(() => handle.close());
  checkArrival(size, buffer.subarray(0, bytesRead));
  return readFile(path);
}

/** There is no canvas here to shrink or crop a picture on, so one is kept only if it will do as it is. */
function groundOf({ map, base64 }: ReadMap, covered: MapRect): string | undefined {
  const { picture, width, height } = map;
  if (!picture || Math.max(picture.width, picture.height) > MOST_GROUND_PIXELS) return undefined;
  if (covered.width !== width || covered.height !== height || base64.length > LONGEST_PICTURE) return undefined;
  return battlefieldSchema.shape.picture.safeParse(`data:image/${picture.type};base64,${base64}`).data;
}

function tableOf(found: ReadMap): ReadFile {
  const { width, height, picture } = found.map;
  const choices = firstChoices(found.map);
  const { battlefield, notes, survey } = tableFrom(found.map, choices);
  return {
    kind: 'battlefield',
    battlefield: { ...battlefield, picture: groundOf(found, coveredBy(choices)) },
    notes,
    source: {
      squares: [width, height],
      ...(picture && { picture: picture.type, pixels: [picture.width, picture.height] }),
      ...survey,
    },
  };
}

async function forceOf(roster: Roster): Promise<ReadFile> {
  const enlisted = await forceFrom(roster);
  return { kind: 'force', rules: enlisted.rules, force: enlisted.force, notes: allWarnings(enlisted) };
}

export async function readPath(path: string): ReturnType<typeof readImport> {
  return readImport(await bytesAt(path), basename(path));
}

export async function openPath(path: string): Promise<ReadFile> {
  return readingOf(await readPath(path));
}

export async function readingOf(found: Awaited<ReturnType<typeof readImport>>): Promise<ReadFile> {
  if (found.kind !== 'own') return found.kind === 'map' ? tableOf(found) : forceOf(found);
  const opened = await openText(found.text);
  return { ...opened, notes: [...found.notes, ...(opened.kind !== 'game' && opened.warning ? [opened.warning] : [])] };
}
