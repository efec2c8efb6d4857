// Takes one measure and prints it as JSON. Each runs in a process of its own, as a rule set does in a player's tab.
import { type Listing, RULE_SETS } from '../../src/rules/registry';
import type { Figures, Measure } from './targets';

async function hovers(listing: Listing): Promise<Figures> {
  const [{ usualGame }, { measureHovers }, rules] = await Promise.all([
    import('./boards'),
    import('./hovers'),
    listing.load(),
  ]);
  return { ...measureHovers((seed) => usualGame(rules, seed), 100) };
}

async function limit(listing: Listing): Promise<Figures> {
  const [{ limitGame }, { measureHovers }, rules] = await Promise.all([
    import('./boards'),
    import('./hovers'),
    listing.load(),
  ]);
  const figures = measureHovers((seed) => limitGame(rules, seed), 40);
  return {
    limitPreviewP95Ms: figures.previewP95Ms,
    limitLonePreviewP95Ms: figures.lonePreviewP95Ms,
    limitReachP95Ms: figures.reachP95Ms,
    limitRouteExposureP95Ms: figures.routeExposureP95Ms,
  };
}

const MEASURES: Record<Exclude<Measure, 'page'>, (listing: Listing) => Promise<Figures>> = {
  sight: async () => ({ ...(await import('./sight')).measureSight() }),
  odds: async () => (await import('./odds')).measureOdds(),
  hovers,
  limit,
  random: async (listing) => (await import('./play')).measureRandomPlay(await listing.load()),
  computer: async (listing) => (await import('./play')).measureComputer(listing),
  live: async (listing) => (await import('./live')).measureLive(await listing.load()),
  long: async (listing) => ({ ...(await (await import('./long-game')).measureLongGame(await listing.load())) }),
};

const [measure, rulesId] = process.argv.slice(2) as [keyof typeof MEASURES, string];
const listing = RULE_SETS.find(({ id }) => id === rulesId);
if (!listing) throw new Error(`There is no rule set "${rulesId}".`);
console.log(JSON.stringify(await MEASURES[measure](listing)));
