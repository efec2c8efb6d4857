// Bytes into text. The detector is large, so in the page only the importer's worker loads this.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { chardet } from 'jschardet';

export interface FileText {
  text: string;
  /** What whoever opens the file should be told of how it was read. */
  notes: string[];
}

/** From the detector's name for an encoding to the decoder's. A byte-order mark outranks either. */
const UNICODE: Record<string, string> = {
  ascii: 'UTF-8',
  'utf-8': 'UTF-8',
  'utf-8-sig': 'UTF-8',
  'utf-16': 'UTF-16',
  'utf-16-le': 'UTF-16LE',
  'utf-16-be': 'UTF-16BE',
};

/** A list has too few words to tell more apart: given Windows-1251 as well, the detector reads Zoë as Zoл. */
const LEGACY: Record<string, string> = { cp1252: 'Windows-1252', cp932: 'Shift_JIS' };

const ENCODINGS = { ...UNICODE, ...LEGACY };
const ADVICE = 'If a name looks wrong, save the file as UTF-8 and open it again.';

function notesOn(text: string, legacy: string | undefined): string[] {
  if (legacy) return [`This file is not in Unicode, so its encoding was taken to be ${legacy}. ${ADVICE}`];
  return text.includes('\ufffd') ? [`Some letters are damaged in this file’s encoding, and show as �. ${ADVICE}`] : [];
}

export function decodeText(bytes: Uint8Array): FileText {
  const options = { includeEncodings: Object.keys(ENCODINGS), compatNames: false, maxBytes: bytes.length + 1 };
  const encoding = String(chardet.detect(bytes, options).encoding);
  const text = legacyHookDecode(bytes, ENCODINGS[encoding]);
  return { text, notes: notesOn(text, LEGACY[encoding]) };
}
