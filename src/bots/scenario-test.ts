// The scenario editor's Test: the computer plays both sides, again and again.
import type { Battlefield } from '../battlefield/terrain/format';
import type { Scenario } from '../kit/scenarios/format';
import { listingOf } from '../rules/registry';
import { computerBot } from './computer';
import type { Bot } from './random';
import { playSeries } from './self-play';
import { emptyTally, type Tally } from './tally';

export interface TestRequest {
  scenario: Scenario;
  /** For a scenario without its own. */
  battlefield: Battlefield;
  games: number;
  seed: number;
}

export interface TestProgress extends Pick<Tally, 'games' | 'finished' | 'failures' | 'seatWins' | 'draws'> {
  /** Of the game in play. */
  round: number;
}

/** Our forces take turns on any side that has none of its own. Reports at each round, and after each game. */
export async function testScenario(
  request: TestRequest,
  report: (progress: TestProgress) => void,
): Promise<TestProgress> {
  const listing = listingOf(request.scenario.rules);
  if (!listing) throw new Error('There is no such game.');
  const [rules, strategy] = await Promise.all([listing.load(), listing.strategy()]);
  const progressOf = ({ games, finished, failures, seatWins, draws }: Tally): TestProgress =>
    structuredClone({ games, finished, failures, seatWins, draws, round: 0 });
  let progress = progressOf(emptyTally(request.games));
  const advance = (next: TestProgress): void => {
    progress = next;
    report(next);
  };
  const computer = computerBot(rules, strategy, 'normal');
  const bot: Bot = (decision, dice) => {
    const round = rules.scenarios.roundOf(decision.view);
    if (round !== progress.round) advance({ ...progress, round });
    return computer(decision, dice);
  };
  const afterGame = (_game: unknown, _seed: number, tally: Tally): void => advance(progressOf(tally));
  const size = request.scenario.size ?? rules.catalogue.sizes[0]?.id;
  return progressOf(playSeries(rules, { ...request, size, bots: [bot, bot], afterGame }));
}
