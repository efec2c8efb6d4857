// What a skill, a trait or a type of ammunition can say about itself. The rules read these fields, and name few ids.
import type { Rule } from '../../../engine/rule-set';

export type MarkerKind = 'camouflage' | 'to-camouflage' | 'impersonation-1' | 'impersonation-2';

/** One line of a close-combat chart. */
export interface Style {
  id: string;
  label: string;
  rule: string;
  attack?: number;
  opponent?: number;
  damage?: number;
  burst?: number;
  /** Both sides make Normal Rolls. */
  unopposed?: boolean;
  /** Attacks everyone it touches when active, and matches the attacker's Burst when reacting. */
  sweeps?: boolean;
}

export interface Skill extends Rule {
  /** Other skills that come with it. */
  grants?: readonly string[];
  style?: Style;
  /** The MOD to shots and Discover against its bearer. */
  concealment?: number;
  /** The marker that its bearer starts as. */
  marker?: MarkerKind;
  /** Its bearer may Hide to become that marker again. */
  hides?: boolean;
  /** Of several such skills only one works. */
  nfb?: boolean;
  fireSensitive?: boolean;
  /** What is left of it once its bearer is Burnt. */
  burnsTo?: string;
  /** How much of a concealment MOD its bearer ignores. */
  pierces?: number;
  seesThroughSmoke?: boolean;
  /** Inches within which its bearer senses an attacker. */
  senses?: number;
  deploys?: 'own-half' | 'outside-enemy-zone';
  /** The MOD to Guided attacks on its bearer. */
  jams?: number;
  /** It gets +3 to claim a relay. */
  specialist?: boolean;
}

export interface FireMode {
  label: string;
  ammo: string;
  rule: string;
  burst?: number;
  suppresses?: boolean;
  antiMateriel?: boolean;
}

/** How an item is used. A `blast` has an Impact Template, a `spray` a Direct one, and a `signal` works like a hack. */
export type ItemKind = 'gun' | 'blast' | 'spray' | 'smoke' | 'mine' | 'signal' | 'blade' | 'equipment';

export interface Trait extends Rule {
  /** The kinds of item on which it has a meaning. */
  suits: readonly ItemKind[];
  /** The kind of item that it makes its bearer. */
  makes?: ItemKind;
  /** Traits beside which it has no meaning. */
  yieldsTo?: readonly string[];
  /** It has a meaning only if the item leaves something behind: a state or smoke. */
  needsEffect?: boolean;
  needsTemplate?: boolean;
  /** It takes part whenever its item is used, and the log names it. */
  isCited?: boolean;
  /** Two blades that strike as one have it only if both do. */
  needsBothBlades?: boolean;
  /** The attribute that is rolled in place of BS. */
  rolls?: 'ph' | 'wip';
  /** They replace the weapon's own ammunition. */
  modes?: readonly FireMode[];
  onlyReacts?: boolean;
  /** Its Template may be aimed at a spot, with no enemy as its target. */
  aimsAtSpot?: boolean;
  /** The item does nothing while its bearer is in this state. */
  stoppedBy?: 'disabled' | 'burnt';
  /** The Player Turns that the item's effect lasts, unless its profile gives a number. */
  lasts?: number;
}

export interface Ammunition extends Rule {
  label: string;
  category: 'standard' | 'exotic';
  bioMunition?: boolean;
  /** The attribute that saves against it, and how many rolls one hit forces. */
  save?: 'arm' | 'bts' | 'ph';
  rolls?: number;
  halves?: boolean;
  /** What a failed save does in place of a wound. */
  inflicts?: 'short-circuit' | 'stuck';
  /** Each failed save forces another, and any hit leaves its target Burnt. */
  burns?: boolean;
  /** A trooper with one Wound on its profile dies of losing it. */
  shocks?: boolean;
  antiMateriel?: boolean;
}

/** Keeps each record's id as a literal type, so that force files and rules can only name what exists. */
export function listOf<Kind extends Rule>() {
  return <const Id extends string>(records: readonly (Kind & { id: Id })[]): readonly (Kind & { id: Id })[] => records;
}
