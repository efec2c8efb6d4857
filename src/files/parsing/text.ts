// Bytes into text. The detector is large, so in the page only the importer's worker loads this.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { chardet } from 'jschardet';
import { ENCODINGS, LEGACY } from './encodings';

export interface FileText {
  text: string;
  /** What whoever opens the file should be told of how it was read. */
  notes: string[];
}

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
