// Whole games: how fast the referee takes answers, and how long the computer thinks.
import { computerBot } from '../../src/bots/computer';
import { botDiceFor, setupFor } from '../../src/bots/pairings';
import { type Bot, randomBot } from '../../src/bots/random';
import { playSeries } from '../../src/bots/self-play';
import { Game } from '../../src/engine/game';
import type { RuleSet } from '../../src/engine/rule-set';
import type { Listing } from '../../src/rules/registry';
import { percentile, timed } from './timing';

const GAMES = { random: 60, quick: 6, full: 2 };

/** Self-play without its checks of every state. Gives the number of actions. */
function playAtRandom(rules: RuleSet, seed: number): number {
  const botDice = botDiceFor(seed);
  const game = Game.begin(rules, setupFor(rules, seed, botDice, { size: 'quick' }), seed);
  let actions = 0;
  for (; game.decision; actions++) {
    const refusal = game.give({ answer: randomBot(game.decision, botDice) });
    if (refusal) throw new Error(`${rules.id}, seed ${seed}: ${refusal}`);
  }
  return actions;
}

function rateOf(rules: RuleSet, firstSeed: number): number {
  let actions = 0;
  const time = timed(() => {
    for (let seed = firstSeed; seed < firstSeed + GAMES.random; seed++) actions += playAtRandom(rules, seed);
  });
  return (actions * 1000) / time;
}

/** The first games share the machine with the compiler, and get a figure of their own. */
export function measureRandomPlay(rules: RuleSet): { actionsPerSecond: number; coldActionsPerSecond: number } {
  const coldActionsPerSecond = rateOf(rules, 1);
  return { actionsPerSecond: rateOf(rules, GAMES.random + 1), coldActionsPerSecond };
}

function playOut(rules: RuleSet, bot: Bot, size: 'quick' | 'full'): void {
  const [failure] = playSeries(rules, { games: GAMES[size], seed: 1, size, bots: [bot, bot] }).failures;
  if (failure) throw new Error(`${rules.id}, seed ${failure.seed}: ${failure.message}`);
}

export async function measureComputer(listing: Listing): Promise<{ botP95Ms: number; botQuickBattleSeconds: number }> {
  const rules = await listing.load();
  const normal = computerBot(rules, await listing.strategy(), 'normal');
  const decisions: number[] = [];
  const watched: Bot = (decision, dice) => {
    let answer = { offer: '' };
    decisions.push(
      timed(() => {
        answer = normal(decision, dice);
      }),
    );
    return answer;
  };
  const quickBattles = timed(() => playOut(rules, normal, 'quick'));
  playOut(rules, watched, 'full');
  return { botP95Ms: percentile(decisions, 0.95), botQuickBattleSeconds: quickBattles / GAMES.quick / 1000 };
}
