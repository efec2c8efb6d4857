// What a trooper can declare, as part of an Order or as an ARO.
import type { Point } from '../../../battlefield/geometry/grid';
import type { Answer, Offer, Option, Row } from '../../../engine/choices';
import type { Procedure } from '../../../engine/procedure';
import type { Hits } from '../queries/dice';
import type { Effort } from '../queries/efforts';
import type { Weapon } from '../queries/weapons';
import type { Declaration, Model, View } from '../state';

/** How a reacting trooper knows of the active one. */
export type Notice = 'contact' | 'sight' | 'zone' | 'template' | 'smoke' | 'alerted' | 'guided';

/** What was pointed at. A reaction's target is always an active trooper. */
export interface Pick {
  target?: string;
  at?: Point;
}

/** One way to perform an action, such as a weapon in one mode. */
export interface Way {
  declaration: Omit<Declaration, 'action' | 'model'>;
  /** What sets it apart from the others, by the row that picks it. */
  parts?: Record<string, Option>;
  /** The highest is preselected. */
  worth?: number;
}

/** A skill's name and its place in an Order. */
export interface Listed {
  id: string;
  label: string;
  icon: string;
  rule: string;
  length: 'movement' | 'short' | 'entire';
  /** A marker stays one. */
  quiet?: boolean;
  /** States that forbid most skills, but not this one. */
  despite?: readonly ('engaged' | 'immobilized' | 'retreat')[];
  direct?: Offer['direct'];
  /** What it asks of a target, as the reason for anything that is not one. */
  noTarget?: string;
  /** Whether this trooper has the skill at all. */
  isKnown?(view: View, model: Model): boolean;
  /** The weapons that give it, so that a trooper whose own are out of action can be told why. */
  uses?(weapon: Weapon): boolean;
}

export interface Action extends Listed {
  /** An action with `candidates` picks one of them, and one with `points` any point. With neither it picks nothing. */
  candidates?(view: View, model: Model): string[];
  points?(view: View, model: Model): Point[];
  /** It can pick a point although none of its candidates will do. */
  needsNoTarget?(view: View, model: Model): boolean;
  /** The ways to do it, or why there is none. */
  ways(view: View, model: Model, pick: Pick): Way[] | string;
  /** Further rows for an active trooper's declaration, and what they change. */
  details?(
    view: View,
    declaration: Declaration,
    answer: Answer,
  ): { rows: Row[]; declaration: Declaration; refusal?: string };
  reactsTo?: readonly Notice[];
  onlyReacts?: boolean;
  /** It may answer an Order that a marker performs. */
  answersMarkers?: boolean;
  /** It is rolled before everything else, since an attack may depend on it. */
  isEarly?: boolean;
  /** What it does as soon as it is declared. */
  begin?(game: View, declaration: Declaration): Procedure;
  /** Whether its target is still near enough when the dice are picked up. If not, it comes to nothing. */
  reaches?(view: View, declaration: Declaration): boolean;
  /** Its rolls. None means that it has become illegal. */
  efforts?(view: View, declaration: Declaration): Effort[];
  /** What it does once every save is made, given the dice that it has left. */
  settle?(game: View, declaration: Declaration, hits: Hits): Procedure;
}

export const PLAINLY: Way[] = [{ declaration: {} }];

/** The ways that are legal, or else the first reason why one is not. */
export function legalWays(tried: readonly (Way | string)[], otherwise: string): Way[] | string {
  const ways = tried.filter((way) => typeof way !== 'string');
  return ways.length > 0 ? ways : (tried.find((way) => typeof way === 'string') ?? otherwise);
}

/** The weapons that can do it, or else why none can: each one's own reason, if those differ. */
export function weaponWays(weapons: readonly Weapon[], attempt: (weapon: Weapon) => Way | string): Way[] | string {
  const tried = weapons.map(attempt);
  const ways = legalWays(tried, 'It has no weapon for that.');
  if (typeof ways !== 'string' || new Set(tried).size < 2) return ways;
  return weapons.map(({ name }, at) => `${name}: ${tried[at]}`).join(' ');
}

export function weaponPart({ key, name }: { key: string; name: string }): Way['parts'] {
  return { weapon: { id: key, label: name } };
}

export function hasTried({ state }: View, action: string, model: Model, target: string | undefined): boolean {
  return state.turn.tried.some((each) => each.action === action && each.model === model.id && each.target === target);
}
