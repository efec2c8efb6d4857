// A game keeps every state for its log and undo. It must not keep what was worked out about each of them.
import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import type { Game } from '../../engine/game';
import type { RuleSet } from '../../engine/rule-set';
import { RULE_SETS } from '../../rules/registry';
import { computerBot } from '../computer';
import type { Bot } from '../random';
import { selfPlay } from '../self-play';

const MOST_BYTES_A_DECISION = 20_000;

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

async function bytesInUse(): Promise<number> {
  await setImmediate();
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** The computer works on its own view, so this asks about the game's state, as Overwatch or a player's sight tool does. */
function lookRound(game: Game): void {
  const { rules, setup, state } = game;
  const models = rules.pieces(game).filter(({ id, selects }) => id === selects);
  for (const viewer of models)
    for (const target of models.filter(({ side }) => side !== viewer.side).slice(0, 4))
      rules.aids?.sighting({ setup, state }, viewer.id, target.id);
}

function played(rules: RuleSet, bot: Bot, seed: number): { game?: Game; decisions: number } {
  const steps: Game[] = [];
  for (const game of selfPlay(rules, seed, { a: bot, b: bot }, { size: 'full' })) {
    lookRound(game);
    steps.push(game);
  }
  return { game: steps.at(-1), decisions: steps.length };
}

it.each(RULE_SETS)('a battle of $id keeps little for each decision', async (listing) => {
  const rules = await listing.load();
  const bot = computerBot(rules, await listing.strategy(), 'normal');
  const first = played(rules, bot, 2);
  // The answers about the latest states are rightly kept, until another battle's take their place.
  played(rules, bot, 4);
  const held = await bytesInUse();
  first.game = undefined;
  const each = (held - (await bytesInUse())) / first.decisions;
  expect(each).toBeGreaterThan(0);
  expect(each).toBeLessThan(MOST_BYTES_A_DECISION);
});
