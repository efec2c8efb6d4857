// The encodings that a file may be in. The build keeps the detector's models for these alone.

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
export const LEGACY: Record<string, string> = { cp1252: 'Windows-1252', cp932: 'Shift_JIS' };

export const ENCODINGS = { ...UNICODE, ...LEGACY };
