// What a rule set tells the computer player: what its models, places and answers are worth. `bots/` does the rest.
// Worth is counted so that an ordinary trooper is about 10. Every view here is the deciding side's own.
import type { Shape } from '../../battlefield/geometry/body';
import type { Point } from '../../battlefield/geometry/grid';
import type { Course } from '../../battlefield/movement/course';
import type { Screens } from '../../battlefield/sight/sightlines';
import type { Actors, Answer, Choice, Offer, Row } from '../../engine/choices';
import type { Decision } from '../../engine/decision';
import type { AnyForce, AnyState, View } from '../../engine/rule-set';
import type { SideId } from '../../engine/sides';
import type { Evaluation } from './evaluation';
import type { Goal, Weights } from './goals';

/** A model, or several that act as one, as the computer sees it. It is copied with another `at` to try it elsewhere. */
export interface AnyCombatant {
  id: string;
  side: SideId;
  name: string;
  at: Point;
  shape: Shape;
  /** What losing it now would cost its side, the mission's points included. */
  worth: number;
  /** Inches that one move takes it. */
  moveInches: number;
  /** How near to an enemy it wants to be, in inches. */
  preferredRange: number;
}

/** From an attacker to a target, by a few rays and so only roughly. */
export interface LineOfFire {
  /** From base to base. */
  inches: number;
  sight: 'clear' | 'cover' | 'none';
  /** Inches by which the attacker stands higher. */
  rise: number;
}

/** A move that picks a point, so that the search can propose places for it. */
export interface MoveRange {
  course: Course;
  inches: number;
  /** Only straight walks and advances are proposed, which saves searching the area in reach. */
  isCoarse?: boolean;
}

/** An offer that the computer could take. */
export interface OpenOffer {
  decision: Decision;
  offer: Offer;
  /** An answer with only the offer and who acts. */
  bare: Answer;
  /** Lists the offer's open targets, and the places in its `moveRange` or else those that the referee proposes. */
  defaults(): Answer[];
}

export interface Strategy<
  Force extends AnyForce = AnyForce,
  State extends AnyState = AnyState,
  Own extends AnyCombatant = AnyCombatant,
> {
  /** Both sides', as far as they are known. */
  combatants(view: View<Force, State>): Own[];
  goals(view: View<Force, State>, side: SideId): Goal[];
  weights(view: View<Force, State>, side: SideId): Weights;
  /** The share of the target's worth that one activation would take. It is asked very often, so keep it to arithmetic. */
  threat(view: View<Force, State>, attacker: Own, target: Own, line: LineOfFire): number;
  /** What blocks sight besides the terrain, such as shut doors and smoke. */
  screens?(view: View<Force, State>): Screens;
  /** Inches of travel from the combatant's `at` to a point: see `wayLength`. */
  distance(view: View<Force, State>, combatant: Own, to: Point): number;
  /** Who might act, if not each group as a whole and every other actor alone. The side's own offers are always tried. */
  actors?(decision: Decision<Force, State>): Actors[] | undefined;
  /** For an answer that has only its offer and who acts. */
  moveRange(view: View<Force, State>, choice: Choice, bare: Answer): MoveRange | undefined;
  /** The answers worth trying for an offer, rows and all. Illegal ones do no harm. */
  candidates(view: View<Force, State>, choice: Choice, open: OpenOffer): Answer[];
  /** A cheap evaluation for ranking a candidate, which may yet be illegal. `undefined` drops it. */
  estimate(view: View<Force, State>, choice: Choice, answer: Answer): Evaluation | undefined;
  /**
   * The evaluation of a legal answer with its form filled in, by exact odds. Only the best few candidates get one.
   * `undefined` drops the answer, and if all are dropped the choice's suggestion is taken.
   */
  evaluate(view: View<Force, State>, choice: Choice, answer: Answer): Evaluation | undefined;
  /** Whether a row's other options are worth trying on the best answers. Without this, every row's are. */
  triesRow?(row: Row, choice: Choice): boolean;
}
