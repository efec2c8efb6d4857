import type { Cube, Point } from '../battlefield/geometry/grid';
import type { Region } from '../battlefield/geometry/region';
import type { Template } from '../battlefield/sight/templates';
import type { OddsTable, Shading } from '../engine/choices';
import type { Modifier } from '../engine/facts';
import type { SideId } from '../engine/sides';
import type { Ghost } from './pieces';
import type { Line, Tone } from './text';

/** A painted part of the floors. */
export interface Area {
  zone: Shading;
  region: Region;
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
  /** The base is a roll to equal or beat, and so is written "4+". */
  isTargetNumber?: boolean;
  modifiers: Modifier[];
  /** "5 dice at 4+" */
  total: string;
}

export interface Chance {
  label: string;
  chance: number;
  /** For whoever decides: `bad` is a risk to its own side, `plain` is nothing coming of it, and without one it is a gain. */
  tone?: Exclude<Tone, 'good'>;
}

export function asRisks(chances: readonly Chance[]): Chance[] {
  return chances.map((each) => ({ ...each, tone: each.tone ?? 'bad' }));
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
  /** The one chance to lead with, where that is not the first gain among the `chances`. */
  headline?: Chance;
  chances?: Chance[];
  /** Risks that hang on a reply which the `chances` leave out. Each label says what it supposes. */
  retaliation?: Chance[];
  /** The average losses of both sides, where many models are at stake. */
  toll?: string;
  /** The chances for each reply that the opponent may make. */
  odds?: OddsTable;
  /** What could change the outcome and is not in the chances, each to follow "Not counted:": "a fall after Knockback". */
  uncounted?: string[];
  warnings?: string[];
}

/** An answer that can gain nothing, such as a move under fire, leads with its first risk. */
export function headlineOf({ headline, chances = [] }: Preview): Chance | undefined {
  return headline ?? chances.find(({ tone }) => !tone) ?? chances.find(({ tone }) => tone === 'bad') ?? chances[0];
}

/** The line that goes beside a preview's chances, if they leave anything out. */
export function uncountedNote({
  chances = [],
  uncounted = [],
}: {
  chances?: readonly unknown[];
  uncounted?: readonly string[];
}): string | undefined {
  return chances.length > 0 && uncounted.length > 0 ? `Not counted: ${[...new Set(uncounted)].join('; ')}.` : undefined;
}
