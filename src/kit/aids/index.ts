// What a rule set supplies so that the table can explain it, teach it and be overruled.
import type { Cube, Point } from '../../battlefield/geometry/grid';
import type { Blocker } from '../../battlefield/sight/sight';
import type { Occasion } from '../../display/reminders';
import type { Answer, Row } from '../../engine/choices';
import type { Fact, Patch } from '../../engine/facts';
import type { AnyForce, AnyState, View } from '../../engine/rule-set';
import type { Picks } from '../set-up/setups';
import type { Duellists, StagedPosition } from './staging';

/** A part of how the game is played. A blank line parts its paragraphs, and rules' names in it become links. */
export interface Chapter {
  title: string;
  text: string;
}

export function chapter(title: string, ...paragraphs: string[]): Chapter {
  return { title, text: paragraphs.join('\n\n') };
}

export interface Sighting {
  isSeen: boolean;
  /** Two or three words on the cover, or on why not: "Partial cover", "Out of arc". */
  note: string;
}

export const seen = (note: string): Sighting => ({ isSeen: true, note });
export const unseen = (note: string): Sighting => ({ isSeen: false, note });

/** A rule set's `sighting` and `rays`, from functions that take the two models in place of their ids. */
export function sightAids<Force extends AnyForce, State extends AnyState, Model>(
  modelOf: (view: View<Force, State>, id: string) => Model,
  sighting: (view: View<Force, State>, viewer: Model, target: Model) => Sighting,
  rays: (view: View<Force, State>, viewer: Model, target: Model) => SightRay[],
): Pick<Aids<Force, State>, 'sighting' | 'rays'> {
  return {
    sighting: (view, viewer, target) => sighting(view, modelOf(view, viewer), modelOf(view, target)),
    rays: (view, viewer, target) => rays(view, modelOf(view, viewer), modelOf(view, target)),
  };
}

export interface SightRay {
  from: Point;
  to: Point;
  blocker?: Blocker;
}

/** One decision of a lesson. Without a text it is answered for the learner. */
export interface LessonStep {
  text?: string;
  answer: Answer;
}

/** A short battle with known dice, in which every decision of both sides is a step. */
export interface Lesson<Force extends AnyForce = AnyForce, State extends AnyState = AnyState> {
  picks: Picks;
  seed: number;
  /** The opening position, from a game that has just begun. */
  start(view: View<Force, State>): State;
  steps: readonly LessonStep[];
  /** Said after the last step, when the learner is left to play on. */
  closing: string;
}

export interface Aids<Force extends AnyForce = AnyForce, State extends AnyState = AnyState> {
  primer: readonly Chapter[];
  /** What each heading on a model's card means, by that heading. */
  glossary: Readonly<Record<string, string>>;
  lesson: Lesson<Force, State>;
  /** Whether one model on the table sees another, exactly as an attack would find it. */
  sighting(view: View<Force, State>, viewer: string, target: string): Sighting;
  /** The rays that the sighting rests on. */
  rays(view: View<Force, State>, viewer: string, target: string): SightRay[];
  /** The cubes that are open to fire from above, in a game that has it. */
  openFromAbove?(view: View<Force, State>): Cube[];
  /** Topics of questions that rest on an action under way, although their offers are listed afresh. The umpire waits for them. */
  midAction?: readonly string[];
  /** Puts a model that is on the table elsewhere, asking no rule. Sight is tried from there, and the umpire moves by it. */
  moved(view: View<Force, State>, model: string, to: Required<StagedPosition>): Patch<State>;
  /**
   * What the umpire can set on a model (on the table or lost) or a fixture: wounds, states, whether a door is open.
   * With no subject, the game's own: each side's score, and a modifier to its rolls.
   */
  dials(view: View<Force, State>, subject: string | undefined): Row[];
  /** The dial with the modifier to a side's rolls is this, a dash and the side. */
  modifierDial: string;
  /** Who shoots or is hit in a fact, for the reminders of what is not enforced. */
  occasionsOf(fact: Fact): Occasion[];
  /** The change that sets one of those dials to one of its open options. */
  dialled(view: View<Force, State>, subject: string | undefined, dial: string, value: string): Patch<State>;
  /**
   * For the odds calculator: from a deployed game, a checkpoint whose first decision lets a model of side `a` attack
   * one of side `b`, with nobody else in the way or in range to matter.
   */
  duel(view: View<Force, State>, duellists: Duellists): State;
}
