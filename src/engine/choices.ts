import type { Cube, Point, Spot } from '../battlefield/geometry/grid';
import { cubeHolding } from '../battlefield/geometry/grid';
import type { About } from './facts';
import type { SideId } from './sides';

/** A decision that the game is waiting for. Plain JSON, so it can reach a worker and holds no secret. */
export interface Choice extends About {
  side: SideId;
  topic: string;
  /** A simple question brings its own offers; for any other, the rule set lists them. */
  offers?: Offer[];
  /** The models that may be chosen to act. Each has its own offers. */
  actors?: string[];
  /** Actors may act together. A click on one selects its whole group, and any other selection can be made by hand. */
  groups?: string[][];
  /** Whichever member of a group is clicked leads it, so only a second click on that one takes it alone. */
  isLed?: boolean;
  /** It is made in private: with secrets hidden, a curtain hides the table until the screen has been passed. */
  curtained?: boolean;
  /** Narrows the rule set's offers to these ids. */
  only?: string[];
  /** What Space accepts. */
  suggested?: Answer;
  /** Asked even with one answer, because skipping it would give a secret away. */
  guarded?: boolean;
  /**
   * Of the questions with the same name here, a player sees only the first in each action, which offers the rest's
   * cards too. The table declines the rest, unless a standing answer takes them.
   */
  once?: string;
  /** Little hangs on it, by what both sides can see, so a standing answer may decline it and ask the rest. */
  isMinor?: boolean;
  /**
   * Only free actions are left, and the suggested answer ends the activation. The table gives that answer unasked
   * wherever it can still be taken back, and keeps the rest on offer until the next choice is answered.
   */
  lapses?: boolean;
  /** What each answer would lead to. */
  odds?: OddsTable;
  /** The models that its form picks among. */
  among?: string[];
  /** It asks for the faces of real dice, and comes from the table and not from the rule set. */
  dice?: { count: number; sides: number; purpose: string };
}

/** The chance of each outcome, for each reply that a defender may make. */
export interface OddsTable {
  replies: string[];
  outcomes: { label: string; chances: number[] }[];
  /** What could change the outcome and is not in the chances, for the defender to read. */
  uncounted?: string[];
}

export interface Option {
  id: string;
  label: string;
  /** Why it cannot be chosen now. */
  refusal?: string;
  /** It gives a secret away, so it shows only while its owner looks. */
  secret?: boolean;
  /** A player who picks it has also answered these later questions of the same enemy action, by topic. */
  settles?: Record<string, AdvanceAnswer>;
}

/** With `if-safe`, a suggestion that comes with a warning, such as of friends in the blast, is still asked. */
export type AdvanceAnswer = 'as-suggested' | 'if-safe' | 'declined';

/**
 * Where an offer stands on the action bar. `main` has the large buttons. A `situational` action, such as opening a
 * door, shows only while it can be taken. `rare` ones are in a menu, and `turn` is for ending and passing.
 */
export type Section = 'main' | 'situational' | 'card' | 'rare' | 'turn';

/** One thing that a player may do. */
export interface Offer extends Option {
  icon?: string;
  note?: string;
  /** The digit that takes it, whichever model acts. Two actions may share one if they are never on offer together. */
  hotkey?: number;
  /** Without one, an offer with a `hotkey` is `main`, one that `declines` is `turn`, and any other is `rare`. */
  section?: Section;
  /** Of no use here and now, and so not worth a button. Its refusal still answers a click on the table. */
  unlisted?: boolean;
  /** The model that this offer stands for; clicking the model takes the offer. */
  model?: string;
  /**
   * What must be picked on the table: a model or fixture, a whole cube, a spot within a cube, or any point of a floor.
   * In place of a point, one of the `targets` may be picked.
   */
  picks?: 'model' | 'cube' | 'spot' | 'point';
  /** Its answer may have waypoints. */
  steers?: boolean;
  /** Its answer may have a facing. */
  faces?: boolean;
  targets?: Target[];
  /** Why a model or place that is not among the targets cannot be picked. */
  unpickable?: string;
  /** Clicks that take this offer without its button being pressed first. A `model` is an enemy or a fixture. */
  direct?: readonly ('floor' | 'model')[];
  /** It attacks, although it picks nothing: its rows say whom. The odds calculator lists it. */
  isAttack?: boolean;
  /** It has a form, although its question is a simple one. */
  hasForm?: boolean;
  /** This is the offer that does nothing more: ending, passing or saying no. */
  declines?: boolean;
}

export type Shading = 'near' | 'far' | 'climb' | 'danger' | 'melee' | 'aim' | 'too-near' | 'sheltered' | 'unseen';

export interface Target {
  cube: Cube;
  /** A model's id, or a fixture's. */
  model?: string;
  refusal?: string;
  /** What the offer is called against this target, where that differs. */
  label?: string;
  /** How the table paints the cube. */
  zone?: Shading;
}

/** One line of a form: a pick with a default, answered together with the rest. */
export interface Row {
  id: string;
  label: string;
  options: Option[];
  value: string;
  /** The options are "no" and "yes". */
  toggle?: boolean;
  /** As for an option. */
  secret?: boolean;
  /** The model that this line is about, which the table points out while the line is read. */
  model?: string;
  /**
   * The odds calculator's line for what this side, the opponent, is supposed to do. A battle does not show it and the
   * engine takes no answer from it, since the opponent is asked.
   */
  supposes?: SideId;
}

export interface Answer {
  offer: string;
  actor?: string;
  target?: string;
  cube?: Cube;
  spot?: Spot;
  /** The point picked: where a move ends or a template is aimed. */
  at?: Point;
  /** Waypoints that a move passes first. */
  via?: Point[];
  /** Degrees clockwise from north. Without one, the rule set picks a sensible facing. */
  facing?: number;
  /** Everyone who acts, the actor included, when there are several. */
  group?: string[];
  /** Where some of the group go, in place of their places in the formation. */
  places?: Record<string, Point>;
  rows?: Record<string, string>;
  /** What real dice showed. */
  faces?: number[];
}

export const MOST_WAYPOINTS = 20;

/** Who is to act: nobody for a side's own offers, one model, or that model with its group. */
export type Actors = Pick<Answer, 'actor' | 'group'>;

/** A model or a fixture, as something to pick. */
export function targetAt({ id, at }: { id: string; at: Point }, refusal?: string): Target {
  return { model: id, cube: cubeHolding(at), refusal };
}

export function isOpen(option: { refusal?: string }): boolean {
  return option.refusal === undefined;
}

/** A row that shows what the answer gave for it, or else its first open option. */
export function pickRow(answer: Answer, row: Omit<Row, 'value'>): Row {
  return { ...row, value: answer.rows?.[row.id] ?? row.options.find(isOpen)?.id ?? '' };
}

export function toggleRow(answer: Answer, row: Omit<Row, 'options' | 'value' | 'toggle'>): Row {
  const options = [
    { id: 'no', label: 'No' },
    { id: 'yes', label: 'Yes' },
  ];
  return pickRow(answer, { ...row, options, toggle: true });
}

export function isTicked(answer: Answer, row: string): boolean {
  return answer.rows?.[row] === 'yes';
}
