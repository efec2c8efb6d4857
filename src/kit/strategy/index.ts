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

/** A place that the mission rewards. Combatants are shared out among goals, nearest first, and the rest go hunting. */
export interface Goal {
  /** As a hint says it: "the objective at C4". */
  name: string;
  at: Point;
  /** Inches from it that count as being there. */
  radius: number;
  /** Being there earns this. Each move towards it earns a fifth as much. */
  worth: number;
  /** How many combatants it can use. */
  capacity: number;
  /** Who may go for it, if not everyone. */
  eligible?: readonly string[];
}

/** How a side weighs a place. It may change with the round and the score. */
export interface Weights {
  /** The share of the harm that the enemy could do there that counts against it. */
  danger: number;
  /** The share of the best attack from there, in a later activation, that counts for it. */
  attack: number;
  /** What one move towards the nearest enemy earns a combatant that has no goal. Within its reach, a quarter of that. */
  advance: number;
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

/** The share of a combatant's worth that it can expect to lose, friend or enemy. */
export interface Loss {
  model: string;
  share: number;
  reason?: string;
}

/** What an answer is expected to bring about. An empty one is worth 0, as doing nothing is. */
export interface Evaluation {
  losses?: Loss[];
  /** Where combatants end. Each is scored against where it stands now. */
  moves?: { model: string; at: Point }[];
  /** How many of its best attacks from there each mover can still make at once. Aiming is a move of no length. */
  attacksLeft?: number;
  gains?: Gain[];
}

export function gaining(worth: number, reason: string): Evaluation {
  return { gains: [{ worth, reason }] };
}

export function withGains(evaluation: Evaluation, ...gains: Gain[]): Evaluation {
  return { ...evaluation, gains: [...(evaluation.gains ?? []), ...gains] };
}

export function scaled(losses: readonly Loss[], by: number): Loss[] {
  return losses.map((loss) => ({ ...loss, share: loss.share * by }));
}

/** A move that picks a point, so that the search can propose places for it. */
export interface MoveRange {
  course: Course;
  inches: number;
  /** Only straight walks and advances are proposed, which saves searching the area in reach. */
  isCoarse?: boolean;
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
  actors?(decision: Decision<Force, State>): Acting[] | undefined;
  /** For an answer that has only its offer and who acts. */
  moveRange?(view: View<Force, State>, choice: Choice, bare: Answer): MoveRange | undefined;
  /**
   * The answers worth trying for an open offer, rows and all. `defaults` lists its open targets, and the places for its
   * stride or else the referee's guesses. Illegal ones do no harm.
   */
  candidates?(decision: Decision<Force, State>, bare: Answer, defaults: () => Answer[]): Answer[];
  /** A cheap evaluation for ranking candidates, which may yet be illegal. Nothing drops the candidate. */
  estimate(view: View<Force, State>, choice: Choice, answer: Answer): Evaluation | undefined;
  /**
   * The evaluation of a legal answer with its form filled in, by exact odds. Only the best few candidates get one. Nothing drops
   * the answer, and if all are dropped the choice's suggestion is taken.
   */
  evaluate(view: View<Force, State>, choice: Choice, answer: Answer): Evaluation | undefined;
  /** Whether a row's other options are worth trying on the best answers. Without this, every row's are. */
  triesRow?(row: Row, choice: Choice): boolean;
}
