// The slow half of opening a file, which runs in a worker.

import { checkArrival, HEAD_BYTES, type OwnFile, readImport, textInFile } from '../../files/imports';
import type { MapRect } from '../../files/maps/framing';
import type { ReadMap, VttMap } from '../../files/maps/vtt';
import { bytesOf } from '../../files/parsing/pictures';
import type { FileText } from '../../files/parsing/text';
import { Refusal } from '../../files/refusal';
import type { Roster } from '../../forces/roster';
import { shrunk, WHOLE } from './shrink-picture';

export interface ImportProgress {
  stage: string;
  /** From 0 to 1. */
  share: number;
}
export type Report = (progress: ImportProgress) => void;

export interface MapArrival {
  kind: 'map';
  map: VttMap;
  /** The picture as it came, to crop from. */
  original?: Blob;
  /** The whole of it, shrunk, as a `data:` address. */
  ground?: string;
}

export type Arrival = MapArrival | Roster;

/** In characters, a multiple of four. */
const SLICE = 4_000_000;

function unpacked(base64: string, type: string, report: Report): Blob {
  const slices: Uint8Array<ArrayBuffer>[] = [];
  for (let at = 0; at < base64.length; at += SLICE) {
    report({ stage: 'Unpacking the picture', share: 0.3 + (0.3 * at) / base64.length });
    slices.push(bytesOf(base64.slice(at, at + SLICE)));
  }
  return new Blob(slices, { type: `image/${type}` });
}

async function withGround({ map, base64 }: ReadMap, report: Report): Promise<MapArrival> {
  if (!map.picture) return { kind: 'map', map };
  try {
    const original = unpacked(base64, map.picture.type, report);
    report({ stage: 'Shrinking the picture', share: 0.6 });
    return { kind: 'map', map, original, ground: await shrunk(original, WHOLE) };
  } catch {
    const note = 'The picture is damaged, or too large for this browser, so the ground is plain.';
    return { kind: 'map', map: { ...map, picture: undefined, notes: [note, ...map.notes] } };
  }
}

/** A refusal is returned, since an error loses its class on the way out of a worker. */
export interface Refused {
  refusal: string;
}

async function withBytes<T>(file: File, report: Report, read: (bytes: Uint8Array) => Promise<T>): Promise<T | Refused> {
  try {
    report({ stage: 'Reading the file', share: 0.1 });
    checkArrival(file.size, new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer()));
    return await read(new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}

export const importer = {
  read(file: File, report: Report): Promise<Arrival | OwnFile | Refused> {
    return withBytes(file, report, async (bytes) => {
      const found = await readImport(bytes, file.name);
      return found.kind === 'map' ? await withGround(found, report) : found;
    });
  },

  text(file: File, report: Report): Promise<FileText | Refused> {
    return withBytes(file, report, textInFile);
  },

  crop(original: Blob, shares: MapRect, report: Report): Promise<string> {
    report({ stage: 'Cropping the picture', share: 0.5 });
    return shrunk(original, shares);
  },
};

export type ImportWorker = typeof importer;
