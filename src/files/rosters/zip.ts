// The one roster inside a `.rosz`, and the files inside a workbook.
import CRC32 from 'crc-32';
import { sumBy } from 'es-toolkit';
import { type UnzipFileInfo, unzipSync } from 'fflate';
import { Refusal } from '../refusal';
import { checkRosterSize, MOST_ZIP_BYTES, MOST_ZIP_ENTRIES } from './limits';

const DIRECTORY_ENTRY = 0x02014b50;
const CHECKSUM_AT = 16;
const DAMAGED = 'This zip is damaged or cut off.';

export function isZip([p, k, third, fourth]: Uint8Array): boolean {
  return p === 0x50 && k === 0x4b && ((third === 3 && fourth === 4) || (third === 5 && fourth === 6));
}

function unzip(zip: Uint8Array, filter: (entry: UnzipFileInfo) => boolean): Uint8Array[] {
  try {
    return Object.values(unzipSync(zip, { filter }));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(DAMAGED);
  }
}

/** fflate neither checks an entry's checksum nor gives it out. */
function listsChecksum(zip: Uint8Array, checksum: number): boolean {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.byteLength);
  for (let at = zip.length - CHECKSUM_AT - 4; at >= 0; at--)
    if (view.getUint32(at, true) === DIRECTORY_ENTRY && view.getInt32(at + CHECKSUM_AT, true) === checksum) return true;
  return false;
}

function entriesOf(zip: Uint8Array): UnzipFileInfo[] {
  const entries: UnzipFileInfo[] = [];
  unzip(zip, (entry) => {
    if (entries.push(entry) > MOST_ZIP_ENTRIES)
      throw new Refusal(`This zip holds more than the limit of ${MOST_ZIP_ENTRIES} files.`);
    return false;
  });
  // A Mac adds files of its own.
  return entries.filter(({ name }) => !/\/$|(^|\/)(__MACOSX\/|\.)/.test(name));
}

export function isWorkbook(bytes: Uint8Array): boolean {
  return isZip(bytes) && entriesOf(bytes).some(({ name }) => name === 'xl/workbook.xml');
}

/** Its XML files by name. Pictures are left packed, and do not count for the limits. */
export function unpackWorkbook(zip: Uint8Array): Record<string, Uint8Array> {
  const entries = entriesOf(zip).filter(({ name }) => /\.xml(\.rels)?$/.test(name));
  checkRosterSize(
    sumBy(entries, ({ originalSize }) => originalSize),
    'What this workbook holds',
  );
  if (sumBy(entries, ({ size }) => size) > MOST_ZIP_BYTES)
    throw new Refusal(
      `This workbook’s sheets are larger than the limit of ${MOST_ZIP_BYTES / 1000} kB. Save the one with the list as CSV.`,
    );
  return Object.fromEntries(entries.map(({ name }) => [name, unpack(zip, name)]));
}

function unpack(zip: Uint8Array, name: string): Uint8Array {
  const [bytes] = unzip(zip, (entry) => entry.name === name);
  if (!bytes || !listsChecksum(zip, CRC32.buf(bytes))) throw new Refusal(DAMAGED);
  return bytes;
}

export function unpackRoster(zip: Uint8Array): Uint8Array {
  const entries = entriesOf(zip);
  if (entries.some(({ name }) => name.startsWith('xl/') || name === 'mimetype'))
    throw new Refusal(
      'This kind of workbook cannot be read. Save it as .xlsx or CSV, or copy the cells and paste them.',
    );
  const rosters = entries.length === 1 ? entries : entries.filter(({ name }) => /\.ros$/i.test(name));
  const [roster] = rosters;
  if (!roster) throw new Refusal('This zip holds no roster.');
  if (rosters.length > 1) throw new Refusal('This zip holds several rosters. Unpack it, and open one at a time.');
  checkRosterSize(roster.originalSize, 'What this zip holds');
  if (roster.size > MOST_ZIP_BYTES)
    throw new Refusal(`This zipped roster is larger than the limit of ${MOST_ZIP_BYTES / 1000} kB. Unpack it first.`);
  return unpack(zip, roster.name);
}
