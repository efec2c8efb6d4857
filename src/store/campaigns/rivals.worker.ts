import { expose } from 'comlink';
import { fightOut } from '../../bots/campaigns';
import type { Seed } from '../../dice/generator';
import type { History } from '../../engine/history';
import type { Setup } from '../../engine/rule-set';
import { listingOf } from '../../rules/registry';

async function fight(setup: Setup, seed: Seed, onRound: (round: number, last: number) => void): Promise<History> {
  const listing = listingOf(setup.rules);
  if (!listing) throw new Error(`There is no game "${setup.rules}".`);
  return fightOut(await listing.load(), await listing.strategy(), setup, seed, onRound);
}

export type Fight = typeof fight;

expose(fight);
