import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Bot } from '../bots/random';
import { BOTS, playSeries, type Series, type Tally } from '../bots/self-play';
import { nameFor, writeGame } from '../files/game-file';
import { fileNameFor } from '../files/sharing';
import { RULE_SETS } from '../rules/registry';

interface SimOptions {
  rules: string;
  games: number;
  seed: number;
  sides: string;
  save?: string;
  json?: boolean;
}

function botsNamed(sides: string): [Bot, Bot] {
  const [first, second, ...more] = sides.split(',').map((name) => BOTS.get(name.trim().toLowerCase()));
  if (!first || !second || more.length > 0) {
    throw new Error(`--sides takes two of ${[...BOTS.keys()].join(', ')} with a comma between, not "${sides}".`);
  }
  return [first, second];
}

function saverTo(folder: string): Series['afterGame'] {
  mkdirSync(folder, { recursive: true });
  return (game, seed) => {
    const save = writeGame(`${nameFor(game.setup)}, seed ${seed}`, game.history());
    writeFileSync(join(folder, fileNameFor(`${game.rules.id} ${seed}`)), save);
  };
}

function summaryOf(tally: Tally, seconds: number, named: number): string {
  const { games, finished, failures, wins, draws, actions, rulesNeverFired } = tally;
  return [
    `${finished} of ${games} games finished: ${actions} actions in ${seconds} seconds.`,
    `Wins ${wins[0]} and ${wins[1]}, draws ${draws}.`,
    `${named - rulesNeverFired.length} of ${named} rules fired.${rulesNeverFired.length > 0 ? ` Never: ${rulesNeverFired.join(', ')}.` : ''}`,
    ...failures.map(({ seed, message }) => `Seed ${seed} failed: ${message}`),
  ].join('\n');
}

export async function sim({ rules: id, games, seed, sides, save, json }: SimOptions): Promise<void> {
  const listing = RULE_SETS.find((each) => each.id === id.trim().toLowerCase());
  if (!listing)
    throw new Error(`There is no rule set "${id}". Choose from: ${RULE_SETS.map((each) => each.id).join(', ')}.`);
  const bots = botsNamed(sides);
  const rules = await listing.load();
  const started = performance.now();
  const tally = playSeries(rules, { games, seed, bots, afterGame: save === undefined ? undefined : saverTo(save) });
  const seconds = Math.round((performance.now() - started) / 10) / 100;
  console.log(json ? JSON.stringify({ ...tally, seconds }) : summaryOf(tally, seconds, rules.rulebook.length));
  if (tally.failures.length > 0) process.exitCode = 1;
}
