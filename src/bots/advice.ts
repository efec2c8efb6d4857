import type { SeededDice } from '../dice/generator';
import type { Answer } from '../engine/choices';
import type { Decision } from '../engine/decision';
import { ROLLED_FOR_US } from '../engine/real-dice';
import { randomBot } from './random';

export interface Advice {
  answer: Answer;
  /** One sentence. */
  reason: string;
}

/** The choice's own suggestion, or else any legal answer. It asks no strategy, so it stands in when one fails. */
export function plainAdvice(decision: Decision, dice: SeededDice): Advice {
  const { suggested = decision.choice.dice && { offer: ROLLED_FOR_US } } = decision.choice;
  return suggested && decision.judge(suggested).refusal === undefined
    ? { answer: suggested, reason: 'It is the usual answer.' }
    : { answer: randomBot(decision, dice), reason: 'It is as good as any.' };
}
