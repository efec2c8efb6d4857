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

export type Cue =
  /** Every piece that moved takes its own entry of `paths`, or else `path`. */
  | { kind: 'move'; path: Point[]; paths?: Record<string, Point[]> }
  | { kind: 'template'; template: Template }
  | { kind: 'scatter'; from: Point; to: Point; radius: number }
  | { kind: 'shot' | 'volley' | 'lob' | 'spell'; from: Point; to: Point }
  | { kind: 'burst' | 'clash'; at: Point }
  | { kind: 'callout'; at: Point; text: string; tone: Tone };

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
}
