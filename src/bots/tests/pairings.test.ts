import { expect, it } from 'vitest';
import { RULE_SETS } from '../../rules/registry';
import { botDiceFor, firstSeatOf, setupFor } from '../pairings';

it('gives the first bot each battlefield from each seat', async () => {
  const gangs = await RULE_SETS.find(({ id }) => id === 'gangs').load();
  const counts = {};
  for (let seed = 1; seed <= 100; seed++) {
    const { battlefield } = setupFor(gangs, seed, botDiceFor(seed), { size: 'quick' });
    const key = `${firstSeatOf(seed)} ${battlefield.id}`;
    counts[key] = (counts[key] ?? 0) + 1;
  }
  // Two seats and two battlefields: 25 games of each are expected.
  expect(Object.values(counts).filter((count) => count >= 15)).toHaveLength(4);
});
