// What holds for the computer in every rule set. Its good sense is tested with each, and its strength by the soak.
import { describe, expect, it } from 'vitest';
import { SeededDice } from '../../dice/generator';
import { RULE_SETS } from '../../rules/registry';
import { Adviser } from '../adviser';
import { advise, computerBot } from '../computer';
import { DIFFICULTIES } from '../difficulty';
import { selfPlay } from '../self-play';

const SEEDS = import.meta.env.MODE === 'soak' ? [1, 2, 3, 4] : [3];

describe.each(RULE_SETS)('the computer at $id', (listing) => {
  it.each(SEEDS)('finishes game %i, gives reasons, and answers alike from a copy of its view', async (seed) => {
    const [rules, strategy] = await Promise.all([listing.load(), listing.strategy()]);
    const advised = [];
    const normal = (decision) => {
      const advice = advise(
        { rules, strategy, difficulty: DIFFICULTIES.normal },
        decision,
        new SeededDice(advised.length),
      );
      advised.push({ decision, advice });
      return advice.answer;
    };
    const bots = { a: normal, b: computerBot(rules, strategy, 'easy') };
    expect([...selfPlay(rules, seed, bots, { size: 'quick' })].at(-1).state.result).not.toBeNull();
    const reasons = advised.map(({ advice }) => advice.reason);
    expect(reasons.filter((reason) => !/^(?!.*(undefined|NaN|null))[A-Z].*\.$/.test(reason))).toEqual([]);

    // A worker has nothing remembered from the game so far, and must not answer otherwise for it.
    const adviser = new Adviser();
    const setup = structuredClone(advised[0].decision.view.setup);
    for (const [index, { decision, advice }] of advised.entries()) {
      if (index % 5 !== 0) continue;
      const question = structuredClone({ state: decision.view.state, choice: decision.choice });
      expect(await adviser.answer({ ...question, setup, level: 'normal', seed: index })).toEqual(advice);
    }
  });
});
