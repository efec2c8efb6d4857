// Every moment at which an ability can have its say. Pure hooks adjust numbers and permissions; procedures act.
import type { Body } from '../../../battlefield/geometry/body';
import type { Gait } from '../../../battlefield/movement/gait';
import type { Route } from '../../../battlefield/movement/routes/routes';
import type { Template } from '../../../battlefield/sight/templates';
import type { Modifier } from '../../../engine/facts';
import type { Procedure } from '../../../engine/procedure';
import type { Rule } from '../../../engine/rule-set';
import type { Layer, Model, Note, View } from '../state';

export type Kind = 'melee' | 'ranged' | 'magic';
/** Where a card lists an ability. All but the general ones touch only their own kind of attack. */
export type Group = 'general' | Kind;

/** An ability as a card lists it, with its number or its (X). */
export interface Held {
  ability: Ability;
  group: Group;
  n: number;
  x: string;
}

/** The first argument of every hook. In a procedure `view` is live, and `self` is the model as the hook began. */
export interface Bearer extends Held {
  view: View;
  self: Model;
}

export interface Attack {
  kind: Kind;
  by: string;
  on: string;
  /** A Defensive Strike, a Defensive Shot or a Counterspell. */
  defensive: boolean;
  /** What the circumstances add: Support, cover, Focus. */
  modifiers: Modifier[];
  /** The ability that lets it land before the rest. */
  early?: string;
  /** Its maker has attacked this model before in this Activation. */
  repeat?: boolean;
  /** The id of the spell that a magic attack carries. */
  spell?: string;
  /** A spell on a missile, which rolls with RAV. */
  shot?: boolean;
  /** An ability that may not be used with it. */
  without?: string;
}

/** An attack that has been rolled. */
export interface Blow extends Attack {
  face: number;
  hit: boolean;
  /** By how much the total passed the target's defence, and its MD. */
  margin: number;
  marginOverMd: number;
  /** The shot that carried this spell. */
  carrier?: Blow;
}

/** Damage on its way to a model, with the blow that did it if there was one. */
export interface Harm {
  on: string;
  points: number;
  rule: string;
  blow?: Blow;
}

/** Who is picking a model out, and how. */
export interface Looking {
  by: Model;
  kind: Kind;
  /** In answer to that model's own attack. */
  answering?: boolean;
  /** It is only caught by a template or a sweep. */
  caught?: boolean;
}

/** Something declared before any die is rolled: when attacking (F1), on guard (F2) or when striking back (F7). */
export interface Stance {
  when: readonly ('attack' | 'guard' | 'strike')[];
  /** The most that may be declared, with `count` attacks in hand. Zero rules it out. */
  most(b: Bearer, count: number): number;
  least?(b: Bearer, count: number): number;
  /** It is declared or not, with no number. */
  plain?: boolean;
  attacks?(count: number, value: number): number;
  note?(value: number): Omit<Note, 'rule'>;
  excludes?: readonly string[];
  /** Its one attack draws at most one strike from each defender, and spends this Action in place of a Fight. */
  passing?: string;
  /** The model dies when its attack is over. */
  fatal?: boolean;
}

/** An Action of the ability's own. Without `free` it is a Specialty Action. */
export interface Specialty {
  label: string;
  icon: string;
  free?: boolean;
  /** It readies a shot, so several models can take it together, and it needs an Action after it. */
  readies?: boolean;
  refusal?(b: Bearer): string | undefined;
  targets?(b: Bearer): Model[];
  /** The damage that it does to its target, of which the player is warned. */
  costs?: number;
  /** The enemies that it makes check against being Shaken. */
  frightens?(b: Bearer): string[];
  perform(b: Bearer, target: string): Procedure;
}

interface Mustering {
  /** How many may form a Troop with no Leader. */
  band?: readonly [least: number, most: number];
  /** Its Troop may hold the costlier Soldier that its (X) names. */
  admitsNamed?: boolean;
  extraPlaces?: number;
  fillsExtraPlace?: boolean;
  /** It knows only the spell that its (X) names. */
  onlySpell?: boolean;
  /** It may wait off the table for a model of its (X) to call it. */
  answersCall?: boolean;
  height?: number;
  /** Inches that it may move before the battle. */
  scouts?(b: Bearer): number;
}

interface Turns {
  /** Rules, states, spells or kinds of attack that do not apply to it. */
  ignores?(b: Bearer): readonly string[];
  bonusCards?: number;
  delaysCard?: boolean;
  /** It has something to do before its Troop's first Action. */
  opens?(b: Bearer): boolean;
  /** At the start of any Activation of its side, and at the end of any at all. */
  onActivation?(b: Bearer): Procedure;
  onActivationEnd?(b: Bearer): Procedure;
  /** Whenever a model has moved or been removed. */
  onTableChange?(b: Bearer): Procedure;
  /** A Combat Action that it may take as well as a Fight. */
  pairsWithFight?: 'shoot' | 'cast';
  specialty?: Specialty;
}

