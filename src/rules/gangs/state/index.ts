import type { Point } from '../../../battlefield/geometry/grid';
import type { View as AnyView, Result } from '../../../engine/rule-set';
import type { SideId } from '../../../engine/sides';
import type { Force } from './force';

export const PHASES = ['set-up', 'deployment', 'priority', 'action', 'end'] as const;
export const POSTURES = ['standing', 'pinned', 'seriously-injured'] as const;
export const WHEREABOUTS = ['undeployed', 'on-table', 'out-of-action', 'fled'] as const;
export const DOOR_STATES = ['open', 'shut', 'locked', 'destroyed'] as const;
export const MAGAZINES = ['loaded', 'empty', 'gone'] as const;

export type Magazine = (typeof MAGAZINES)[number];

export interface Model {
  id: string;
  side: SideId;
  /** Its id in its gang's file. */
  recruit: string;
  name: string;
  status: (typeof WHEREABOUTS)[number];
  at: Point;
  facing: number;
  /** Being Engaged is not stored: it follows from who touches whom. */
  posture: (typeof POSTURES)[number];
  wounds: number;
  fleshWounds: number;
  ready: boolean;
  broken: boolean;
  burning: boolean;
  concussed: boolean;
  blinded: boolean;
  /** It was blinded after it had acted, and so is not made Ready next round. */
  missesRound: boolean;
  /** By arm id. An arm that is not listed is loaded. */
  magazines: Record<string, Magazine>;
}

export interface Activation {
  fighter: string;
  /** Actions spent, of two. */
  spent: number;
  /** What it may not do again. */
  used: string[];
}

/** What the attacker's blows have done to the Reaction attacks that follow them. */
export interface Combat {
  disarmed: string[];
  entangled: string[];
}

export interface Door {
  state: (typeof DOOR_STATES)[number];
  wounds: number;
}

export interface Casket {
  id: string;
  kind: 'casket' | 'ammo-cache';
  at: Point;
}

/** Where a fighter went down, until its friends have tested their nerve. */
export interface Casualty {
  fighter: string;
  at: Point;
}

interface Gang {
  /** Which of the battlefield's two zones is its own. */
  zone: 0 | 1;
  score: number;
  bottled: boolean;
  /** Added to its checks and saves until the umpire sets it back. */
  umpireBonus?: number;
}

export interface State {
  result: Result | null;
  phase: (typeof PHASES)[number];
  round: number;
  priority: SideId;
  turn: SideId;
  activation: Activation | null;
  /** Those of a group activation who have yet to act. */
  group: string[];
  combat: Combat;
  casualties: Casualty[];
  sides: Record<SideId, Gang>;
  fighters: Record<string, Model>;
  doors: Record<string, Door>;
  caskets: Casket[];
  /** The centre of each cloud. */
  smoke: Point[];
}

export type View = AnyView<Force, State>;
