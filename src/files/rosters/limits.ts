import { checkSize } from '../limits';
import { Refusal } from '../refusal';

/** For a roster or a spreadsheet, once it is unpacked. A list of ten models takes 40 kB. */
const MOST_ROSTER_BYTES = 5_000_000;
/** A zip can lie about what it holds, so only its own size bounds the work of unpacking it. */
export const MOST_ZIP_BYTES = 300_000;
export const MOST_ZIP_ENTRIES = 100;
/** Each selection takes two levels. */
export const DEEPEST_ELEMENTS = 100;
/** Opening and closing tags, or in JSON objects and lists. A list of ten models has under a thousand. */
export const MOST_TAGS = 100_000;
const MOST_ENTRIES = 60;
/** Weapons, items and skills of one model, and the count of any one of them. */
const MOST_GEAR = 100;
export const MOST_SELECTIONS = 5000;
/** For the names and figures that are read from a file, as JSON. Each correction goes through them again. */
export const MOST_READ_BYTES = 500_000;
export const MOST_GUESSES = 500;
export const MOST_CURRENCIES = 20;
export const LONGEST_TEXT = 1000;
/** For a list that is plain text. */
export const MOST_LINES = 300;
export const LONGEST_LINE = 600;
export const MOST_ROWS = 1000;
export const MOST_COLUMNS = 100;
/** How far down a spreadsheet its header may be. */
export const LAST_HEADER_ROW = 30;

export function checkRosterSize(bytes: number, what = 'This roster'): void {
  checkSize(bytes, what, MOST_ROSTER_BYTES);
}

export function checkModels(count: number): void {
  if (count > MOST_ENTRIES) throw new Refusal(`This roster has more than the limit of ${MOST_ENTRIES} models.`);
}

export function checkGear(count: number): void {
  if (count > MOST_GEAR)
    throw new Refusal(`This roster gives one model more than the limit of ${MOST_GEAR} weapons, items or skills.`);
}
