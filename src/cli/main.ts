import { Command, InvalidArgumentError } from 'commander';
import { version } from '../../package.json';
import { FEWEST_FORCES, MOST_FORCES } from '../kit/campaigns/limits';
import { campaign } from './campaign';
import { check } from './check';
import { RULE_SET_IDS, unknown } from './names';
import { odds } from './odds';
import { relay, USUAL_RELAY_PORT } from './relay';
import { serve } from './serve';
import { BOT_NAMES, sim } from './sim';
import { printable } from './terminal';

const MOST_GAMES = 100_000;
/** Of a campaign's battles. Whole seasons of these fit in its file. */
const MOST_RUN = 400;
const LAST_SEED = 2_000_000_000;

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^\s*\d+\s*$/.test(text) ? Number(text) : Number.NaN;
    if (!(value >= least && value <= most))
      throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
    return value;
  };
}

const program = new Command('parapet')
  .description('Serves the game on this computer and prints its address.')
  .version(version, '--version', 'print the version')
  .enablePositionalOptions()

  .showSuggestionAfterError(false)
  .option(
    '--port <n>',
    'the port to listen on; 0 takes any free one (default: 4173, or a free one)',
    wholeNumber(0, 65_535),
  )
  .option('--share', 'serve it to your whole network, with a relay for live games')
  .option('--open', 'also open it in the default browser')
  .action((options, { args: [stray], commands }: Command) => {
    if (stray !== undefined)
      throw unknown(
        'command',
        stray,
        commands.map((each) => each.name()),
      );
    return serve(options);
  });

program
  .command('sim')
  .description('Lets bots play whole games, and reports who wins how often.')
  .option('--rules <id>', `the rule set, unless a scenario file gives it: ${RULE_SET_IDS.join(', ')}`)
  .option('--games <n>', 'how many games', wholeNumber(1, MOST_GAMES), 20)
  .option('--seed <n>', 'the first game’s seed', wholeNumber(0, LAST_SEED), 1)
  .option('--sides <bot,bot>', `the two players: ${BOT_NAMES.join(', ')}`, 'random,random')
  .option('--size <id>', 'quick, full or any (default: quick, or any for two random players)')
  .option(
    '--force <file>',
    'the first player’s force, as a file or a shipped id; give it again for the second’s',
    (typed: string, before: string[] = []) => [...before, typed],
  )
  .option('--battlefield <file>', 'a battlefield or map file, a shipped id, or "generated" for a new table each game')
  .option('--mission <id>', 'one mission for every game')
  .option('--scenario <file>', 'a scenario file or a shipped id for every game')
  .option('--save <dir>', 'write each game to this folder, named by its seed')
  .option('--json', 'print one JSON object')
  .action(sim);

program
  .command('campaign')
  .description('Lets the computer play a campaign, and reports how each force fared.')
  .requiredOption('--rules <id>', `the rule set: ${RULE_SET_IDS.join(', ')}`)
  .option('--forces <n>', 'how many forces', wholeNumber(FEWEST_FORCES, MOST_FORCES), 4)
  .option('--battles <n>', 'how many battles in all', wholeNumber(1, MOST_RUN), 12)
  .option('--seed <n>', 'the campaign’s seed', wholeNumber(0, LAST_SEED), 1)
  .option('--save <file>', 'write the campaign to this file')
  .option('--json', 'print one JSON object')
  .action(campaign);

program
  .command('odds')
  .description('Works out the exact odds of an attack, or of each in a list.')
  .requiredOption('--rules <id>', `the rule set: ${RULE_SET_IDS.join(', ')}`)
  .argument('<file>')
  .option('--json', 'print one JSON object')
  .action(odds);

program
  .command('check')
  .description(
    'Reads a saved game, link, force, battlefield, scenario, campaign, roster, spreadsheet, map or backup, and says what it found.',
  )
  .argument('<file>')
  .option('--json', 'print one JSON object')
  .action(check);

program
  .command('relay')
  .description('Runs a relay for live games, and prints its address.')
  .option('--port <n>', 'the port to listen on; 0 takes any free one', wholeNumber(0, 65_535), USUAL_RELAY_PORT)
  .option('--host <address>', 'the address to listen on; 0.0.0.0 opens it to your network', '127.0.0.1')
  .action(relay);

// Only now, or the commands above would inherit it. A misspelt command is then named, and not counted.
program.allowExcessArguments();

try {
  await program.parseAsync();
} catch (error) {
  console.error(`error: ${printable(error instanceof Error ? error.message : String(error))}`);
  process.exitCode = 1;
}
