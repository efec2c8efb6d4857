// Every moment at which an ability can have its say. Pure hooks adjust numbers and permissions; procedures act.
import type { Body } from '../../../battlefield/geometry/body';
import type { Gait } from '../../../battlefield/movement/gait';
import type { Route } from '../../../battlefield/movement/routes/routes';
import type { Template } from '../../../battlefield/sight/templates';
import type { Modifier } from '../../../engine/facts';
import type { Procedure } from '../../../engine/procedure';
import type { Rule, StandingQuestion } from '../../../engine/rule-set';
import type { SideId } from '../../../engine/sides';
import type { Action } from '../actions/action';
import type { Layer, Model, Note, View } from '../state';

export type AttackKind = 'melee' | 'ranged' | 'magic';
/** Where a card lists an ability. All but the general ones touch only their own kind of attack. */
export type AbilityGroup = 'general' | AttackKind;

/** An ability as a card lists it, with its number or its (X). */
export interface ListedAbility {
  ability: Ability;
  group: AbilityGroup;
  n: number;
  x: string;
}

/** The first argument of every hook. In a procedure `view` is live, and `self` is the model as the hook began. */
export interface Bearer extends ListedAbility {
  view: View;
  self: Model;
}

export interface Attack {
  kind: AttackKind;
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
export interface RolledAttack extends Attack {
  face: number;
  hit: boolean;
  /** By how much the total passed the target's defence, and its MD. */
  margin: number;
  marginOverMd: number;
  /** The shot that carried this spell. */
  carrier?: RolledAttack;
}

/** Damage on its way to a model, with the blow that did it if there was one. */
export interface PendingDamage {
  on: string;
  points: number;
  rule: string;
  blow?: RolledAttack;
}

/** Who is picking a model out, and how. */
export interface Targeting {
  by: Model;
  kind: AttackKind;
  /** In answer to that model's own attack. */
  answering?: boolean;
  /** It is only caught by a template or a sweep. */
  caught?: boolean;
}

/** Something declared before any die is rolled: when attacking (F1), on guard (F2) or when striking back (F7). */
export interface StanceRule {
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
  /** From the air, the model may Charge one on the ground without landing. */
  swoops?: boolean;
  /** F10, with the first enemy that the model attacked. */
  afterwards?(game: View, model: Model, defender: Model): Procedure;
}

/** An Action of the ability's own. Without `free` it is a Specialty Action. */
export interface Specialty {
  label: string;
  icon: string;
  free?: boolean;
  /** It readies a shot, so several models can take it together, and it needs an Action after it. */
  readies?: boolean;
  refusal?(b: Bearer): string | undefined;
  /** Those that its user may pick from, and why any other will not do. */
  targets?(b: Bearer): Model[];
  unpickable?: string;
  /** The damage that it does to its target, of which the player is warned. */
  costs?: number;
  /** With nothing to pick, the models that it is performed on in turn. */
  affects?(b: Bearer): string[];
  perform(b: Bearer, target: string): Procedure;
}

/** How an ability bends the rules for making up a Troop. */
export interface TroopRules {
  /** How many may form a Troop with no Leader. */
  band?: readonly [least: number, most: number];
  /** Its Troop may hold the costlier Soldier that its (X) names. */
  admitsNamed?: boolean;
  extraPlaces?: number;
  fillsExtraPlace?: boolean;
}

/** The numbers that an ability can add to. */
export interface Bonuses {
  /** Inches: of a Move before the battle, of a Charge, and of the MOV of its whole Troop. */
  scouting?: number;
  charge?: number;
  troopMov?: number;
  /** On the Discipline Check to leave contact. */
  disengage?: number;
  /** Defensive Strikes, and shots. */
  strikes?: number;
  shots?: number;
  actionsToShoot?: number;
  /** Cards that its side may put in the Draw Deck. */
  cards?: number;
}

/** Shots that attack every model in an area. */
interface TemplateWeapon {
  area(b: Bearer, from: Body, at: Body): Template;
  /** How far it goes, if it has no extended range. */
  length?(b: Bearer): number;
  /** For each model under it after the first. */
  laterPenalty?: number;
  /** It draws no Defensive Shots. */
  unanswered?: boolean;
}

interface GeneralHooks {
  /** What it adds to the model's numbers. */
  adds?(b: Bearer): Bonuses;
  /** Rules, states, spells or kinds of attack that do not apply to it. */
  ignores?(b: Bearer): readonly string[];
  /** Whether a model that is scorched or under a spell has this ability for now, with the number 1. */
  lentTo?(model: Model): boolean;
  /** What it changes about a legal Troop. */
  troop?: TroopRules;
  /** It knows only the spell that its (X) names. */
  onlySpell?: boolean;
  /** The icon that the model shows for now, if any. */
  icon?(model: Model): string | undefined;
  /** Questions of its own that come up often enough for a standing answer. */
  asks?: readonly StandingQuestion[];
  /** Inches tall, in place of what its base implies. */
  height?: number;
  /** It may be held back, until such a friend calls it onto the table. */
  waitsFor?(b: Bearer, summoner: Model): boolean;
}

interface TurnHooks {
  /** Whether it sets aside a card that has just been drawn for a side. */
  delaysCard?(b: Bearer, owner: SideId): Procedure<boolean>;
  /** It has something to do before its Troop's first Action. */
  opens?(b: Bearer): boolean;
  /** At the start of any Activation of its side. */
  onActivation?(b: Bearer): Procedure;
  /** At the end of any Activation. */
  onActivationEnd?(b: Bearer): Procedure;
  /** Whenever a model has moved or been removed. */
  onTableChange?(b: Bearer): Procedure;
  /** A Combat Action that it may take as well as a Fight. */
  pairsWithFight?: 'shoot' | 'cast';
  /** A simple Action of its own, which is given its button and preview. */
  specialty?: Specialty;
  /** Any other Action that it brings: the one that its button `follows`, and an ability that it is fought `without`. */
  action?: Action & { follows: string; without?: string };
}

interface MovementHooks {
  /** The layer that it may enter. */
  layer?: Exclude<Layer, 'ground'>;
  /** What terrain costs it. */
  gait?(gait: Gait): Gait;
  /** Whether another model is no obstacle to it. */
  passesThrough?(b: Bearer, other: Model): boolean;
  /** Its own way of getting to a place, if that can be done. */
  shortcut?(b: Bearer, end: Body): Route | undefined;
  /** F0, in this order. An enemy must pass a Discipline Check to close with it. */
  daunts?: boolean;
  /** For each enemy that it comes to touch. */
  onContact?(b: Bearer, enemy: Model): Procedure;
  /** When an enemy walks into contact with it. */
  onContacted?(b: Bearer, mover: Model): Procedure;
  /** Once all that its new contacts bring is over. */
  afterContact?(b: Bearer): Procedure;
}

interface TargetingHooks {
  /** Another model does not block its sight. */
  seesThrough?(b: Bearer, other: Model): boolean;
  /** It does not block this line of sight. */
  letsSee?(b: Bearer, viewer: Model, target: Model): boolean;
  /** Why it cannot be attacked. */
  hides?(b: Bearer, targeting: Targeting): string | undefined;
  /** One of its attacks may go over a friend. */
  reaches?: boolean;
  /** It attacks along a side of its base, at this much more for each model already passed. */
  sweepPenalty?: number;
  /** Whether it may shoot at a target while it touches an enemy. */
  shootsEngaged?(b: Bearer, target: Model): boolean;
  /** Its shots cover an area. */
  template?: TemplateWeapon;
}

interface FightHooks {
  /** What it may declare before the dice are rolled. */
  stance?: StanceRule;
  /** It joins the Fight with one attack and no Action. */
  joinsInPassing?(b: Bearer): boolean;
  /** What it does to the #MA and MAV of an enemy that it touches. Counted once however many have it. */
  hampers?(b: Bearer, enemy: Model): { ma: number; mav: number };

