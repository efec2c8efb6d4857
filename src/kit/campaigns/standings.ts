// Who has fought whom, and who leads.
import { SIDES, type SideId } from '../../engine/sides';
import type { Battle, CampaignFile, Contender, Fixture } from './format';
import type { CampaignRules } from './rules';
import type { Turn } from './steps';

export function sideOf({ forces }: Pick<Fixture, 'forces'>, force: string): SideId | undefined {
  return SIDES.find((side) => forces[side] === force);
}

export function battlesOf({ campaign, force }: Turn): Battle[] {
  return campaign.battles.filter((battle) => sideOf(battle, force.id));
}

export function recordOf(
  battles: readonly Battle[],
  force: string,
): Record<'played' | 'won' | 'drawn' | 'lost', number> {
  const won = battles.filter((battle) => battle.report.winner === sideOf(battle, force)).length;
  const drawn = battles.filter(({ report }) => report.winner === null).length;
  return { played: battles.length, won, drawn, lost: battles.length - won - drawn };
}

/** From 1. The final is one more than the season's rounds. */
export function roundOfSeason({ round, season }: CampaignFile): number {
  return round - season.firstRound + 1;
}

export function isFinal(campaign: CampaignFile): boolean {
  return roundOfSeason(campaign) > campaign.rounds;
}

function compared(first: readonly number[], second: readonly number[]): number {
  return first.map((value, index) => (second[index] ?? 0) - value).find((difference) => difference !== 0) ?? 0;
}

/** Best first. Forces that are level share a place, and keep the order in which they entered. */
export function ranked<Roster>(
  { meritOf }: Pick<CampaignRules<Roster>, 'meritOf'>,
  campaign: CampaignFile<Roster>,
): { force: Contender<Roster>; place: number }[] {
  const merits = campaign.forces.map((force) => ({ force, merit: meritOf({ campaign, force }) }));
  return merits
    .map(({ force, merit }) => ({ force, place: 1 + merits.filter((each) => compared(each.merit, merit) < 0).length }))
    .sort((a, b) => a.place - b.place);
}
