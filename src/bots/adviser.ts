// The computer as the worker offers it. All that it is ever told of a game passes through here.
import { SeededDice } from '../dice/generator';
import type { Choice } from '../engine/choices';
import { Decision } from '../engine/decision';
import type { AnyState, Setup } from '../engine/rule-set';
import type { Level } from '../engine/seats';
import { listingOf } from '../rules/registry';
import type { Advice } from './advice';
import { advise } from './computer';
import { DIFFICULTIES } from './difficulty';
import type { TestProgress, TestRequest } from './scenario-test';

export interface AdviceRequest {
  /** Only when it has changed, because what is worked out from a battlefield is kept with that very object. */
  setup?: Setup;
  /** As the deciding side sees it. */
  state: AnyState;
  choice: Choice;
  level: Level;
  seed: number;
}

export class Adviser {
  private setup: Setup | undefined;

  async answer({ setup = this.setup, state, choice, level, seed }: AdviceRequest): Promise<Advice> {
    this.setup = setup;
    const listing = listingOf(setup?.rules);
    if (!setup || !listing) throw new Error('The computer has not been told which game this is.');
    const [rules, strategy] = await Promise.all([listing.load(), listing.strategy()]);
    const decision = new Decision(rules, { setup, state }, choice);
    return advise({ rules, strategy, difficulty: DIFFICULTIES[level] }, decision, new SeededDice(seed));
  }

  /** Plays a scenario against itself, for the editor. */
  async test(request: TestRequest, report: (progress: TestProgress) => void): Promise<TestProgress> {
    return (await import('./scenario-test')).testScenario(request, report);
  }
}