  /** F3, for a model that it Charged and is attacking. */
  onImpact?(b: Bearer, defender: Model): Procedure;
  /** F4, against the model that it Charged or that Charged it. */
  strikesEarly?(strike: { defensive: boolean; reach: boolean }): boolean;
  /** F9, for an attacker that hit an enemy which was then destroyed. */
  pursue?(b: Bearer): Procedure;
}

interface HitHooks {
  /** What it adds to an attack of its own. */
  toHit?(b: Bearer, attack: Attack, target: Model): number;
  /** What it adds to its DV or MD against an attack. */
  defence?(b: Bearer, attack: Attack, attacker: Model): number;
  /** Whether a miss is rolled again. */
  reroll?(b: Bearer, miss: RolledAttack): Procedure<boolean>;
  /** More blows that come with this one. */
  carries?(b: Bearer, blow: RolledAttack): Procedure<RolledAttack[]>;
  /** HITS 1: the blow that never happened, out of those that would hurt it. */
  evade?(b: Bearer, blows: RolledAttack[]): Procedure<RolledAttack | undefined>;
  /** HITS 2: the points of a hit, in place of one. Nothing adds to 0. */
  damage?: number;
  /** HITS 2: more on top, for a hit or a miss. */
  moreDamage?(blow: RolledAttack): number;
  /** HITS 2: more for its `nth` hit on one model in an Activation. */
  repeatDamage?(blow: RolledAttack, nth: number): number;

