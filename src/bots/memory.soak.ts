// A game keeps every state for its log and undo. It must not keep what was worked out about each of them.
import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import type { Battlefield } from '../battlefield/format';
import type { Game } from '../engine/game';
import type { AnyForce, RuleSet } from '../engine/rule-set';
import { RULE_SETS } from '../rules/registry';
import { computerBot } from './computer';
import type { Conditions } from './pairings';
import type { Bot } from './random';
import { selfPlay } from './self-play';

const MOST_BYTES_A_DECISION = 25_000;
const MOST_DECISIONS = 300;
const CROWD = 40;

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

async function bytesInUse(): Promise<number> {
  await setImmediate();
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Cube Skirmish remembers most about who sees whom, which takes a crowd on Overwatch to show. */
function conditionsFor({ id, catalogue, formats }: RuleSet): Conditions {
  if (id !== 'cubes') return { size: 'full' };
  const force = catalogue.forces[0] as AnyForce & { units: { id: string }[] };
  const full = Array(CROWD).fill(force.units.find((unit) => unit.id === 'road-picket')?.id);
  const crowd = formats.force.parse({ ...force, lists: { quick: full, full } });
  const table = catalogue.battlefields[0] as Battlefield;
  return { size: 'full', battlefield: { ...table, size: [20, 20, table.size[2]] }, forces: [crowd, crowd] };
}

function played(rules: RuleSet, bot: Bot, conditions: Conditions, seed: number): { game?: Game; decisions: number } {
  const steps: Game[] = [];
  for (const game of selfPlay(rules, seed, { a: bot, b: bot }, conditions))
    if (steps.push(game) === MOST_DECISIONS) break;
  return { game: steps.at(-1), decisions: steps.length };
}

it.each(RULE_SETS)('a battle of $id keeps little for each decision', async (listing) => {
  const rules = await listing.load();
  const bot = computerBot(rules, await listing.strategy(), 'normal');
  // One table for both battles, so that what is known of it is not counted.
  const conditions = conditionsFor(rules);
  const first = played(rules, bot, conditions, 2);
  // The answers about the latest states are rightly kept, until another battle's take their place.
  played(rules, bot, conditions, 4);
  const held = await bytesInUse();
  first.game = undefined;
  const each = (held - (await bytesInUse())) / first.decisions;
  expect(each).toBeGreaterThan(0);
  expect(each).toBeLessThan(MOST_BYTES_A_DECISION);
});
