// What a campaign hands to its screens. It is all plain data, so that they name no game.
import type { Card } from '../../display/cards';
import type { Appearance } from '../../display/pieces';
import type { Tone } from '../../display/text';
import type { SideId } from '../../engine/sides';

export interface Option {
  id: string;
  label: string;
  detail?: string;
  /** What it takes of a question's `budget`. */
  cost?: number;
  /** The fighter that it stands for, of the question's force. */
  fighter?: string;
  /** Why it cannot be taken. */
  refusal?: string;
}

interface Asked {
  /** An answer names it, so a second click or a second tab cannot answer the next question. */
  id: string;
  force: string;
  fighter?: string;
  title: string;
  text?: string;
}

export type Question =
  | (Asked & { kind: 'one'; options: Option[]; suggested: string })
  | (Asked & {
      kind: 'several';
      options: Option[];
      suggested: string[];
      least: number;
      most: number;
      budget?: { limit: number; unit: string };
    })
  /** Only where real dice are typed in. */
  | (Asked & { kind: 'dice'; count: number; sides: number });

/** Something that a force can buy or do between battles. Taking it may raise questions. */
export interface Offer {
  id: string;
  /** The heading that it is listed under: "Hire", "Pistols". */
  section: string;
  label: string;
  detail?: string;
  /** "30 credits", "6 XP". */
  price?: string;
  figure?: Appearance;
  /** It cannot be taken back, as with dismissing a fighter, so ask first. */
  isGrave?: boolean;
  refusal?: string;
}

export interface Figure {
  label: string;
  value: string;
}

export interface Tag {
  label: string;
  detail?: string;
  tone?: Tone;
}

export type Value = number | string | string[];

/** Something that the arbitrator can set. A list may hold an option more than once. */
export type Field = { id: string; label: string } & (
  | { kind: 'number'; value: number; least: number; most: number }
  | { kind: 'one'; value: string; options: Option[] }
  | { kind: 'list'; value: string[]; options: Option[] }
);

export interface FighterSummary {
  id: string;
  name: string;
  /** "Champion", "Trooper, rank 2". */
  role: string;
  figure: Appearance;
  cost: number;
  /** `resting` and `captive` miss the next battle. `dead` and `gone` are only remembered. */
  condition: 'ready' | 'resting' | 'captive' | 'dead' | 'gone';
  /** Such as its XP. */
  figures: Figure[];
  /** What wants attention: "In recovery", "Can advance". */
  tags: Tag[];
  kills: number;
  scars: Tag[];
  advancements: Tag[];
}

export interface FighterPage extends FighterSummary {
  force: string;
  /** As it will fight its next battle. Its rule ids are in the rule set's rulebook. */
  card: Card;
  /** Oldest first. `battle` is a battle's `id`. */
  battles: { battle: string; against: string; fate: string; victims: string[]; by?: string }[];
  offers: Offer[];
  fields: Field[];
}

export interface Standing {
  force: string;
  name: string;
  isComputer: boolean;
  /** From 1. Forces that are level share one. */
  place: number;
  played: number;
  won: number;
  drawn: number;
  lost: number;
  rating: number;
  /** The game's own columns, the same for every force: reputation, credits. */
  figures: Figure[];
  /** Territories, captives and titles. */
  holdings: Tag[];
  /** Its rating at the start, and after each round so far. The last is today's. */
  ratings: number[];
}

export interface ForcePage extends Standing {
  fighters: FighterSummary[];
  /** Kit that nobody carries. */
  stash: Tag[];
  /** What the player should know before spending: "Rare goods up to 9 are on sale." */
  notes: string[];
  offers: Offer[];
  fields: Field[];
}

/** A battle of this round that has no result yet. */
export interface FixturePage {
  id: string;
  forces: Record<SideId, string>;
  scenario: { id: string; name: string; briefing: string };
  battlefield: string;
  /** Both sides are the computer's, so nobody need watch. */
  isUnattended: boolean;
  /** The crews are picked, and both rosters are fixed until the result is in. */
  hasBegun: boolean;
  /** The saved game in which it is being fought, once there is one. */
  game?: string;
  /** Why it cannot begin yet. */
  refusal?: string;
}

export interface Overview {
  /** "Cycle 3 of 5", "The showdown". */
  stage: string;
  note?: string;
  isOver: boolean;
  /** Best first. */
  standings: Standing[];
  fixtures: FixturePage[];
}

/** A number on a report. One whose `most` is 1 is a tick box. */
export interface Count {
  id: string;
  label: string;
  most: number;
}

/** What a book-keeper is asked about a battle on a real table. The answers make a `Report`. */
export interface ReportForm {
  sideCounts: Count[];
  fighterCounts: Count[];
  /** The first is the usual one. With `hasCause`, ask which enemy did it. */
  fates: { id: string; label: string; hasCause?: boolean }[];
  /** What a side may have carried off the table. */
  items?: Option[];
  /** Empty where nobody is followed from battle to battle. */
  fighters: Record<SideId, { id: string; name: string }[]>;
}

/** What the screen that starts a campaign offers. */
export interface Prospectus {
  /** "Turf war". */
  name: string;
  summary: string;
  /** What one of the forces is called: "gang". */
  forceWord: string;
  /** What a round is called, and how many are usual. */
  roundWord: string;
  rounds: number;
  /** The ways to enter a force. The first is the usual one. */
  ways: Option[];
  /** Those that an extra battle may be given. */
  scenarios: Option[];
}
