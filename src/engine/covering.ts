// A decision as it may be shown to people who must not learn the decider's secrets.

import type { Answer, Choice } from './choices';
import { Decision } from './decision';
import type { AnyForce, AnyState, Referee, View } from './rule-set';

type Rules = Referee<AnyForce, AnyState>;

function open<T extends { secret?: boolean }>(things: readonly T[]): T[] {
  return things.filter(({ secret }) => !secret);
}

/** A choice without its secrets, for a view that lacks them. */
export function coveredChoice(rules: Rules, view: View, choice: Choice): Choice {
  const { side, topic, count, curtained, offers, suggested } = choice;
  if (curtained) return { side, topic, count, curtained, offers: [] };
  const shown = rules.concealChoice?.(view, choice) ?? choice;
  if (!offers) return shown;
  const isSecret = offers.some(({ id, secret }) => secret && id === suggested?.offer);
  return { ...shown, offers: open(offers), suggested: isSecret ? undefined : suggested };
}

/** The same question, worked out from a view that lacks its side's secrets, and without any secret offer or row. */
export function coveredDecision(rules: Rules, view: View, choice: Choice): Decision {
  const referee: ConstructorParameters<typeof Decision>[0] = {
    offers: (...asked) => open(rules.offers(...asked)),
    rows: (...asked) => open(rules.rows(...asked)).map((row) => ({ ...row, options: open(row.options) })),
    refusalOf: rules.refusalOf,
    pointsFor: rules.pointsFor,
  };
  return new Decision(referee, view, coveredChoice(rules, view, choice));
}

/** An answer without the picks that a covered decision does not offer, or nothing if it lacks the offer itself. */
export function coveredAnswer(covered: Decision, answer: Answer): Answer | undefined {
  return covered.pickRefusal(answer) === undefined ? covered.withValidRows(answer) : undefined;
}

/** The picks of `whole` that its covered form lacks, with what they are for. */
export function secretPicks({ offer, actor, target, rows = {} }: Answer, covered: Answer): Answer {
  const secret = Object.entries(rows).filter(([row]) => covered.rows?.[row] === undefined);
  return { offer, actor, target, rows: Object.fromEntries(secret) };
}

/** The answer with those of the secret picks that were made for it and still stand. */
export function withSealedPicks(real: Decision, answer: Answer, sealed: Answer | undefined): Answer {
  const isForIt = sealed?.offer === answer.offer && sealed.actor === answer.actor && sealed.target === answer.target;
  if (!isForIt || real.pickRefusal(answer) !== undefined) return answer;
  const { rows } = real.withValidRows({ ...answer, rows: { ...sealed.rows, ...answer.rows } });
  return { ...answer, rows: { ...rows, ...answer.rows } };
}
