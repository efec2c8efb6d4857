// Self-play of every rule set. It fails if a game does, if a tenth of the named rules never fire, or if the computer
// does not beat random play.
import { computerBot } from '../src/bots/computer';
import { randomBot } from '../src/bots/random';
import { playSeries, type Series } from '../src/bots/self-play';
import type { Tally } from '../src/bots/tally';
import type { RuleSet } from '../src/engine/rule-set';
import { RULE_SETS } from '../src/rules/registry';

const LEAST_SHARE_FIRED = 0.9;
/** Over so few games this only catches a broken strategy. The figures in the manual take far longer. */
const TRIAL = { games: 12, leastWins: 9 };

function play(rules: RuleSet, series: Omit<Series, 'seed'>): Tally {
  const tally = playSeries(rules, { ...series, seed: 1 });
  for (const { seed, message } of tally.failures) console.error(`Seed ${seed} failed: ${message}`);
  if (tally.failures.length > 0) process.exitCode = 1;
  return tally;
}

for (const listing of RULE_SETS) {
  const rules = await listing.load();
  const { finished, games, rulesNeverFired } = play(rules, { games: 200, bots: [randomBot, randomBot] });
  const fired = rules.rulebook.length - rulesNeverFired.length;
  console.log(
    `${listing.name}: ${finished} of ${games} games finished, ${fired} of ${rules.rulebook.length} rules fired.`,
  );
  const normal = computerBot(rules, await listing.strategy(), 'normal');
  const [wins] = play(rules, { games: TRIAL.games, size: 'quick', bots: [normal, randomBot] }).wins;
  console.log(`${listing.name}: the normal computer won ${wins} of ${TRIAL.games} against random play.`);
  if (fired < LEAST_SHARE_FIRED * rules.rulebook.length || wins < TRIAL.leastWins) process.exitCode = 1;
}
