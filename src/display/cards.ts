import type { Edge } from '../battlefield/geometry/grid';
import type { SideId } from '../engine/sides';
import type { Appearance, Mark } from './pieces';

export interface Card {
  side: SideId;
  name: string;
  subtitle: string;
  figures: Appearance[];
  marks: Mark[];
  stats: { label: string; value: string }[];
  /** Values that change with damage: a row for each track, and the index of the one in force. */
  tracks?: { columns: string[]; rows: string[][]; current: number };
  weapons: { name: string; detail: string; rules: string[]; unusable?: string }[];
  rules: string[];
  /** By rule id, a tag's words where they say more than the rule's name: "Tough/3". */
  labels?: Record<string, string>;
  notes: string[];
  /** What its unit's card says and no rule stands for, each as `readNote` reads it. */
  notEnforced?: readonly string[];
}

export interface RosterEntry {
  model: string;
  name: string;
  figure: Appearance;
  state: 'ready' | 'active' | 'spent' | 'gone';
  /** How many models it stands for, if several. */
  count?: number;
}

export interface SideStatus {
  score: number;
  /** The score that wins outright, if one does. */
  goal?: number;
  /** The id of the rule that this side scores by. */
  mission: string;
  /** Up to twenty entries. */
  roster: RosterEntry[];
  /** What it has left to spend, always in view. A click on one that is for a `model` selects that. */
  counters?: { label: string; icon: string; count: number; model?: string }[];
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
