// A game keeps every state for its log and undo. It must not keep what was worked out about each of them.
import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import { RULE_SETS } from '../rules/registry';
import { computerBot } from './computer';
import { selfPlay } from './self-play';

const MOST_BYTES_A_DECISION = 25_000;

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

async function bytesInUse() {
  await setImmediate();
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

function played(rules, bot, seed) {
  const steps = [...selfPlay(rules, seed, { a: bot, b: bot }, { size: 'full' })];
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
