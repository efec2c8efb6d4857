// A shortest route only grazes what it bends round, which rules out nearly every pair of junctions.
import type { Junction } from './junctions';

/** A base that touches a hurdle is a little inside the polygon round it, and must still reach its corners. */
const SLIVER = 0.06;
/** Numbers for each junction: x, y, the way out east and north, and its spread. */
const STRIDE = 5;
/** Keeps the quick test from refusing what `grazes` would just allow. */
const LENIENCE = 1e-6;

/** Whether a line of this length and direction only grazes what a junction bends round. */
export function grazes(at: Junction, east: number, north: number, length: number): boolean {
  return Math.abs(east * at.outEast + north * at.outNorth) <= at.spread * length + SLIVER;
}

/** Things at junctions, packed so that all of them can be tried against one junction quickly. */
export class Tangents<T extends { at: Junction }> {
  private readonly things: T[] = [];
  private readonly packed: number[] = [];

  push(thing: T): void {
    const { x, y, outEast, outNorth, spread } = thing.at;
    this.things.push(thing);
    this.packed.push(x, y, outEast, outNorth, spread);
  }

  /** Those within a distance that a line from a junction may graze at both ends, in the order that they came. */
  from({ x, y, outEast, outNorth, spread }: Junction, within: number): T[] {
    const { packed } = this;
    const found: T[] = [];
    const farthest = (within + LENIENCE) ** 2;
    for (let at = 0; at < packed.length; at += STRIDE) {
      const east = (packed[at] as number) - x;
      const north = (packed[at + 1] as number) - y;
      const squared = east * east + north * north;
      const slack = SLIVER + LENIENCE;
      const here = Math.abs(east * outEast + north * outNorth) - slack;
      const there = Math.abs(east * (packed[at + 2] as number) + north * (packed[at + 3] as number)) - slack;
      const theirs = packed[at + 4] as number;
      // One branch for all three tests, since a wrong guess costs more than they do.
      const fails =
        +(squared > farthest) |
        +(here * Math.abs(here) > spread * spread * squared) |
        +(there * Math.abs(there) > theirs * theirs * squared);
      if (!fails) found.push(this.things[at / STRIDE] as T);
    }
    return found;
  }
}
