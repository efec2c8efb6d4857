import type { Level } from '../engine/seats';

/** How much work a decision gets, and how well its results are read. */
export interface Skill {
  /** Actors that are considered at once, the most urgent first. */
  actors: number;
  /** Ideas that are judged and given exact odds. */
  looks: number;
  /** Other options of rows that are tried. */
  rowTries: number;
  /** It looks at every part of the area in reach, and at the cover in it. */
  isThorough: boolean;
  /** The share of its rule set's caution that it has. */
  wariness: number;
  /** It may take a thing to be worth up to 1 + this times more or less than it is. */
  blur: number;
}

export const SKILLS: Record<Level, Skill> = {
  easy: { actors: 1, looks: 4, rowTries: 0, isThorough: false, wariness: 0, blur: 4 },
  normal: { actors: 4, looks: 8, rowTries: 40, isThorough: true, wariness: 1, blur: 0 },
};
