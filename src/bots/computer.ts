import type { SeededDice } from '../dice/generator';
import type { Decision } from '../engine/decision';
import type { RuleSet } from '../engine/rule-set';
import type { Level } from '../engine/seats';
import type { Gain, Strategy } from '../kit/strategy';
import { type Advice, plainAdvice } from './advice';
import { DIFFICULTIES } from './difficulty';
import type { Bot } from './random';
import { type Computer, search } from './search';

/** A second reason is given if it counts for this share of the first. */
const WORTH_A_MENTION = 0.3;

function reasonFor(gains: readonly Gain[]): string {
  const totals = new Map<string, number>();
  for (const { reason, worth } of gains) totals.set(reason, (totals.get(reason) ?? 0) + worth);
  const [first, second] = [...totals].filter(([, worth]) => worth > 0).sort(([, a], [, b]) => b - a);
  if (!first) return 'Nothing else does better.';
  return `It ${first[0]}${second && second[1] >= first[1] * WORTH_A_MENTION ? `, and ${second[0]}` : ''}.`;
}

export function advise(computer: Computer, decision: Decision, dice: SeededDice): Advice {
  const scored = decision.choice.dice ? undefined : search(computer, decision, dice);
  return scored ? { answer: scored.answer, reason: reasonFor(scored.gains) } : plainAdvice(decision, dice);
}

export function computerBot(rules: RuleSet, strategy: Strategy, level: Level): Bot {
  return (decision, dice) => advise({ rules, strategy, difficulty: DIFFICULTIES[level] }, decision, dice).answer;
}
