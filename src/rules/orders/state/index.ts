import type { Point } from '../../../battlefield/geometry/grid';
import type { View as AnyView, Result } from '../../../engine/rule-set';
import type { SideId } from '../../../engine/sides';
import type { MarkerKind } from '../abilities/hooks';
import type { Force } from './force';

export const CONDITIONS = ['immobilized-1', 'immobilized-2', 'isolated', 'disabled', 'burnt', 'targeted'] as const;
export type Condition = (typeof CONDITIONS)[number];

export interface Model {
  id: string;
  side: SideId;
  kind: 'trooper' | 'mine' | 'decoy';
  /** A mine or decoy has its owner's. It is null only in a view that may not know it. */
  unit: string | null;
  name: string;
  /** One that is `left-out` found no room to deploy. It is no casualty, and counts for nothing. */
  status: 'undeployed' | 'on-table' | 'hidden' | 'dead' | 'left-out';
  at: Point;
  facing: number;
  silhouette: number;
  prone: boolean;
  /** Wounds or STR left. At 0 it is Unconscious. */
  wounds: number;
  marker: MarkerKind | null;
  conditions: Condition[];
  /** Conditions that go at the end of a numbered Player Turn. */
  expiries: { condition: Condition; turn: number }[];
  /** The weapon with which it lays Suppressive Fire. */
  suppressing: string | null;
  /** An item's key for each use of it that is spent. */
  used: string[];
  /** An item of the enemy's force. */
  loot: string | null;
  /** Which of its NFB skills and items works. With none named, the first does. */
  nfb: string | null;
  /** Whose mine or decoy it is, and the key of the item that a mine came from. */
  owner: string | null;
  item: string | null;
}

interface SideState {
  zone: 0 | 1;
  score: number;
  commandTokens: number;
  lieutenant: string | null;
  isLieutenantKnown: boolean;
  /** The umpire's MOD to its rolls. */
  umpire?: number;
}

export interface Turn {
  /** Player Turns are numbered from 1, two to a round. */
  number: number;
  side: SideId;
  pool: number;
  /** A trooper's id for each Order that only it may spend. */
  own: string[];
  lieutenantOrder: boolean;
  isLeaderless: boolean;
  isRetreating: boolean;
  guided: number;
  /** Attempts that may be made once a turn. */
  tried: { action: string; model: string; target: string }[];
}

/** A skill or an ARO, declared and not yet rolled. */
export interface Declaration {
  action: string;
  model: string;
  target?: string;
  /** A weapon's key, a program, or an item to loot. */
  weapon?: string;
  styles?: string[];
  /** Dice of the Burst that go to other targets. */
  split?: { target: string; dice: number }[];
  /** The end of its path that it shoots from, if not the best point. */
  from?: 'start' | 'end';
  at?: Point;
}

/** One move of the Order, which the mover counts as being all along. */
export interface Trail {
  model: string;
  path: Point[];
  prone: boolean;
}

export interface Order {
  /** The Spearhead comes first. */
  members: string[];
  /** Those who began it as a marker or hidden, and are known to have. */
  concealed: string[];
  skills: string[];
  trails: Trail[];
  declarations: Declaration[];
  /** Which chance to react is open, and to whom. */
  window: 'first' | 'second' | 'alert' | 'late' | null;
  asked: string[];
  passed: string[];
  delayed: string[];
}

export interface Smoke {
  at: Point;
  reflective: boolean;
  lastTurn: number;
}

export interface Relay {
  id: string;
  at: Point;
  holder: SideId | null;
}

export interface State {
  result: Result | null;
  phase: 'set-up' | 'deployment' | 'turn-start' | 'orders' | 'turn-end';
  /** Who takes the first turn of each round, and who deploys first. */
  first: SideId;
  deploysFirst: SideId;
  turn: Turn;
  order: Order | null;
  sides: Record<SideId, SideState>;
  models: Record<string, Model>;
  smoke: Smoke[];
  relays: Relay[];
  /** Doors that are not as the battlefield has them. */
  swung: string[];
  /** A piece of scenery's id for each point of STR that it has lost, and the pieces that are gone. */
  dents: string[];
  wrecked: string[];
}

export type View = AnyView<Force, State>;
