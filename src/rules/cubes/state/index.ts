import type { Cube, Point } from '../../../battlefield/geometry/grid';
import type { View as AnyView, Result } from '../../../engine/rule-set';
import type { SideId } from '../../../engine/sides';
import type { Force } from './force';

/** From lowest to highest. */
export const AGGRESSION = ['suppressed', 'pinned', 'alert', 'enraged'] as const;
export type Aggression = (typeof AGGRESSION)[number];

export type ActionId =
  | 'move'
  | 'sprint'
  | 'climb'
  | 'aim'
  | 'get-mean'
  | 'shoot'
  | 'blaze-away'
  | 'throw-grenade'
  | 'fight'
  | 'break-away'
  | 'command'
  | 'overwatch'
  | 'reload'
  | 'heal'
  | 'put-out-fire';

export type RangedAttack = 'shoot' | 'blaze-away' | 'throw-grenade' | 'indirect';
export type CardId = 'steady' | 'ferocity' | 'duck' | 'weak-spot' | 'dash' | 'nerve' | 'distract';
export type ItemKind = 'ammo' | 'ap-ammo' | 'frag-grenade' | 'smoke-grenade' | 'medi-pack' | 'intel';
/** The Catastrophic Damage results that last. */
export type Fault = 'engines' | 'weapons' | 'scanners' | 'panic' | 'immobilised' | 'fire';

export interface WeaponState {
  /** Thrown, or destroyed. */
  gone: boolean;
  reloadCounter: boolean;
  /** The last Round in which it fired under Long Reload. */
  firedIn: number | null;
}

interface Crew {
  mate: string;
  /** A sole survivor is always the gunner. */
  role: 'gunner' | 'loader';
  /** Where the weapon lies, if its gunner died away from his loader. */
  weaponIn: Cube | null;
}

export interface Model {
  id: string;
  side: SideId;
  /** The id of a unit in its side's force. */
  unit: string;
  name: string;
  status: 'undeployed' | 'on-table' | 'dead' | 'wreck' | 'escaped';
  cube: Cube;
  at: Point;
  facing: number;
  aggression: Aggression;
  injuries: number;
  burning: boolean;
  overwatch: boolean;
  activated: boolean;
  item: ItemKind | null;
  weapons: Record<string, WeaponState>;
  crew: Crew | null;
  faults: Fault[];
}

export interface Item {
  cube: Cube;
  /** Null in a view, while the item lies face down. */
  kind: ItemKind | null;
  faceUp: boolean;
}

export interface SideState {
  /** Which of the battlefield's zones it deploys in. */
  zone: 0 | 1;
  score: number;
  /** A card is null in a view that may not know it. */
  hand: (CardId | null)[];
  deck: (CardId | null)[];
  /** Drawn at the end of a Round, and not yet kept or put back. */
  drawn: (CardId | null)[];
  playedCard: boolean;
  commandsUsed: number;
  commander: string | null;
  /** Dice that the umpire adds to each of its tests. */
  umpireDice?: number;
  /** The part of its score that the umpire gave, or took away. */
  umpireScore?: number;
}

export interface Activation {
  model: string;
  /** A short action counts one and a long action two. */
  spent: number;
  used: ActionId[];
  /** Abilities that have already made an action short. */
  shortenedBy: string[];
  /** Models that have had their one card. */
  carded: string[];
  /** Free actions that Fights have earned. */
  earned: { model: string; action: ActionId }[];
  over: boolean;
}

export interface State {
  result: Result | null;
  phase: 'set-up' | 'deployment' | 'round-start' | 'turns' | 'round-end';
  round: number;
  initiative: SideId;
  /** Whose Turn, or deployment, it is. */
  turn: { side: SideId; activations: number };
  finishedFirst: SideId | null;
  activation: Activation | null;
  sides: Record<SideId, SideState>;
  models: Record<string, Model>;
  items: Item[];
  smoke: Cube[];
}

/** In a procedure `state` is live: hold ids across a yield, then read afresh. */
export type View = AnyView<Force, State>;
