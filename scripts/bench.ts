// How long the computer takes, in CPU time. `npm run -s bench -- [--json] [rule set ...]`
import { computerBot } from '../src/bots/computer';
import type { Bot } from '../src/bots/random';
import { playSeries } from '../src/bots/self-play';
import { type Listing, RULE_SETS } from '../src/rules/registry';

const GAMES = { quick: 6, full: 2 };

interface Figures {
  /** One decision of `normal` in a full-size battle. */
  botP95Ms: number;
  /** The mean of whole quick battles of `normal` against itself. */
  botQuickBattleSeconds: number;
}

function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

async function measure(listing: Listing): Promise<Figures> {
  const rules = await listing.load();
  const normal = computerBot(rules, await listing.strategy(), 'normal');
  const decisions: number[] = [];
  const timed: Bot = (decision, dice) => {
    const started = cpuMilliseconds();
    const answer = normal(decision, dice);
    decisions.push(cpuMilliseconds() - started);
    return answer;
  };
  const play = (bot: Bot, games: number, size: string | undefined): void => {
    const [failure] = playSeries(rules, { games, seed: 1, size, bots: [bot, bot] }).failures;
    if (failure) throw new Error(`${listing.id}, seed ${failure.seed}: ${failure.message}`);
  };
  const started = cpuMilliseconds();
  play(normal, GAMES.quick, rules.catalogue.sizes[0]?.id);
  const seconds = (cpuMilliseconds() - started) / GAMES.quick / 1000;
  play(timed, GAMES.full, rules.catalogue.sizes.at(-1)?.id);
  const p95 = decisions.sort((a, b) => a - b)[Math.floor(decisions.length * 0.95)] ?? 0;
  return { botP95Ms: Math.round(p95), botQuickBattleSeconds: Math.round(seconds * 10) / 10 };
}

const words = process.argv.slice(2);
const named = RULE_SETS.filter(({ id }) => words.includes(id));
const byRules: Record<string, Figures> = {};
for (const listing of named.length > 0 ? named : RULE_SETS) byRules[listing.id] = await measure(listing);
const worst = (key: keyof Figures): number => Math.max(...Object.values(byRules).map((figures) => figures[key]));
const figures: Figures = { botP95Ms: worst('botP95Ms'), botQuickBattleSeconds: worst('botQuickBattleSeconds') };
if (words.includes('--json')) console.log(JSON.stringify({ ...figures, byRules }));
else console.table({ ...byRules, worst: figures });
