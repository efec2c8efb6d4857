import type { Point } from '../../../battlefield/geometry/grid';
import type { Modifier } from '../../../engine/facts';
import type { View as AnyView, Result } from '../../../engine/rule-set';
import type { SideId } from '../../../engine/sides';
import type { Harm } from '../abilities/hooks';
import type { Bout, Swing } from '../queries/combat/melee';
import type { Force } from './force';

export const CONDITIONS = [
  'shaken',
  'stunned',
  'burning',
  'poisoned',
  'cursed',
  'blessed',
  'disabled',
  'held',
] as const;
export type Condition = (typeof CONDITIONS)[number];

export const LAYERS = ['ground', 'flying', 'burrowed'] as const;
export type Layer = (typeof LAYERS)[number];

export interface Model {
  id: string;
  name: string;
  /** The id of a unit in its owner's force. */
  unit: string;
  owner: SideId;
  /** Whom it fights for: its owner, unless it is dominated. */
  side: SideId;
  troop: string;
  status: 'undeployed' | 'held-back' | 'on-table' | 'destroyed';
  at: Point;
  facing: number;
  layer: Layer;
  damage: number;
  /** Spell Points left. */
  sp: number;
  states: Condition[];
  /** Its fire has hurt it, so it sets alight whatever it hits. */
  scorched: boolean;
  summoned: boolean;
  /** It carries its Troop's instrument. */
  instrument: boolean;
  hasSpied: boolean;
  /** The enemy whose shape it has taken. */
  mirrors: string | null;
  /** The model on the ground that it touches from the air. */
  swoopsOn: string | null;
  /** Spells that last until the End Phase of a turn. */
  charms: { spell: string; until: number }[];
}

export interface Troop {
  id: string;
  name: string;
  side: SideId;
  kind: 'led' | 'solo' | 'band';
  leader: string | null;
  acted: boolean;
}

/** What a note does: the first five add its value to some rolls or to DV, and the rest bind the model. */
export const EFFECTS = [
  'attacks',
  'strikes',
  'melee',
  'shots',
  'dv',
  'no-fight',
  'no-strikes',
  'aims-strikes',
] as const;
export type Effect = (typeof EFFECTS)[number];

/** What a rule remembers about a model. It lasts the Activation, the Fight, or one exchange of blows. */
export interface Note {
  rule: string;
  about?: string;
  effect?: Effect;
  value?: number;
  lasts?: 'fight' | 'exchange';
}

/** Where one attack can go: at a model, or along a side of the attacker's base. */
export interface Aim {
  id: string;
  label: string;
  targets: string[];
  reach?: boolean;
  /** Only one attack may go this way. */
  once?: boolean;
  /** The abilities whose added attacks cannot go this way. */
  immune?: string[];
}

/** One model's part of a panel: its attacks, where they can go, and the stances that it may take. */
export interface Slate {
  model: string;
  label: string;
  count: number;
  /** The part of `count` that abilities add, where an aim is immune to one. */
  extras?: Modifier[];
  aims: Aim[];
  stances: { rule: string; least: number; most: number }[];
  optional: boolean;
}

/** How far an exchange of blows has got when a panel interrupts it. No rule reads it: it is for the panel's odds. */
export interface Underway {
  bout: Bout;
  /** The early swings that the attackers have declared, once they have. */
  early?: Swing[];
  /** The damage that is waiting to land. */
  harms?: Harm[];
}

/** A short move that a rule grants or demands. */
export interface FreeStep {
  model: string;
  rule: string;
  inches: number;
  /** The enemy that it is edging towards, or getting away from. */
  enemy: string;
  /** How far from that enemy it must end; none for a move that may be left unmade. */
  clearance: number | null;
}

export interface Activation {
  side: SideId;
  /** None until the player has picked one. */
  troop: string | null;
  /** The Troop's models, and any that have joined since. */
  models: string[];
  /** The Actions that each model has spent. */
  actions: Record<string, string[]>;
  notes: Record<string, Note[]>;
  /** The Troop has had its one Fight, or its one Volley. */
  resolved: ('fight' | 'shoot')[];
  /** Dominated models that are still to take their free Action. */
  thralls: string[];
  /** The panel that is being filled in, in the middle of a Fight or Volley. */
  slates: Slate[];
  underway?: Underway | null;
  step: FreeStep | null;
}

interface Deck {
  /** In no order: each draw picks one at random, so a saved game gives nothing away. */
  cards: SideId[];
  drawn: SideId[];
  delayed: SideId[];
  /** A card has been played since the last one was delayed. */
  due: boolean;
  /** Sides whose next card will be delayed. */
  faltering: SideId[];
}

interface SideState {
  /** Which of the battlefield's zones it deploys in. */
  zone: 0 | 1;
  stones: number;
  /** The model that the enemy hunts in Headhunt. */
  marked: string | null;
  /** What the umpire has added to its points for enemies destroyed, and to each of its rolls. */
  umpirePoints?: number;
  umpireBonus?: number;
}

export const PHASES = ['set-up', 'deployment', 'pre-battle', 'initiative', 'activation', 'end'] as const;

export interface State {
  result: Result | null;
  phase: (typeof PHASES)[number];
  turn: number;
  /** The side that is playing, or played last. */
  active: SideId;
  rollOffWinner: SideId;
  deck: Deck;
  activation: Activation | null;
  sides: Record<SideId, SideState>;
  troops: Record<string, Troop>;
  models: Record<string, Model>;
  /** The doors that stand open. */
  openDoors: string[];
}

/** In a procedure `state` is live: hold ids across a yield, then read afresh. */
export type View = AnyView<Force, State>;
