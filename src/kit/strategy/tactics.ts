// A strategy's table: a tactic for each offer that a model can take, and an evaluation for each other question.
import type { Answer, Choice } from '../../engine/choices';
import type { AnyForce, AnyState, View } from '../../engine/rule-set';
import { type Evaluation, gaining } from './evaluation';
import type { MoveRange, OpenOffer, Strategy } from './strategy';

/** How the computer uses one offer. The context says who acts, in the rule set's own terms. */
export interface Tactic<Context> {
  moveRange?(context: Context, bare: Answer): MoveRange | undefined;
  /** Without this, the offer's defaults are tried. */
  candidates?(context: Context, open: OpenOffer): Answer[];
  /** Without this, `evaluate` is cheap enough to serve for both. */
  estimate?(context: Context, answer: Answer): Evaluation | undefined;
  evaluate(context: Context, answer: Answer): Evaluation | undefined;
}

/** By the offer's id. */
export type Tactics<Context> = Partial<Record<string, Tactic<Context>>>;

/** Evaluates an answer to a choice that is not a model's action. */
export type AnswerEvaluator<V> = (view: V, choice: Choice, answer: Answer) => Evaluation | undefined;

/** A question whose default candidates will not do. */
export interface DetailedQuestion<V> {
  moveRange?(view: V, bare: Answer): MoveRange;
  candidates(view: V, choice: Choice, open: OpenOffer): Answer[];
  evaluate: AnswerEvaluator<V>;
}

export type AnyQuestion<V> = AnswerEvaluator<V> | DetailedQuestion<V>;

interface Playbook<V, Context> {
  /** `undefined` if the answer is to a question. */
  contextOf(view: V, choice: Choice, answer: Answer): Context | undefined;
  tactics: Tactics<Context>;
  /** For an offer that has no tactic. Without this, such an offer is never taken. */
  otherwise?: Tactic<Context>;
  /** A choice that has none gets its suggested answer. */
  questionFor(choice: Choice, answer: Answer): AnyQuestion<V> | undefined;
}

/** The part of a strategy that sends each answer to its tactic or its question. */
export function routeAnswers<Force extends AnyForce, State extends AnyState, Context>(
  playbook: Playbook<View<Force, State>, Context>,
): Pick<Strategy<Force, State>, 'moveRange' | 'candidates' | 'estimate' | 'evaluate'> {
  const { contextOf, tactics, otherwise, questionFor } = playbook;
  const tacticFor = ({ offer }: Answer): Tactic<Context> | undefined => tactics[offer] ?? otherwise;
  const evaluating =
    (how: 'estimate' | 'evaluate'): AnswerEvaluator<View<Force, State>> =>
    (view, choice, answer) => {
      const context = contextOf(view, choice, answer);
      if (context) {
        const tactic = tacticFor(answer);
        return (tactic?.[how] ?? tactic?.evaluate)?.(context, answer);
      }
      const question = questionFor(choice, answer);
      return (typeof question === 'object' ? question.evaluate : question)?.(view, choice, answer);
    };
  return {
    moveRange(view, choice, bare) {
      const context = contextOf(view, choice, bare);
      if (context) return tacticFor(bare)?.moveRange?.(context, bare);
      const question = questionFor(choice, bare);
      return typeof question === 'object' ? question.moveRange?.(view, bare) : undefined;
    },
    candidates(view, choice, open) {
      const context = contextOf(view, choice, open.bare);
      if (context) {
        const tactic = tacticFor(open.bare);
        return tactic ? (tactic.candidates?.(context, open) ?? open.defaults()) : [];
      }
      const question = questionFor(choice, open.bare);
      if (typeof question === 'object') return question.candidates(view, choice, open);
      return question ? open.defaults() : [];
    },
    estimate: evaluating('estimate'),
    evaluate: evaluating('evaluate'),
  };
}

/** For an answer that is as good as doing nothing. */
export function noChange(): Evaluation {
  return {};
}

/** For an answer whose worth does not depend on the position. */
export function always(worth: number, reason: string): () => Evaluation {
  return () => gaining(worth, reason);
}

/** For a question that has one right offer. The others are dropped, unless they are given an evaluation. */
export function prefers(offer: string, reason: string, others?: Evaluation): AnswerEvaluator<unknown> {
  return (_view, _choice, answer) => (answer.offer === offer ? gaining(1, reason) : others);
}

/** The same, where the rules already suggest the right offer. */
export function prefersSuggested(reason: string, others?: Evaluation): AnswerEvaluator<unknown> {
  return (_view, { suggested }, { offer }) => (offer === suggested?.offer ? gaining(1, reason) : others);
}
