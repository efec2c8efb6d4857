import { Refusal } from './refusal';

/** For a file, and for a link once it is unpacked. */
export const MOST_BYTES = 20_000_000;
export const DEEPEST_NESTING = 32;
export const MOST_FACTS = 100_000;
export const MOST_DICE_DRAWN = 1_000_000;
export const MOST_INPUTS = 2000;
export const LONGEST_GAME_NAME = 80;
/** In characters. Browsers open far longer addresses, but little else carries them. */
export const LONGEST_LINK = 64_000;

export function checkSize(bytes: number, what = 'This file'): void {
  if (bytes > MOST_BYTES) throw new Refusal(`${what} is larger than the limit of ${MOST_BYTES / 1_000_000} MB.`);
}
