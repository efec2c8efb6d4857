import { range } from 'es-toolkit';
import { describe, expect, it } from 'vitest';
import { readCampaign } from '../../files/campaigns/read';
import { writeCampaign } from '../../files/campaigns/write';
import { madeUpReport } from '../../kit/testing/made-up-reports';
import { RULE_SETS } from '../../rules/registry';
import { computerCampaign, computerFighter, playCampaign, resultsOf } from '../campaigns';

const TWO_HOURS = 7_200_000;

describe.each(RULE_SETS.filter(({ id }) => id === 'gangs' || id === 'cubes'))(
  '$id',
  { timeout: TWO_HOURS },
  (listing) => {
    it('a campaign of 200 battles opens whole, from a file of under 5 MB', async () => {
      const first = computerCampaign(await listing.campaigns(), { forces: 8, battles: 200, seed: 2 });
      for (const { campaign, failures } of [...playCampaign(first, 200, madeUpReport)].slice(-1)) {
        const text = writeCampaign(campaign.file);
        const started = performance.now();
        const opened = (await readCampaign(JSON.parse(text))).campaign;
        console.log(`${listing.name}: ${text.length} bytes open in ${Math.round(performance.now() - started)} ms.`);
        expect([failures, opened.battles.length, opened.overview()]).toEqual([[], 200, campaign.overview()]);
        expect(text.length).toBeLessThan(5_000_000);
      }
    });

    it('ten campaigns of 24 battles finish, most forces grow, and an early loser can still win', async () => {
      const [campaigns, fight] = [await listing.campaigns(), computerFighter(await listing.strategy())];
      const runs = range(1, 11).flatMap((seed) =>
        [...playCampaign(computerCampaign(campaigns, { forces: 4, battles: 24, seed }), 24, fight)].slice(-1),
      );
      const results = runs.map(resultsOf);
      const forces = results.flatMap((each) => each.forces);
      const ratings = forces.map(({ rating }) => rating).sort((a, b) => a - b);
      const grown = forces.filter(({ rating, startingRating }) => rating > startingRating).length;
      // Those that lost their first two battles, and whether each won another.
      const comebacks = runs.flatMap(({ campaign }) =>
        campaign.file.forces.flatMap((force) => {
          const own = campaign.battles.filter((battle) => Object.values(battle.forces).includes(force.id));
          const winners = own.map(({ forces, report }) => report.winner && forces[report.winner]);
          return winners.slice(0, 2).every((each) => each && each !== force.id) ? winners.includes(force.id) : [];
        }),
      );
      const recovered = comebacks.filter(Boolean).length;
      console.log(
        `${listing.name}: ratings ${ratings[0]} to ${ratings.at(-1)}, median ${ratings[20]}. ${grown} of 40 grew. ${recovered} of ${comebacks.length} early losers won later.`,
      );
      expect(results.map(({ battles, failures }) => [battles, failures])).toEqual(Array(10).fill([24, []]));
      expect(grown).toBeGreaterThan(20);
      expect(recovered).toBeGreaterThan(comebacks.length / 2);
    });
  },
);
