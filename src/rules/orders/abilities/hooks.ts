// What a skill, a trait or a type of ammunition can say about itself. The rules read these, and name no ability.

import type { Mark } from '../../../display/pieces';
import type { Answer, Offer, Option, Row } from '../../../engine/choices';
import type { Procedure } from '../../../engine/procedure';
import type { Rule } from '../../../engine/rule-set';
import type { SideId } from '../../../engine/sides';
import type { Action, Awareness, MoveSkill } from '../actions/action';
import type { Attempt } from '../queries/combat/attempts';
import type { HitEffect, Protection } from '../queries/combat/saves';
import type { Weapon } from '../queries/combat/weapons';
import type { CarriedItem } from '../queries/models';
import type { Condition, Declaration, Model, View } from '../state';

/** What an ability can exempt its bearer or its item from. */
export type Exemption =
  | 'guts' // It stands its ground with no roll.
  | 'retreat' // It may use any skill in a Retreat.
  | 'smoke' // It sees through smoke that is not Reflective.
  | 'zone-of-control' // Enemies that cannot see it do not notice a skill's bearer move, or a trait's item used.
  | 'markers' // It needs no target, so markers are no bar to it.
  | 'looting'; // It cannot be taken from its bearer.

/** The moments of a game at which a record can act, and what each is about. */
export interface Moments {
  /** A trooper is about to be deployed by hand. */
  mustered: string;
  /** Both sides are on the table. */
  deployed: undefined;
  /** A Player Turn is about to begin, and then its Orders have been counted. */
  turnBegins: SideId;
  turnBegun: SideId;
  /** These troopers have been given an Order. */
  ordered: readonly string[];
  reacted: Declaration;
  /** A trooper has been put in a state. */
  afflicted: string;
  /** A trooper has failed its Guts. */
  flinched: string;
  orderEnds: undefined;
  turnEnds: undefined;
}

/** A gun as it is about to be fired. */
export interface Firing {
  weapon: Weapon;
  dice: number;
  isReaction: boolean;
}

/** Something that a trooper does between Orders, without spending one. */
export interface Command {
  id: string;
  /** Nothing, where it does not apply. */
  offer(view: View, model: Model): Omit<Offer, 'id'> | undefined;
  rows(view: View, model: Model, answer: Answer): Row[];
  refusalOf(view: View, model: Model, answer: Answer): string | undefined;
  carryOut(game: View, model: Model, answer: Answer): Procedure;
}

/** How a hack gets to a target beyond the hacker's Zone of Control. */
export interface HackLink {
  rule: string;
  /** To both the WIP roll and the Damage. */
  modifier: number;
}

export interface Ability extends Rule {
  /** What it does at a moment. Every record is asked, whoever has it, since what it leaves behind may outlast its bearer. */
  on?: { [Moment in keyof Moments]?: (game: View, about: Moments[Moment]) => Procedure };
  /** Changes a shot's gun or its dice, before they are split between targets. */
  fires?(view: View, shooter: Model, firing: Firing): Firing;
  /** What a reaction is worth to a trooper, if not the usual. The best is preselected. Every record is asked. */
  prefers?(view: View, model: Model, declaration: Declaration, worth: number): number | undefined;
  /** Why one of a trooper's skills or items does nothing, given its id or key. Every trait is asked. */
  switchesOff?(view: View, model: Model, key: string): string | undefined;
  /** The badges that it puts on a model. Every record is asked. */
  marks?(view: View, model: Model): Mark[];
  /** What it lets a trooper declare. */
  actions?: readonly (Action | MoveSkill)[];
  ignores?: readonly Exemption[];
  /** Changes an attack or a throw that its bearer makes, before any dice are rolled. */
  amend?(view: View, attempt: Attempt, model: Model): Attempt;
  /** A second model that deploys with its bearer. */
  escort?: 'decoy' | 'mine';
  /** Of several such skills and items only one works. */
  nfb?: boolean;
  /** It does nothing while its bearer is in this state. */
  stoppedBy?: 'disabled' | 'burnt';
}

/** One line of a close-combat chart. */
export interface Style {
  id: string;
  label: string;
  /** Lines of one chart exclude each other, and different charts combine. */
  chart: Option;
  attack?: number;
  opponent?: number;
  damage?: number;
  burst?: number;
  /** Both sides make Normal Rolls. */
  unopposed?: boolean;
  /** Attacks everyone it touches when active, and matches the attacker's Burst when reacting. */
  sweeps?: boolean;
}

export interface Program extends Rule {
  against: 'hackable' | 'comms' | 'hacker' | 'anyone';
  burst: number;
  /** Without Damage there is no save. */
  damage?: number;
  /** Without a state, a failed save wounds. */
  state?: 'immobilized-1' | 'isolated' | 'disabled' | 'targeted';
  duration?: number;
  modifier?: number;
  activeOnly?: boolean;
}

