// The computer fights a campaign's battles, and plays whole campaigns.
import { range, sumBy } from 'es-toolkit';
import type { Seed } from '../dice/generator';
import { Game } from '../engine/game';
import type { History } from '../engine/history';
import type { RuleSet, Setup } from '../engine/rule-set';
import type { Campaign, Campaigns, Input } from '../kit/campaigns/campaign';
import type { Report } from '../kit/campaigns/format';
import { MOST_ROUNDS } from '../kit/campaigns/limits';
import type { Standing } from '../kit/campaigns/pages';
import type { Strategy } from '../kit/strategy';
import { computerBot } from './computer';
import { botDiceFor } from './pairings';
import { playOut } from './self-play';

/** Plays a battle to its end. Throws at the first thing that is wrong. */
export function fightOut(
  rules: RuleSet,
  strategy: Strategy,
  setup: Setup,
  seed: Seed,
  onRound?: (round: number, lastRound: number) => void,
): History {
  const [fault] = rules.faultsOf(setup);
  if (fault) throw new Error(fault);
  const game = Game.begin(rules, setup, seed);
  const bot = computerBot(rules, strategy, 'normal');
  let told = 0;
  for (const played of playOut(game, { a: bot, b: bot }, botDiceFor(game.botSeed))) {
    const round = rules.scenarios.roundOf(played);
    if (round !== told) onRound?.(round, setup.scenario.rounds);
    told = round;
  }
  return game.history();
}

export interface CampaignRun {
  campaign: Campaign;
  failures: { battle: string; message: string }[];
}

/** Gives the report of a battle that has begun. */
export type Fighter = (campaign: Campaign, battle: string) => Report;

export function computerFighter(strategy: Strategy): Fighter {
  return (campaign, battle) => {
    const setup = campaign.setupOf(battle);
    if (!setup) throw new Error('The battle has not begun.');
    return campaign.reportOf(fightOut(campaign.rules, strategy, setup, campaign.seedOf(battle)));
  };
}

/** Gives an input, and takes the suggestion for every question that follows. */
function after(campaign: Campaign, input: Input): Campaign {
  const { campaign: next, refusal } = campaign.give(input);
  if (!next) throw new Error(refusal);
  return next.question ? after(next, { kind: 'answer-all', question: next.question.id }) : next;
}

/** Tries that many battles, season after season, and hands over the run after each. One that fails is called off. */
export function* playCampaign(from: Campaign, battles: number, fight: Fighter): Generator<CampaignRun> {
  let campaign = from;
  const failures: CampaignRun['failures'] = [];
  for (let tried = 0; tried < battles; tried++) {
    if (campaign.file.season.isOver) campaign = after(campaign, { kind: 'new-season' });
    const battle = campaign.file.fixtures[0]?.id ?? '';
    try {
      const begun = after(campaign, { kind: 'begin', battle });
      campaign = after(begun, { kind: 'report', battle, report: fight(begun, battle) });
    } catch (error) {
      failures.push({ battle, message: error instanceof Error ? error.message : String(error) });
      campaign = after(campaign, { kind: 'cancel', battle });
    }
    yield { campaign, failures };
  }
}

/** The shipped forces in turn, all run by the computer, with seasons long enough for the battles. */
export function computerCampaign(
  campaigns: Campaigns,
  { forces, battles, seed }: Record<'forces' | 'battles' | 'seed', number>,
): Campaign {
  const shipped = campaigns.rules.catalogue.forces;
  const entrants = range(forces).flatMap((index) => {
    const force = shipped[index % shipped.length];
    return force ? { force, isComputer: true } : [];
  });
  const rounds = Math.min(MOST_ROUNDS, Math.ceil(battles / Math.floor(forces / 2)));
  const name = `${campaigns.prospectus.name}, seed ${seed}`;
  const { campaign, refusal } = campaigns.found({ id: `seed-${seed}`, name, seed, entrants, rounds });
  if (!campaign) throw new Error(refusal);
  return campaign;
}

export interface CampaignResults {
  battles: number;
  failures: CampaignRun['failures'];
  /** Best first. Advancements and injuries count the dead's too. */
  forces: (Pick<Standing, 'name' | 'rating' | 'played' | 'won'> &
    Record<'startingRating' | 'advancements' | 'injuries' | 'dead', number>)[];
}

export function resultsOf({ campaign, failures }: CampaignRun): CampaignResults {
  const forces = campaign.overview().standings.map(({ force, name, rating, ratings, played, won }) => {
    const fighters = campaign.forcePage(force)?.fighters ?? [];
    return {
      ...{ name, rating, startingRating: ratings[0] ?? rating, played, won },
      advancements: sumBy(fighters, ({ advancements }) => advancements.length),
      injuries: sumBy(fighters, ({ scars }) => scars.length),
      dead: fighters.filter(({ condition }) => condition === 'dead').length,
    };
  });
  return { battles: campaign.battles.length, failures, forces };
}
