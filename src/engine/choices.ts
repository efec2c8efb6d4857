import type { Cube, Spot } from '../battlefield/grid';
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
  /** Narrows the rule set's offers to these ids. */
  only?: string[];
  /** What Space accepts. */
  suggested?: Answer;
  /** Asked even with one answer, because skipping it would give a secret away. */
  guarded?: boolean;
}

export interface Option {
  id: string;
  label: string;
  /** Why it cannot be chosen now. */
  refusal?: string;
}

/** One thing that a player may do. */
export interface Offer extends Option {
  icon?: string;
  note?: string;
  /** It gives away a card, so with hidden hands it shows only while its owner looks. */
  secret?: boolean;
  /** The model that this offer stands for; clicking the model takes the offer. */
  model?: string;
  /** What must be picked on the table: a model, a whole cube, or a spot within a cube. */
  picks?: 'model' | 'cube' | 'spot';
  targets?: Target[];
  /** Clicks that take this offer without its button being pressed first. */
  direct?: readonly ('floor' | 'model')[];
  /** This is the offer that does nothing more: ending, passing or saying no. */
  declines?: boolean;
}

export type Zone = 'near' | 'far' | 'climb' | 'danger' | 'melee' | 'aim' | 'too-near' | 'sheltered';

export interface Target {
  cube: Cube;
  model?: string;
  refusal?: string;
  /** What the offer is called against this target, where that differs. */
  label?: string;
  /** How the table paints the cube. */
  zone?: Zone;
}

/** One line of a form: a pick with a default, answered together with the rest. */
export interface Row {
  id: string;
  label: string;
  options: Option[];
  value: string;
  /** The options are "no" and "yes". */
  toggle?: boolean;
  /** As for an offer. */
  secret?: boolean;
  /**
   * A question that the opponent will get later, shown now so that the preview can count it.
   * The engine takes no answer to it from the chooser.
   */
  foresees?: { side: SideId; topic: string; model: string };
}

export interface Answer {
  offer: string;
  actor?: string;
  target?: string;
  cube?: Cube;
  spot?: Spot;
  rows?: Record<string, string>;
}

export function isOpen(option: { refusal?: string }): boolean {
  return option.refusal === undefined;
}

/** A row that shows what the answer gave for it, or else its first open option. */
export function pickRow(answer: Answer, row: Omit<Row, 'value'>): Row {
  return { ...row, value: answer.rows?.[row.id] ?? row.options.find(isOpen)?.id ?? '' };
}

export function toggleRow(answer: Answer, row: Pick<Row, 'id' | 'label' | 'foresees'>): Row {
  const options = [
    { id: 'no', label: 'No' },
    { id: 'yes', label: 'Yes' },
  ];
  return pickRow(answer, { ...row, options, toggle: true });
}

export function isTicked(answer: Answer, row: string): boolean {
  return answer.rows?.[row] === 'yes';
}
