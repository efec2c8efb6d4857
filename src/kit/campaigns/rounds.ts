// Drawing each round's battles, and ending a season.
import type { SideId } from '../../engine/sides';
import type { CampaignFile, Fixture } from './format';
import type { CampaignRules } from './rules';
import { isFinal, ranked, roundOfSeason } from './standings';
import { atRandom, note, type Steps, turnOf } from './steps';

/** A round robin: everybody meets once before any two meet again. Of an odd number, each sits out in turn. */
export function pairingsOf(ids: readonly string[], round: number): Record<SideId, string>[] {
  const [fixed, ...turning] = ids.length % 2 === 0 ? ids : [...ids, undefined];
  const shift = (round - 1) % turning.length;
  const circle = [fixed, ...turning.slice(shift), ...turning.slice(0, shift)];
  // An odd number of rounds makes a lap, so sides also change from one meeting to the next.
  return circle.slice(0, circle.length / 2).flatMap((one, index) => {
    const other = circle.at(-1 - index);
    if (!one || !other) return [];
    return round % 2 === 1 ? { a: one, b: other } : { a: other, b: one };
  });
}

export function titleOf(campaign: CampaignFile, { forces }: Pick<Fixture, 'forces'>): string {
  return `${turnOf(campaign, forces.a).force.name} v ${turnOf(campaign, forces.b).force.name}`;
}

export function addFixture(campaign: CampaignFile, drawn: Omit<Fixture, 'id' | 'round'>): void {
  campaign.fixturesMade++;
  campaign.fixtures.push({ id: `battle-${campaign.fixturesMade}`, round: campaign.round, ...drawn });
}

export function* arrange(
  game: CampaignRules,
  campaign: CampaignFile,
  wanted: Pick<Fixture, 'forces'> & Partial<Pick<Fixture, 'scenario' | 'battlefield'>>,
): Steps {
  const drawn = yield* game.draw(campaign, wanted.forces, wanted.scenario);
  const battlefield = wanted.battlefield ?? (yield* atRandom(game.rules.catalogue.battlefields)).id;
  addFixture(campaign, { ...drawn, battlefield });
}

export function* startRound(game: CampaignRules, campaign: CampaignFile): Steps {
  for (const force of campaign.forces) force.ratings[campaign.round] = game.ratingOf({ campaign, force });
  const isLast = roundOfSeason(campaign) >= campaign.rounds + (game.final ? 1 : 0);
  if (isLast) {
    campaign.season.isOver = true;
    const leaders = ranked(game, campaign).flatMap(({ force, place }) => (place === 1 ? force.name : []));
    return note({ campaign }, 'season-ends', `It is over. First place: ${leaders.join(' and ')}.`);
  }
  campaign.round++;
  note({ campaign }, 'round-starts', game.stageOf(campaign).stage);
  const finalists = ranked(game, campaign).slice(0, 2);
  const ids = (isFinal(campaign) ? finalists.map(({ force }) => force) : campaign.forces).map(({ id }) => id);
  for (const forces of pairingsOf(ids, isFinal(campaign) ? 1 : campaign.round))
    yield* arrange(game, campaign, { forces });
  if (!isFinal(campaign)) return;
  for (const force of ids)
    campaign.tasks.push(...[...(game.final?.before ?? []), 'computer-spends'].map((name) => ({ name, force })));
}
