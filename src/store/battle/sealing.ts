// Where an answer from the covered screen meets the real decision, which nothing else on that screen may read.

import type { Answer } from '../../engine/choices';
import type { Decision } from '../../engine/decision';
import { dismiss, notify } from '../notices';

/** Secret picks for the answer on the strip, made during a peek that has ended. They are played but never drawn. */
let sealed: { subject: string; rows: Record<string, string> } | undefined;

function subjectOf({ offer, actor, target }: Answer): string {
  return `${offer} ${actor} ${target}`;
}

/** Keeps the picks of `whole` that `shown` lacks. */
export function seal(whole: Answer, shown: Answer): void {
  const rows = Object.entries(whole.rows ?? {}).filter(([row]) => shown.rows?.[row] === undefined);
  sealed = { subject: subjectOf(whole), rows: Object.fromEntries(rows) };
}

export function forgetSealed(): void {
  sealed = undefined;
}

/** The answer with those of its sealed picks that still stand. */
export function unsealed(real: Decision, answer: Answer): Answer {
  if (sealed?.subject !== subjectOf(answer) || real.pickRefusal(answer) !== undefined) return answer;
  const { rows } = real.withValidRows({ ...answer, rows: { ...sealed.rows, ...answer.rows } });
  return { ...answer, rows: { ...rows, ...answer.rows } };
}

/**
 * What to give the game for an answer that the covered screen has accepted as `judged`, whose defaults it has shown.
 * Nothing if a secret makes it illegal, and then the reason is not told.
 */
export function realAnswer(real: Decision, answer: Answer, judged: Answer): Answer | undefined {
  const whole = { ...answer, rows: { ...judged.rows, ...unsealed(real, answer).rows } };
  dismiss('covered');
  if (real.judge(whole).refusal === undefined) return whole;
  notify({ subject: 'covered', tone: 'plain', text: 'That cannot be played as it stands. Peek, with C, to see why.' });
  return undefined;
}
