// A shortest route only grazes what it bends round, which rules out nearly every pair of junctions.
import type { Junction } from './junctions';

/** A base that touches a hurdle is a little inside the polygon round it, and must still reach its corners. */
const SLIVER = 0.06;
/** Numbers for each junction: x, y, the way out east and north, its spread, and the least way left from it. */
const STRIDE = 6;
/** Keeps the quick test from refusing what `grazes` would just allow. */
const LENIENCE = 1e-6;

/** Whether a line of this length and direction only grazes what a junction bends round. */
export function grazes(at: Junction, east: number, north: number, length: number): boolean {
  return Math.abs(east * at.outEast + north * at.outNorth) <= at.spread * length + SLIVER;
}

/** Junctions, packed so that all of them can be tried against one quickly. Most are never reached, and get no `T`. */
export class Tangents<T> {
  private readonly junctions: Junction[] = [];
  private readonly things: (T | undefined)[] = [];
  private packed = new Float64Array(64 * STRIDE);

  constructor(
    private readonly thingAt: (junction: Junction) => T,
    private readonly leftFrom: (junction: Junction) => number,
  ) {}

  push(junction: Junction, thing?: T): void {
    const at = this.junctions.length * STRIDE;
    if (at === this.packed.length) {
      const full = this.packed;
      this.packed = new Float64Array(4 * at);
      this.packed.set(full);
    }
    const { packed } = this;
    packed[at] = junction.x;
    packed[at + 1] = junction.y;
    packed[at + 2] = junction.outEast;
    packed[at + 3] = junction.outNorth;
    packed[at + 4] = junction.spread;
    packed[at + 5] = this.leftFrom(junction);
    this.junctions.push(junction);
    this.things.push(thing);
  }

  /** In the order that they came, those that a line may graze at both ends, and go on from within a distance in all. */
  from({ x, y, outEast, outNorth, spread }: Junction, within: number): T[] {
    const { packed, junctions, things } = this;
    const found: T[] = [];
    const slack = SLIVER + LENIENCE;
    for (let index = 0, at = 0; index < junctions.length; index++, at += STRIDE) {
      const east = (packed[at] as number) - x;
      const north = (packed[at + 1] as number) - y;
      const squared = east * east + north * north;
      const here = Math.abs(east * outEast + north * outNorth) - slack;
      const there = Math.abs(east * (packed[at + 2] as number) + north * (packed[at + 3] as number)) - slack;
      const theirs = packed[at + 4] as number;
      const farthest = within + LENIENCE - (packed[at + 5] as number);
      // One branch for all three tests, since a wrong guess costs more than they do.
      const fails =
        +(squared > farthest * Math.abs(farthest)) |
        +(here * Math.abs(here) > spread * spread * squared) |
        +(there * Math.abs(there) > theirs * theirs * squared);
      if (fails) continue;
      const thing = things[index] ?? this.thingAt(junctions[index] as Junction);
      things[index] = thing;
      found.push(thing);
    }
    return found;
  }
}
