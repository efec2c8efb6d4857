// The tasks that every campaign has.
import { lookUp } from '../../engine/lists';
import { SIDES, type SideId } from '../../engine/sides';
import type { CampaignFile, Task } from './format';
import { arrange, startRound, titleOf } from './rounds';
import type { CampaignRules } from './rules';
import type { Performer } from './running';
import { atOnce, note, type Steps, type Turn, turnOf } from './steps';

/** Far more than a force can afford. One that gets here is going round in circles. */
const MOST_DEALS = 500;

function* spend(game: CampaignRules, turn: Turn): Steps {
  for (let deals = 0, deal = game.nextDeal(turn); deal; deal = game.nextDeal(turn)) {
    if (deals++ > MOST_DEALS) throw new Error(`${turn.force.name} cannot stop spending: ${deal.label}.`);
    yield* deal.take();
  }
}

function* pickCrew(game: CampaignRules, campaign: CampaignFile, { battle }: Task): Steps {
  const fixture = campaign.fixtures.find(({ id }) => id === battle);
  if (!fixture) return;
  const crews: Record<SideId, string[]> = { a: [], b: [] };
  for (const side of SIDES) crews[side] = yield* game.muster(turnOf(campaign, fixture.forces[side]), fixture);
  fixture.crews = crews;
  note({ campaign }, 'battle-begins', `${titleOf(campaign, fixture)} begins.`);
}

const NOTHING = (): Steps => atOnce(() => {});

const SHARED: Readonly<Record<string, (game: CampaignRules, campaign: CampaignFile, task: Task) => Steps>> = {
  'next-round': (game, campaign) => (campaign.fixtures.length > 0 ? NOTHING() : startRound(game, campaign)),
  arrange: (game, campaign, { wanted }) => (wanted ? arrange(game, campaign, wanted) : NOTHING()),
  muster: pickCrew,
  spend: (game, campaign, task) => spend(game, turnFor(campaign, task)),
  'computer-spends'(game, campaign, task) {
    const turn = turnFor(campaign, task);
    return turn.force.isComputer ? spend(game, turn) : NOTHING();
  },
  take(game, campaign, task) {
    const deal = game.dealsOf(turnFor(campaign, task), task.fighter).find(({ id }) => id === task.offer);
    return deal && deal.refusal === undefined ? deal.take() : NOTHING();
  },
};

function turnFor(campaign: CampaignFile, { force, battle }: Task): Turn {
  return turnOf(
    campaign,
    force,
    campaign.battles.findLast(({ id }) => id === battle),
  );
}

export function isTask(game: CampaignRules, name: string): boolean {
  return Object.hasOwn(SHARED, name) || Object.hasOwn(game.tasks, name);
}

export function performerOf(game: CampaignRules): Performer {
  return (campaign, task) => {
    const steps =
      lookUp(SHARED, task.name)?.(game, campaign, task) ??
      lookUp(game.tasks, task.name)?.(turnFor(campaign, task), task);
    if (!steps) throw new Error(`There is no task "${task.name}".`);
    return steps;
  };
}
