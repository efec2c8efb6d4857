// Self-play of every rule set, which fails if a game does or if a tenth of the named rules never fire.
import { randomBot } from '../src/bots/random';
import { playSeries } from '../src/bots/self-play';
import { RULE_SETS } from '../src/rules/registry';

const LEAST_SHARE_FIRED = 0.9;

for (const listing of RULE_SETS) {
  const rules = await listing.load();
  const { finished, games, failures, rulesNeverFired } = playSeries(rules, {
    games: 200,
    seed: 1,
    bots: [randomBot, randomBot],
  });
  const fired = rules.rulebook.length - rulesNeverFired.length;
  console.log(
    `${listing.name}: ${finished} of ${games} games finished, ${fired} of ${rules.rulebook.length} rules fired.`,
  );
  for (const { seed, message } of failures) console.error(`Seed ${seed} failed: ${message}`);
  if (failures.length > 0 || fired < LEAST_SHARE_FIRED * rules.rulebook.length) process.exitCode = 1;
}
