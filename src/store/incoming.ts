import type { Decision } from '../engine/answers';
import { type Answer, type Choice, isOpen, type Row } from '../engine/choices';
import type { RuleSet } from '../engine/rule-set';

/** An answer of the computer's that is being played out. */
export interface Attack {
  decision: Decision;
  answer: Answer;
}

export interface ReplyOdds {
  title: string;
  replies: string[];
  /** With a chance for each reply. */
  outcomes: { label: string; chances: number[] }[];
}

export function rowForeseeing({ side, topic, model }: Choice, rows: readonly Row[]): Row | undefined {
  return rows.find(({ foresees }) => foresees?.side === side && foresees.topic === topic && foresees.model === model);
}

/** Nothing, unless a row of the attack foresaw this question. */
export function oddsOfReplies(rules: RuleSet, { decision, answer }: Attack, question: Decision): ReplyOdds | undefined {
  const row = rowForeseeing(question.choice, decision.rows(answer));
  const replies = question.offers().filter((offer) => isOpen(offer) && row?.options.some(({ id }) => id === offer.id));
  if (!row || replies.length < 2) return undefined;
  const previews = replies.map(({ id }) =>
    rules.preview(decision.view, decision.choice, { ...answer, rows: { ...answer.rows, [row.id]: id } }),
  );
  const labels = new Set(previews.flatMap((preview) => preview?.chances?.map(({ label }) => label) ?? []));
  const outcomes = [...labels].map((label) => ({
    label,
    chances: previews.map((preview) => preview?.chances?.find((each) => each.label === label)?.chance ?? 0),
  }));
  const title = previews[0]?.title;
  return title && outcomes.length > 0 ? { title, replies: replies.map(({ label }) => label), outcomes } : undefined;
}
