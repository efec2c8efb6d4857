import type { Level } from '../engine/seats';

/** How much work a decision gets, and how well its results are read. */
export interface Difficulty {
  /** Actors that are considered at once, the most urgent first. */
  actors: number;
  /** Candidates that are judged and given exact odds. */
  evaluations: number;
  /** Other options of rows that are tried. */
  rowTries: number;
  /** It looks at every part of the area in reach, and at the cover in it. */
  isThorough: boolean;
  /** The share of its rule set's caution that it has. */
  caution: number;
  /** It may take a thing to be worth up to 1 + this times more or less than it is. */
  noise: number;
}

export const DIFFICULTIES: Record<Level, Difficulty> = {
  easy: { actors: 1, evaluations: 4, rowTries: 0, isThorough: false, caution: 0, noise: 4 },
  normal: { actors: 4, evaluations: 8, rowTries: 40, isThorough: true, caution: 1, noise: 0 },
};
