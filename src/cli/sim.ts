import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { computerBot } from '../bots/computer';
import { type Bot, randomBot } from '../bots/random';
import { playSeries } from '../bots/self-play';
import type { Tally } from '../bots/tally';
import type { Game } from '../engine/game';
import type { RuleSet } from '../engine/rule-set';
import { LEVELS } from '../engine/seats';
import { fileNameFor, nameFor, writeGame } from '../files/games/game-file';
import type { Listing } from '../rules/registry';
import { idOf, listingNamed } from './names';
import { ANY_SIZE, type ConditionOptions, conditionsOf, playable, rulesOfScenario } from './sim-conditions';
import { progressOf, reportOf, winRatesOf } from './sim-report';
import { print, printJson } from './terminal';

interface SimOptions extends ConditionOptions {
  rules?: string;
  games: number;
  seed: number;
  sides: string;
  save?: string;
  json?: boolean;
}

export const BOT_NAMES: readonly string[] = ['random', ...LEVELS];
/** Between two lines of progress, where they cannot be written over each other. */
const QUIET_MILLISECONDS = 10_000;

function namesIn(sides: string): [string, string] {
  const [first = '', second = '', ...more] = sides.split(',').map(idOf);
  if (!BOT_NAMES.includes(first) || !BOT_NAMES.includes(second) || more.length > 0)
    throw new Error(`--sides takes two of ${BOT_NAMES.join(', ')} with a comma between, not "${sides}".`);
  return [first, second];
}

async function botNamed(name: string, listing: Listing, rules: RuleSet): Promise<Bot> {
  const level = LEVELS.find((each) => each === name);
  return level ? computerBot(rules, await listing.strategy(), level) : randomBot;
}

function makeFolder(path: string): void {
  if (statSync(path, { throwIfNoEntry: false })?.isFile())
    throw new Error(`--save takes a folder, and ${path} is a file.`);
  mkdirSync(path, { recursive: true });
}

function saveIn(folder: string, game: Game, seed: number): void {
  const save = writeGame(`${nameFor(game.setup)}, seed ${seed}`, game.history());
  writeFileSync(join(folder, fileNameFor(`${game.rules.id} ${seed}`)), save);
}

/** Progress goes to standard error, which leaves standard output to the result. */
function progressWriter(names: readonly string[]): (tally: Tally) => void {
  let writtenAt = performance.now();
  return (tally) => {
    if (process.stderr.isTTY) process.stderr.write(`\r${progressOf(tally, names)}`);
    else if (performance.now() - writtenAt >= QUIET_MILLISECONDS) {
      writtenAt = performance.now();
      console.error(progressOf(tally, names));
    }
  };
}

export async function sim(options: SimOptions): Promise<void> {
  const { games, seed, save, json } = options;
  const listing = listingNamed(options.rules ?? (await rulesOfScenario(options.scenario)));
  const names = namesIn(options.sides);
  const rules = await listing.load();
  // Two random players on our own forces are there to try every rule, and some rules are only in the full lists.
  const isTrial = names.every((name) => name === 'random') && !options.force;
  const size = options.size ?? (isTrial ? ANY_SIZE : rules.catalogue.sizes[0]?.id);
  const conditions = playable(rules, await conditionsOf(rules, { ...options, size }), seed, games);
  const bots = [await botNamed(names[0], listing, rules), await botNamed(names[1], listing, rules)] as const;
  if (save !== undefined) makeFolder(save);
  const showProgress = progressWriter(names);
  const started = performance.now();
  const afterGame = (game: Game, played: number, tally: Tally): void => {
    if (save !== undefined) saveIn(save, game, played);
    showProgress(tally);
  };
  const tally = playSeries(rules, { ...conditions, games, seed, bots, afterGame });
  const seconds = Math.round((performance.now() - started) / 10) / 100;
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  if (json) printJson({ ...tally, winRates: winRatesOf(tally), seconds });
  else print(reportOf(tally, names, seconds));
  if (tally.failures.length > 0) process.exitCode = 1;
}
