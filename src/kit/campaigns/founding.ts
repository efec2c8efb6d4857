// A new campaign's file, and what can be wrong with an old one.
import { SIDES } from '../../engine/sides';
import type { Founding } from './campaign';
import { type CampaignFile, campaignSchema } from './format';
import { tasksFor } from './inputs';
import * as limits from './limits';
import { unusedName } from './names';
import type { CampaignRules } from './rules';
import { isTask } from './tasks';

/** Its first tasks are still to be played. Or why it cannot be founded. */
export function fileFor(game: CampaignRules, founding: Founding): CampaignFile | string {
  const { id, seed, entrants, rounds = game.prospectus.rounds, hasRealDice = false } = founding;
  const { FEWEST_FORCES, MOST_FORCES, MOST_ROUNDS } = limits;
  if (entrants.length < FEWEST_FORCES || entrants.length > MOST_FORCES)
    return `A campaign takes ${FEWEST_FORCES} to ${MOST_FORCES} forces.`;
  if (!Number.isInteger(rounds) || rounds < 1 || rounds > MOST_ROUNDS)
    return `A season has 1 to ${MOST_ROUNDS} ${game.prospectus.roundWord}s.`;
  const campaign: CampaignFile = {
    ...{ format: limits.CAMPAIGN_FORMAT, version: limits.CAMPAIGN_VERSION, rules: game.rules.id, id },
    name: founding.name.trim().slice(0, limits.LONGEST_CAMPAIGN_NAME) || game.prospectus.name,
    ...{ revision: 0, seed, tasksDone: 0, hasRealDice, rounds, round: 0, fixturesMade: 0 },
    season: { number: 1, firstRound: 1, isOver: false },
    ...{ forces: [], fixtures: [], battles: [], log: [], tasks: [], replies: [] },
  };
  for (const [index, entrant] of entrants.entries()) {
    const { way = game.prospectus.ways[0]?.id ?? '', isComputer = false } = entrant;
    const name = unusedName(
      entrant.name?.trim() || entrant.force.name,
      campaign.forces.map((each) => each.name),
    );
    const { data: given } = game.rules.formats.force.safeParse(entrant.force);
    if (!given) return `${name} is not a force for this game.`;
    if (!game.prospectus.ways.some((each) => each.id === way)) return `There is no way "${way}" to enter a force.`;
    const roster = game.rosterFor(given, way);
    if (typeof roster === 'string') return `${name}: ${roster}`;
    const force = { id: `force-${index + 1}`, name, isComputer, ratings: [], roster };
    campaign.forces.push(force);
    game.enrol?.({ campaign, force }, given, way);
  }
  campaign.tasks.push(...tasksFor(campaign, game.afterEntering), { name: 'next-round' });
  const [issue] = campaignSchema.safeParse(campaign).error?.issues ?? [];
  return (issue && `Its ${issue.path.join('.')} is wrong: ${issue.message}.`) ?? faultIn(game, campaign) ?? campaign;
}

export function faultIn(game: CampaignRules, campaign: CampaignFile): string | undefined {
  const { forces, fixtures, battles, tasks } = campaign;
  const has = (list: readonly { id: string }[], id: string): boolean => list.some((each) => each.id === id);
  const all = [...fixtures, ...battles];
  for (const list of [forces, all])
    if (new Set(list.map(({ id }) => id)).size < list.length) return 'Two forces or battles have one id.';
  for (const force of forces) {
    const { data: roster, error } = game.roster.safeParse(force.roster);
    const [issue] = error?.issues ?? [];
    if (issue) return `The roster of ${force.name} is wrong at ${issue.path.join('.')}: ${issue.message}.`;
    const fault = game.faultIn?.({ campaign, force: { ...force, roster } });
    if (fault) return `The roster of ${force.name} is wrong: ${fault}.`;
  }
  for (const { id, forces: sides } of all) {
    const isNumbered = Number(/^battle-(\d+)$/.exec(id)?.[1]) <= campaign.fixturesMade;
    if (!isNumbered) return `"${id}" is not among the battles that have been arranged.`;
    if (sides.a === sides.b || !SIDES.every((side) => has(forces, sides[side])))
      return `"${id}" needs two of its forces.`;
  }
  const stray = tasks.find(
    ({ name, force, battle }) => !isTask(game, name) || (force && !has(forces, force)) || (battle && !has(all, battle)),
  );
  return stray && `It cannot carry on with the task "${stray.name}".`;
}
