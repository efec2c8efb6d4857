// What a rule set tells the computer player: what its models, places and answers are worth. `bots/` does the rest.
// Worth is counted so that an ordinary trooper is about 10. Every view here is the deciding side's own.
import type { Shape } from '../../battlefield/geometry/body';
import type { Point } from '../../battlefield/geometry/grid';
import type { Course } from '../../battlefield/movement/course';
import type { Screens } from '../../battlefield/sight/sightlines';
import type { Acting, Answer, Choice, Row } from '../../engine/choices';
import type { Decision } from '../../engine/decision';
import type { AnyForce, AnyState, View } from '../../engine/rule-set';
import type { SideId } from '../../engine/sides';

/** A model on the table. It is copied with another `at` to try it elsewhere. */
export interface Fighter {
  id: string;
  side: SideId;
  name: string;
  at: Point;
  shape: Shape;
  /** What losing it now would cost its side, the mission's points included. */
  worth: number;
  /** Inches that one move takes it. */
  pace: number;
  /** How near to an enemy it wants to be, in inches. */
  reach: number;
}

/** A place that the mission rewards. Fighters are shared out among goals, nearest first, and the rest go hunting. */
export interface Goal {
  /** As a hint says it: "the objective at C4". */
  name: string;
  at: Point;
  /** Inches from it that count as being there. */
  within: number;
  /** Being there earns this. Each move towards it earns a fifth as much. */
  worth: number;
  /** How many fighters it can use. */
  room: number;
  /** Who may go for it, if not everyone. */
  takers?: readonly string[];
}

/** How a side weighs a place. It may change with the round and the score. */
export interface Temper {
  /** The share of the harm that the enemy could do there that counts against it. */
  caution: number;
  /** The share of the best attack from there, in a later activation, that counts for it. */
  keenness: number;
  /** What one move towards the nearest enemy earns a fighter that has no goal. Within its reach, a quarter of that. */
  zeal: number;
}

/** From an attacker to a target, by a few rays and so only roughly. */
export interface LineOfFire {
  /** From base to base. */
  inches: number;
  sight: 'clear' | 'cover' | 'none';
  /** Inches by which the attacker stands higher. */
  rise: number;
}

export interface Gain {
  /** Below 0 for a cost or a risk. */
  worth: number;
  /** As a hint says it, after "It": "opens the way to the casket". */
  reason: string;
}

/** The share of a fighter's worth that it can expect to lose, friend or enemy. */
export interface Loss {
  model: string;
  share: number;
  reason?: string;
}

/** What an answer is expected to bring about. An empty one is worth 0, as doing nothing is. */
export interface Outlook {
  harms?: Loss[];
  /** Where fighters end. Each is scored against where it stands now. */
  moves?: { model: string; at: Point }[];
  /** How many of its best attacks from there each mover can still make at once. Aiming is a move of no length. */
  attacksLeft?: number;
  gains?: Gain[];
}

export function gaining(worth: number, reason: string): Outlook {
  return { gains: [{ worth, reason }] };
}

export function withGains(outlook: Outlook, ...gains: Gain[]): Outlook {
  return { ...outlook, gains: [...(outlook.gains ?? []), ...gains] };
}

export function scaled(losses: readonly Loss[], by: number): Loss[] {
  return losses.map((loss) => ({ ...loss, share: loss.share * by }));
}

/** A move that picks a point, so that the search can propose places for it. */
export interface Stride {
  course: Course;
  inches: number;
  /** Only straight walks and advances are proposed, which saves searching the area in reach. */
  isCoarse?: boolean;
}

export interface Strategy<
  Force extends AnyForce = AnyForce,
  State extends AnyState = AnyState,
  Own extends Fighter = Fighter,
> {
  /** Both sides', as far as they are known. */
  fighters(view: View<Force, State>): Own[];
  goals(view: View<Force, State>, side: SideId): Goal[];
  temper(view: View<Force, State>, side: SideId): Temper;
  /** The share of the target's worth that one activation would take. It is asked very often, so keep it to arithmetic. */
  menace(view: View<Force, State>, attacker: Own, target: Own, line: LineOfFire): number;
  /** What blocks sight besides the terrain, such as shut doors and smoke. */
  screens?(view: View<Force, State>): Screens;
  /** Inches of travel from the fighter's `at` to a point: see `wayLength`. */
  distance(view: View<Force, State>, fighter: Own, to: Point): number;
  /** Who might act, if not each group as a whole and every other actor alone. The side's own offers are always tried. */
  actings?(decision: Decision<Force, State>): Acting[] | undefined;
  /** For an answer that has only its offer and who acts. */
  stride?(view: View<Force, State>, choice: Choice, bare: Answer): Stride | undefined;
  /**
   * The answers worth trying for an open offer, rows and all. `usual` lists its open targets, and the places for its
   * stride or else the referee's guesses. Illegal ones do no harm.
   */
  ideas?(decision: Decision<Force, State>, bare: Answer, usual: () => Answer[]): Answer[];
  /** A cheap outlook for ranking ideas, which may yet be illegal. Nothing drops the idea. */
  glance(view: View<Force, State>, choice: Choice, answer: Answer): Outlook | undefined;
  /**
   * The outlook of a legal answer with its form filled in, by exact odds. Only the best few ideas get one. Nothing drops
   * the answer, and if all are dropped the choice's suggestion is taken.
   */
  outlook(view: View<Force, State>, choice: Choice, answer: Answer): Outlook | undefined;
  /** Whether a row's other options are worth trying on the best answers. Without this, every row's are. */
  weighs?(row: Row, choice: Choice): boolean;
}