export interface Skill extends Ability {
  /** Other skills that come with it. */
  grants?: readonly string[];
  /** The skill that is left while this one is stopped. */
  fallsTo?: string;
  style?: Style;
  programs?: readonly Program[];
  /** Further weapons that it makes of those carried. */
  weapons?(view: View, model: Model, carried: Weapon[]): Weapon[];
  /** The ammunition as it works on its bearer, if that differs. Only the first skill to answer counts. */
  resists?(ammo: Ammunition[], bearer: Protection): Ammunition[] | undefined;
  /** The marker that its bearer starts as. */
  marker?: NonNullable<Model['marker']>;
  /** Where its bearer may deploy, besides its zone. */
  deploys?: 'own-half' | 'outside-enemy-zone';
  /** An ally that is already deployed, and beside whom the table puts its bearer. */
  deploysWith?(view: View, model: Model): Model | undefined;
  command?: Command;
  /** A further way in which its bearer knows of an active enemy that is not sneaking. */
  notices?(view: View, model: Model, enemy: Model): Awareness | undefined;
  /** How its bearer carries a hack from a hacker to a target, if it does. */
  carriesHack?(view: View, bearer: Model, hacker: Model, target: Model): HackLink | undefined;
  /** The MOD to shots and Discover against its bearer. */
  concealment?: number;
  /** How much of a concealment MOD its bearer ignores. */
  pierces?: number;
  /** Inches within which its bearer senses an attacker. */
  senses?: number | ((view: View, model: Model) => number);
  /** The MOD to Guided attacks on its bearer. */
  jams?: number;
  /** It gets +3 to claim a relay. */
  specialist?: boolean;
}

export interface FireMode {
  ammo: string;
  burst?: number;
  /** A trait that the weapon has only in this mode, and one that it lacks in it. */
  gains?: string;
  loses?: string;
}

/** How an item is used. A `blast` has an Impact Template, a `spray` a Direct one, and a `signal` works like a hack. */
export type ItemKind = 'gun' | 'blast' | 'spray' | 'smoke' | 'mine' | 'signal' | 'blade' | 'equipment';

export interface Trait extends Ability {
  /** The kinds of item on which it has a meaning. */
  suits: readonly ItemKind[];
  /** The kind of item that it makes its bearer. */
  makes?: ItemKind;
  /** Traits beside which it has no meaning. */
  yieldsTo?: readonly string[];
  /** It has a meaning only if the item leaves something behind: a state or smoke. */
  needsEffect?: boolean;
  needsTemplate?: boolean;
  /** Two blades that strike as one have it only if both do. */
  needsBothBlades?: boolean;
  /** It takes part whenever its item is used, and the log names it. */
  isCited?: boolean;
  /** The attribute that is rolled in place of BS. */
  rolls?: 'ph' | 'wip';
  /** They replace the weapon's own ammunition. */
  modes?: readonly FireMode[];
  onlyReacts?: boolean;
  /** What the item's effect is, where its profile does not say. */
  harm?(soFar: HitEffect, weapon: Weapon): Partial<HitEffect>;
  /** The figure of an item that says how it works. Either one is in a file only with the other. */
  figure?: 'uses' | 'state';
  /** The uses that an item with these traits must count, and gets if none are given. */
  usualUses?(traits: readonly string[]): number | undefined;
  /** What the item is on the table, once it is placed as a mine. */
  asMine?: { marker: Model['marker']; skills: string[] };
  /** What declaring the item costs. */
  onDeclared?(game: View, id: string, item: CarriedItem): Procedure;
}

export interface Ammunition extends Rule, Pick<Ability, 'actions' | 'on'>, Pick<Trait, 'makes'> {
  label: string;
  category: 'standard' | 'exotic';
  bioMunition?: boolean;
  /** The attribute that saves against it, and how many rolls one hit forces. */
  save?: 'arm' | 'bts' | 'ph';
  rolls?: number;
  /** What it does to the attribute. */
  modifier?(attribute: number): number;
  /** The state that a failed save causes in place of a wound, and any more that depend on the victim. */
  inflicts?: Condition;
  alsoInflicts?(view: View, victim: Model): Condition[];
  /** A Critical stands in for its save, before any other. */
  takesCritical?: boolean;
  /** Ammunition that it is mixed with in a close-combat blow. */
  inMelee?: string;
  /** Each failed save forces another, and any hit leaves its target Burnt. */
  burns?: boolean;
  /** A trooper with one Wound on its profile dies of losing it. */
  shocks?: boolean;
}