interface Moving {
  layer?: Exclude<Layer, 'ground'>;
  gait?(gait: Gait): Gait;
  passesThrough?(b: Bearer, other: Model): boolean;
  /** Its own way of getting to a place, if that can be done. */
  shortcut?(b: Bearer, end: Body): Route | undefined;
  /** Inches more than the usual bonus for a Charge. */
  chargeBonus?: number;
  troopMov?: number;
  disengageBonus?: number;
  /** From the air, it may Charge a model on the ground without landing. */
  swoops?: boolean;
  tramples?: boolean;
  /** F0, in this order. An enemy must pass a Discipline Check to close with a daunting model. */
  daunts?: boolean;
  onContact?(b: Bearer, enemy: Model): Procedure;
  onContacted?(b: Bearer, mover: Model): Procedure;
  afterContact?(b: Bearer): Procedure;
}

interface Targeting {
  seesThrough?(b: Bearer, other: Model): boolean;
  /** It does not block this line of sight. */
  letsSee?(b: Bearer, viewer: Model, target: Model): boolean;
  /** Why it cannot be attacked. */
  hides?(b: Bearer, looking: Looking): string | undefined;
  reaches?: boolean;
  /** It attacks along a side of its base, at this much more for each model already passed. */
  sweepPenalty?: number;
  shootsEngaged?(b: Bearer, target: Model): boolean;
  shootsBlind?(b: Bearer): boolean;
  moreShots?(b: Bearer): number;
  actionsToShoot?: number;
  /** Its shots draw no Defensive Shots. */
  unanswered?: boolean;
  template?(b: Bearer, from: Body, at: Body): Template;
  /** How far its template goes, if it has no extended range. */
  templateLength?(b: Bearer): number;
  /** For each model under its template after the first. */
  laterPenalty?: number;
}

interface Fighting {
  stance?: Stance;
  /** It joins the Fight with one attack and no Action. */
  joinsInPassing?(b: Bearer): boolean;
  /** What it does to the #MA and MAV of an enemy that it touches. Counted once however many have it. */
  hampers?(b: Bearer, enemy: Model): { ma: number; mav: number };
  moreStrikes?: number;
  /** F3, for a model that it Charged and is attacking. */
  onImpact?(b: Bearer, defender: Model): Procedure;
  /** F4, against the model that it Charged or that Charged it. */
  strikesEarly?(strike: { defensive: boolean; reach: boolean }): boolean;
  /** F9, for an attacker that hit an enemy which was then destroyed. */
  pursue?(b: Bearer): Procedure;
  /** F10, with the first model that it attacked. */
  withdraw?(b: Bearer, defender: Model): Procedure;
}

interface Hitting {
  toHit?(b: Bearer, attack: Attack, target: Model): number;
  defence?(b: Bearer, attack: Attack, attacker: Model): number;
  /** Whether a miss is rolled again. */
  reroll?(b: Bearer, miss: Blow): Procedure<boolean>;
  /** More blows that come with this one. */
  carries?(b: Bearer, blow: Blow): Procedure<Blow[]>;
  /** HITS 1: the blow that never happened, out of those that would hurt it. */
  evade?(b: Bearer, blows: Blow[]): Procedure<Blow | undefined>;
  /** HITS 2: the points of a hit in place of one, more on top, and any that it deals even on a miss. */
  damage?: number;
  moreDamage?(b: Bearer, blow: Blow): number;
  damageAnyway?(blow: Blow): number;
  /** HITS 2: more for its `nth` hit on one model in an Activation. */
  mauls?(blow: Blow, nth: number): number;
  harmless?: boolean;
  /** HITS 3: the points that it shrugs off. */
  soften?(b: Bearer, blow: Blow): Procedure<number>;
  /** HITS 4: the points that it ignores in each Activation. */
  absorbs?(b: Bearer): number;
  /** HITS 5: after its hit, after its hit that got past step 3, and after a hit on it. */
  onHit?(b: Bearer, blow: Blow): Procedure;
  onDamage?(b: Bearer, blow: Blow): Procedure;
  whenHit?(b: Bearer, blow: Blow): Procedure;
}

interface Settling {
  /** The rules that a model loses if it is destroyed with this blow among the harms. */
  denies?(b: Bearer, blow: Blow, points: number): readonly string[];
  /** SETTLE 2: whether it stays on its last track. */
  save?(b: Bearer): Procedure<boolean>;
  /** SETTLE 3: only one of a victim's destroyers may. */
  drain?(b: Bearer, victim: Model): Procedure;
  /** SETTLE 4: with the enemies that it has just destroyed by its own attacks. */
  feed?(b: Bearer, victims: Model[]): Procedure;
  /** SETTLE 5: for an enemy that it destroyed, and for a survivor that it damaged. */
  onKill?(b: Bearer): Procedure;
  onWound?(b: Bearer, survivor: Model): Procedure;
}

export interface Hooks extends Mustering, Turns, Moving, Targeting, Fighting, Hitting, Settling {}

export interface Ability extends Rule, Hooks {
  /** Where a card may list it. */
  groups: readonly Group[];
  /** What follows the slash on a card. */
  takes?: 'number' | 'name' | 'rule' | 'spell' | 'attack-spell';
}
