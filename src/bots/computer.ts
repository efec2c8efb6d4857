import type { SeededDice } from '../dice/generator';
import type { Decision } from '../engine/answers';
import type { Answer } from '../engine/choices';
import { ROLLED_FOR_US } from '../engine/real-dice';
import type { RuleSet } from '../engine/rule-set';
import type { Level } from '../engine/seats';
import type { Gain, Strategy } from '../engine/strategy';
import { SKILLS } from './levels';
import { type Bot, randomBot } from './random';
import { type Mind, search } from './search';

export interface Advice {
  answer: Answer;
  /** One sentence. */
  reason: string;
}

/** A second reason is given if it counts for this share of the first. */
const WORTH_A_MENTION = 0.3;

function reasonFor(gains: readonly Gain[]): string {
  const totals = new Map<string, number>();
  for (const { reason, worth } of gains) totals.set(reason, (totals.get(reason) ?? 0) + worth);
  const [first, second] = [...totals].filter(([, worth]) => worth > 0).sort(([, a], [, b]) => b - a);
  if (!first) return 'Nothing else does better.';
  return `It ${first[0]}${second && second[1] >= first[1] * WORTH_A_MENTION ? `, and ${second[0]}` : ''}.`;
}

/** The choice's own suggestion, or else any legal answer. It asks no strategy, so it stands in when one fails. */
export function plainAdvice(decision: Decision, dice: SeededDice): Advice {
  const { suggested = decision.choice.dice && { offer: ROLLED_FOR_US } } = decision.choice;
  return suggested && decision.judge(suggested).refusal === undefined
    ? { answer: suggested, reason: 'It is the usual answer.' }
    : { answer: randomBot(decision, dice), reason: 'It is as good as any.' };
}

export function advise(mind: Mind, decision: Decision, dice: SeededDice): Advice {
  const plan = decision.choice.dice ? undefined : search(mind, decision, dice);
  return plan ? { answer: plan.answer, reason: reasonFor(plan.gains) } : plainAdvice(decision, dice);
}

export function computerBot(rules: RuleSet, strategy: Strategy, level: Level): Bot {
  return (decision, dice) => advise({ rules, strategy, skill: SKILLS[level] }, decision, dice).answer;
}
