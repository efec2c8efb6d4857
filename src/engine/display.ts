// What a rule set hands to the scene and the panels, which draw it without knowing the game.
import type { Body, Shape } from '../battlefield/body';
import type { Cube, Edge, Point } from '../battlefield/grid';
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
  body: Body;
  cube: Cube;
  /** The model that a click on this one means: a crewman stands for his team. A wreck stands for none. */
  selects?: string;
  marks: Mark[];
  spent: boolean;
  wrecked: boolean;
  burning: boolean;
}

export interface Token {
  id: string;
  kind: 'supplies' | 'objective' | 'weapon' | 'smoke';
  at: Point;
  cube: Cube;
  label: string;
}

export interface Card {
  side: SideId;
  name: string;
  subtitle: string;
  figures: Figure[];
  marks: Mark[];
  stats: { label: string; value: string }[];
  weapons: { name: string; detail: string; rules: string[]; unusable?: string }[];
  rules: string[];
  notes: string[];
}

export interface SideStatus {
  score: number;
  goal: number;
  /** The id of the rule that this side scores by. */
  mission: string;
  roster: { model: string; name: string; figure: Figure; state: 'ready' | 'active' | 'spent' | 'gone' }[];
  /** Rule ids; null is a card that lies face down. */
  hand: (string | null)[];
  notes: string[];
}

export interface Status {
  round: number;
  lastRound: number;
  /** The table edge of the side that is taking its turn. */
  seat: Edge;
  sides: Record<SideId, SideStatus>;
}

export interface Prompt {
  /** Two or three words: "Turn", "Reaction". */
  heading: string;
  detail: string;
  question: Line;
  /** The decision falls to the side that is not taking its turn. */
  interrupts: boolean;
}

export interface TestDisplay {
  title: string;
  side?: SideId;
  base: number;
  modifiers: Modifier[];
  /** "5 dice at 4+" */
  total: string;
}

export interface Preview {
  title: string;
  detail?: string;
  /** The word on the button that commits it. A preview without one is committed by its first click. */
  verb?: string;
  tests?: TestDisplay[];
  chances?: { label: string; chance: number }[];
  warnings?: string[];
  ghosts?: Pick<Piece, 'id' | 'side' | 'miniature' | 'body'>[];
  path?: Point[];
  flight?: { from: Point; to: Point; lobbed: boolean };
  burst?: Cube[];
  /** Models that the warnings are about. */
  threats?: string[];
}

export interface DiceDisplay {
  title: string;
  need: string;
  side?: SideId;
  dice: { face: number; hit: boolean; ringed: boolean }[];
  score?: number;
}

export type Cue =
  | { kind: 'move'; path: Point[] }
  | { kind: 'shot' | 'volley' | 'lob'; from: Point; to: Point }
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
