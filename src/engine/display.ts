// What a rule set hands to the scene and the panels, which draw it without knowing the game.

import type { Body, Shape } from '../battlefield/body';
import type { Cube, Edge, Point } from '../battlefield/grid';
import type { Region } from '../battlefield/region';
import type { Template } from '../battlefield/templates';
import type { OddsTable, Zone } from './choices';
import type { Modifier } from './facts';
import type { Miniature } from './miniature';
import type { SideId } from './sides';

export type Tone = 'good' | 'bad' | 'plain';

/** Text in pieces, so that names can take their side's colour and always stay text. */
export type Line = { text: string; side?: SideId }[];

export interface Mark {
  label: string;
  icon: string;
  tone: Tone;
  rule: string;
}

export interface Figure {
  miniature: Miniature;
  side: SideId;
  shape: Shape;
}

export interface Piece {
  id: string;
  side: SideId;
  name: string;
  miniature: Miniature;
  /** As it stands upright, whatever its pose. */
  body: Body;
  cube: Cube;
  pose?: 'face-up' | 'face-down' | 'burrowed';
  /** Inches that it is drawn above its base's place, on a flying stand. */
  lift?: number;
  /** The width of its vision arc in degrees, if it has one. */
  arc?: number;
  /** The model that a click on this one means: a crewman stands for his team. A wreck stands for none. */
  selects?: string;
  marks: Mark[];
  spent: boolean;
  wrecked: boolean;
  burning: boolean;
}

export type TokenKind =
  | 'supplies'
  | 'objective'
  | 'weapon'
  | 'smoke'
  | 'door'
  | 'locked-door'
  | 'open-door'
  | 'terminal'
  | 'ductway'
  | 'casket'
  | 'ammo-cache'
  | 'console'
  | 'stone'
  /** Something that the terrain already draws, such as a pitfall or a wall that can be shot. */
  | 'scenery';

export interface Token {
  id: string;
  kind: TokenKind;
  at: Point;
  cube: Cube;
  label: string;
  facing?: number;
  /** A token with a shape is a fixture: it can be pointed at, and be an offer's target. Smoke just takes its size. */
  shape?: Shape;
  /** The side that holds it. */
  side?: SideId;
  /** Inches round it that matter, drawn as a ring. */
  range?: number;
}

/** A painted part of the floors. */
export interface Area {
  zone: Zone;
  region: Region;
}

export interface Card {
  side: SideId;
  name: string;
  subtitle: string;
  figures: Figure[];
  marks: Mark[];
  stats: { label: string; value: string }[];
  /** Values that change with damage: a row for each track, and the index of the one in force. */
  tracks?: { columns: string[]; rows: string[][]; current: number };
  weapons: { name: string; detail: string; rules: string[]; unusable?: string }[];
  rules: string[];
  /** By rule id, a tag's words where they say more than the rule's name: "Tough/3". */
  labels?: Record<string, string>;
  notes: string[];
}

export interface SideStatus {
  score: number;
  /** The score that wins outright, if one does. */
  goal?: number;
  /** The id of the rule that this side scores by. */
  mission: string;
  /** Up to a dozen entries. One that stands for several models has their `count`. */
  roster: {
    model: string;
    name: string;
    figure: Figure;
    state: 'ready' | 'active' | 'spent' | 'gone';
    count?: number;
  }[];
  /** What it has left to spend, always in view. */
  counters?: { label: string; icon: string; count: number }[];
  /** Rule ids; null is a card that lies face down. */
  hand: (string | null)[];
  notes: string[];
}

export interface Status {
  round: number;
  lastRound: number;
  /** The table edge of the side that is taking its turn. */
  seat: Edge;
  /** What a round is called, if not "Round". */
  roundName?: string;
  /** A deck that says who acts: the cards turned so far, the last on top; those held back; how many lie face down. */
  deck?: { drawn: SideId[]; delayed: SideId[]; left: number };
  sides: Record<SideId, SideStatus>;
}

export interface Prompt {
  /** Two or three words: "Turn", "Reaction". */
  heading: string;
  detail: string;
  question: Line;
  /** The decision falls to the side that is not taking its turn. */
  interrupts: boolean;
  /** What stays drawn on the table while the question is open, such as the path that is being reacted to. */
  marks?: Marks;
}

export interface TestDisplay {
  title: string;
  side?: SideId;
  base: number;
  /** What the base is, if it has a name: "BS". */
  baseName?: string;
  modifiers: Modifier[];
  /** "5 dice at 4+" */
  total: string;
}

/** A model where it would stand. */
export type Ghost = Pick<Piece, 'id' | 'side' | 'miniature' | 'body' | 'pose' | 'lift' | 'arc'>;

export interface Chance {
  label: string;
  chance: number;
}

/** What can be drawn on the table to show an answer, or the matter in hand. */
export interface Marks {
  ghosts?: Ghost[];
  /** Routes, or stretches of one. The bad are exposed or risky, and the plain beyond reach. */
  paths?: { points: Point[]; tone: Tone }[];
  flights?: { from: Point; to: Point; lobbed: boolean }[];
  burst?: Cube[];
  templates?: Template[];
  /** Ranges, as circles on the floor. */
  rings?: { centre: Point; radius: number }[];
  /** A few words pinned to a point: a length, or the roll that would get there. */
  labels?: { at: Point; text: string }[];
  /** Models that the warnings are about. */
  threats?: string[];
  /** Models that would be hit. */
  hits?: string[];
}

export interface Preview extends Marks {
  title: string;
  detail?: string;
  /** The word on the button that commits it. A preview without one is committed by its first click. */
  verb?: string;
  tests?: TestDisplay[];
  chances?: Chance[];
  /** The same for each reply that the opponent may make, which the strip shows in their place. */
  odds?: OddsTable;
  /** What could change the outcome and is not in the chances, each to follow "Not counted:": "a fall after Knockback". */
  uncounted?: string[];
  warnings?: string[];
}

/** The line that goes beside a preview's chances, if they leave anything out. */
export function uncountedNote({ chances = [], uncounted = [] }: Partial<Preview>): string | undefined {
  return chances.length > 0 && uncounted.length > 0 ? `Not counted: ${[...new Set(uncounted)].join('; ')}.` : undefined;
}

export interface DiceDisplay {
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
export interface Telling {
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

/** Fills a template's {slots}. A slot's text is never read as a template, whatever a player has typed. */
export function fillLine(template: string, slots: Record<string, Line[number] | undefined>): Line {
  return template
    .split(/\{(\w+)\}/)
    .map((part, index) => (index % 2 === 0 ? { text: part } : (slots[part] ?? { text: '' })))
    .filter((part) => part.text !== '');
}

export function plainText(line: Line): string {
  return line.map((part) => part.text).join('');
}

/** Never rounds a possible thing to 0%, or an uncertain one to 100%. */
export function percent(chance: number): string {
  const hair = 1e-9;
  // Without the hair, an exact half that was summed from many parts could round down.
  const rounded = Math.round(chance * 100 + hair);
  if (rounded === 0 && chance > hair) return '<1%';
  return rounded === 100 && chance < 1 - hair ? '>99%' : `${rounded}%`;
}
