import type { Point } from '../battlefield/geometry/grid';
import type { Template } from '../battlefield/sight/templates';
import type { Modifier } from '../engine/facts';
import type { SideId } from '../engine/sides';
import type { TestDisplay } from './previews';
import type { Line, Tone } from './text';

export interface DiceDisplay {
  /** The name of the model that rolled, if one did. */
  roller?: string;
  title: string;
  need: string;
  side?: SideId;
  sides: 6 | 8 | 10 | 20;
  /** A `symbol` of one or two characters stands in for a special die's number. */
  dice: { face: number; hit: boolean; ringed: boolean; symbol?: string; cancelled?: boolean }[];
  score?: number;
}

/** Rolls that were compared, side by side, each with its sum. */
export interface Exchange {
  rolls: { test: TestDisplay; dice: DiceDisplay }[];
  /** Which dice cancelled which, and what is left. */
  outcome: string;
}

/** What a model does by itself, where it stands. With `none` it only turns, lies down or gets up as the fact left it. */
export type Gesture = 'none' | 'aim' | 'work' | 'cast' | 'rally' | 'duck' | 'flinch' | 'fall' | 'leave';

export type Filling = 'fire' | 'magic' | 'gas';

interface Flight {
  from: Point;
  to: Point;
  misses?: boolean;
  /** The target does the same back, at the same time. */
  isReturned?: boolean;
  /** A shot from a bow, a sling or the like, with no flash and no tracer. */
  isArrow?: boolean;
}

type Deed =
  /** Every piece that moved takes its own entry of `paths`, or else `path`. */
  | { kind: 'move'; path: Point[]; paths?: Record<string, Point[]>; isThrown?: boolean }
  /** Without a `filling` it is only laid on the table. */
  | { kind: 'template'; template: Template; filling?: Filling }
  | { kind: 'scatter'; from: Point; to: Point; radius: number }
  | ({ kind: 'shot' | 'volley' | 'spell' | 'clash' } & Flight)
  | ({ kind: 'lob'; bursts?: boolean } & Flight)
  | { kind: 'burst' | 'smoke'; at: Point }
  | { kind: 'gesture'; gesture: Gesture; at: Point; towards?: Point };

/** What the table acts out. `actor` and `target` are the ids of pieces. */
export type Cue = Deed & { actor?: string; target?: string };

/** A result in a word or two. It floats over the table, and sums up an action in the log. */
export interface Callout {
  text: string;
  tone: Tone;
  at: Point;
  /** The model that it befell, if any. */
  model?: { id: string; name: string; side?: SideId };
}

/**
 * What a fact did to its model. One that is `afflicted` or `down` may be lost to it later, until it has `recovered`.
 * One that is `down` is still on the table.
 */
export type Fate = 'hurt' | 'afflicted' | 'down' | 'out' | 'fled' | 'recovered';

/** It accounts for what befalls `on`, or anybody, in the rest of its action. Without `by` it is an affliction at work. */
export interface Attack {
  by?: string;
  on?: string;
}

/** A fact as the log tells it and the table acts it out. */
export interface Narration {
  line: Line;
  /** A heading starts a round or turn; an action starts a new set of rolls; a result follows from one. */
  rank: 'heading' | 'action' | 'result';
  rule: string;
  side?: SideId;
  /** How the dice or the damage were arrived at. */
  sum?: { base: string; modifiers: Modifier[] };
  dice?: DiceDisplay;
  exchange?: Exchange;
  cue?: Cue;
  callout?: Callout;
  fate?: Fate;
  attacks?: Attack[];
  /** A result may say more than the line that began its action. The first with the most stands for the action. */
  prominence?: number;
  /** An action in the other side's turn, where no heading says whose turn it is. */
  isReply?: boolean;
}
