import type { Decision } from '../engine/decision';
import { type Fact, factSeenBy } from '../engine/facts';
import type { RuleSet, View } from '../engine/rule-set';
import type { Narration } from './log';
import type { Prompt } from './previews';
import { fillLine } from './text';
import { agreeingWith, sideSlot } from './wording';

/** The facts that belong to no rule set. */
const TABLE_TALK = new Map([
  ['conceded', '{side} concedes'],
  ['took-back', 'Both sides agree to undo {side}’s last step, past a roll or a secret'],
]);

/** Tells a fact from the state just after it. Both players read the one log, so it is an onlooker's. */
export function narrationOf(rules: RuleSet, { setup, state }: View, fact: Fact): Narration | undefined {
  const { name, rule, side } = fact;
  if (name === 'umpired') return { line: [{ text: `The umpire ${fact.thing}` }], rank: 'action', rule };
  const talk = TABLE_TALK.get(name);
  if (talk && side)
    return {
      line: fillLine(agreeingWith({ setup, state }, side, talk), { side: sideSlot({ setup, state }, side) }),
      rank: 'action',
      rule,
      side,
    };
  return rules.tell({ setup, state: rules.conceal({ setup, state }, undefined) }, factSeenBy(fact, undefined));
}

export function promptOf(rules: RuleSet, { view, choice }: Decision): Prompt {
  if (!choice.dice) return rules.prompt(view, choice);
  const { count, sides, purpose } = choice.dice;
  return {
    heading: 'Dice',
    detail: '',
    question: [{ text: `Roll ${count}d${sides} for ${purpose}` }],
    interrupts: false,
  };
}