  /** HITS 3: the points that it shrugs off. */
  soften?(b: Bearer, blow: RolledAttack): Procedure<number>;
  /** HITS 4: the points that it ignores in each Activation. */
  absorbs?(b: Bearer): number;
  /** HITS 5: after its hit. */
  onHit?(b: Bearer, blow: RolledAttack): Procedure;
  /** HITS 5: after its blow that got past step 3. */
  onDamage?(b: Bearer, blow: RolledAttack): Procedure;
  /** HITS 5: after a hit on it. */
  whenHit?(b: Bearer, blow: RolledAttack): Procedure;
}

interface SettleHooks {
  /** The rules that a model loses if it is destroyed with this blow among the harms. */
  denies?(b: Bearer, blow: RolledAttack, points: number): readonly string[];
  /** SETTLE 2: whether it stays on its last track. */
  save?(b: Bearer): Procedure<boolean>;
  /** SETTLE 3: only one of a victim's destroyers may. */
  drain?(b: Bearer, victim: Model): Procedure;
  /** SETTLE 4: with the enemies that it has just destroyed by its own attacks. */
  feed?(b: Bearer, victims: Model[]): Procedure;
  /** SETTLE 5: for each enemy that it destroyed. */
  onKill?(b: Bearer): Procedure;
  /** SETTLE 5: for a survivor that it damaged. */
  onWound?(b: Bearer, survivor: Model): Procedure;
}

export interface Hooks
  extends GeneralHooks,
    TurnHooks,
    MovementHooks,
    TargetingHooks,
    FightHooks,
    HitHooks,
    SettleHooks {}

export interface Ability extends Rule, Hooks {
  /** Where a card may list it. */
  groups: readonly [AbilityGroup, ...AbilityGroup[]];
  /** It does nothing to any other model, so an Immunity to it would do nothing either. */
  bearerOnly?: boolean;
  /** What follows the slash on a card. */
  takes?: 'number' | 'name' | 'rule' | 'spell' | 'attack-spell';
}

export interface Spell extends Rule {
  tome: 'open' | 'ruin' | 'grace' | 'own';
  cost: number;
  /** It is rolled against MD and can be countered. Any other takes one 10+ Roll. */
  attack?: boolean;
  /** Zero for the caster alone. */
  range: number;
  /** Inches across. */
  circle?: number;
  /** Whom its circle affects, if not everyone. */
  catches?(caster: Model, model: Model): boolean;
  needsNoSight?: boolean;
  /** The attacks that come of destroying its target. */
  blast?(view: View, caster: Model, victim: Model): { template: Template; attacks: Attack[] };
  /** Why it cannot be cast on this model, range and sight aside. */
  refusal(view: View, caster: Model, target: Model): string | undefined;
  damage?: number;
  /** For a player's own: the damage that it heals, and the spells of ours that its effects on the target are like. */
  heals?: number;
  likes?: string[];
  effect?(game: View, caster: string, target: string): Procedure;
}
