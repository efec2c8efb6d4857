// A file from another program: read in a worker, then held until the player has said how it should be imported.
import type { Remote } from 'comlink';
import { create } from 'zustand';
import type { MapRect } from '../../files/maps/framing';
import type { FileText } from '../../files/parsing/text';
import { Refusal } from '../../files/refusal';
import type { Arrival, ImportProgress, ImportWorker, MapArrival, Report } from './importer';

interface Importing {
  reading?: ImportProgress & { name: string };
  /** Ends the job that is reading. */
  stop?(): void;
  pending?: Arrival;
  /** Counts the arrivals, so that each gets a fresh dialog. */
  arrivals: number;
}

export const useImport = create<Importing>(() => ({ arrivals: 0 }));

export class Cancelled extends Error {}

export function cancelReading(): void {
  useImport.getState().stop?.();
}

export function closeImport(): void {
  useImport.setState({ pending: undefined });
}

/** Each job has a worker of its own, since ending that is the only way to stop one and to free its memory. */
async function inWorker<T>(
  name: string,
  job: (importer: Remote<ImportWorker>, report: Report) => Promise<T>,
): Promise<T> {
  cancelReading();
  const worker = new Worker(new URL('./importer.worker.ts', import.meta.url), { type: 'module' });
  let halt: (() => void) | undefined;
  const halted = new Promise<never>((_, reject) => {
    halt = () => reject(new Cancelled());
    worker.addEventListener('error', ({ message }) => reject(new Error(message || 'the importer could not be loaded')));
  });
  useImport.setState({ stop: halt });
  const isLatest = (): boolean => useImport.getState().stop === halt;
  const report: Report = (progress) => {
    if (isLatest()) useImport.setState({ reading: { ...progress, name } });
  };
  report({ stage: 'Starting', share: 0 });
  try {
    const done = import('comlink').then(({ proxy, wrap }) => job(wrap<ImportWorker>(worker), proxy(report)));
    return await Promise.race([done, halted]);
  } finally {
    worker.terminate();
    if (isLatest()) useImport.setState({ reading: undefined, stop: undefined });
  }
}

/** Gives the text of a file that is not one to import. Rejects with a `Refusal`, or with `Cancelled`. */
export async function importFile(file: File): Promise<FileText | undefined> {
  const found = await inWorker(file.name, async (importer, report) => await importer.read(file, report));
  if ('refusal' in found) throw new Refusal(found.refusal);
  if (found.kind === 'own') return found;
  useImport.setState(({ arrivals }) => ({ pending: found, arrivals: arrivals + 1 }));
  return undefined;
}

/** Rejects as `importFile` does. */
export async function readFileText(file: File): Promise<FileText> {
  const found = await inWorker(file.name, async (importer, report) => await importer.text(file, report));
  if ('refusal' in found) throw new Refusal(found.refusal);
  return found;
}

/** The picture of a part of a map, small enough to keep. */
export async function groundFor(arrival: MapArrival, part: MapRect): Promise<string | undefined> {
  const { map, original, ground } = arrival;
  if (!original || (part.left === 0 && part.top === 0 && part.width === map.width && part.height === map.height))
    return ground;
  const shares = {
    left: part.left / map.width,
    top: part.top / map.height,
    width: part.width / map.width,
    height: part.height / map.height,
  };
  return inWorker(map.name, (importer, report) => importer.crop(original, shares, report));
}
