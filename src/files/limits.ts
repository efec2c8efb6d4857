import { Refusal } from './refusal';

/** For a file, and for a link once it is unpacked. */
export const MOST_BYTES = 20_000_000;
export const DEEPEST_NESTING = 32;
/** Objects and lists in JSON. An empty one takes 3 bytes of a file and 60 of memory. */
export const MOST_OBJECTS = 2_000_000;
export const MOST_FACTS = 100_000;
export const MOST_DICE_DRAWN = 1_000_000;
export const MOST_INPUTS = 2000;
export const LONGEST_GAME_NAME = 80;
/** In characters. Browsers open far longer addresses, but little else carries them. */
export const LONGEST_LINK = 64_000;

export const MOST_BACKUP_BYTES = 200_000_000;
export const MOST_BACKUP_ITEMS = 5000;
export const MOST_BACKUP_PREFERENCES = 100;

export const MOST_MAP_BYTES = 200_000_000;
export const MOST_MAP_PIXELS = 400_000_000;
/** Along either side of a map. */
export const MOST_SQUARES = 1000;
export const MOST_MAP_POINTS = 200_000;
export const MOST_PORTALS = 5000;
/** In squares, all of a map's walls together. */
export const LONGEST_WALLS = 200_000;
/** In characters. Autosave writes a map's picture again after every answer, so it is shrunk to this. */
export const LONGEST_GROUND = 700_000;
/** Along either side of the picture in a battlefield. */
export const MOST_GROUND_PIXELS = 8192;

export function checkSize(bytes: number, what = 'This file', most = MOST_BYTES): void {
  if (bytes > most) throw new Refusal(`${what} is larger than the limit of ${most / 1_000_000} MB.`);
}
