// Long series of self-play in every rule set.
import { describe, expect, it } from 'vitest';
import { RULE_SETS } from '../rules/registry';
import { computerBot } from './computer';
import { randomBot } from './random';
import { playSeries } from './self-play';

describe.each(RULE_SETS)('$id', (listing) => {
  it('finishes 200 random games, in which nine in ten of its rules fire', async () => {
    const rules = await listing.load();
    const tally = playSeries(rules, { games: 200, seed: 1, bots: [randomBot, randomBot] });
    const fired = rules.rulebook.length - tally.rulesNeverFired.length;
    console.log(`${listing.name}: ${fired} of ${rules.rulebook.length} rules fired.`);
    expect(tally).toMatchObject({ finished: 200, failures: [] });
    expect(fired / rules.rulebook.length).toBeGreaterThanOrEqual(0.9);
  });

  // Over so few games this only catches a broken strategy. The figures in the manual take far longer.
  it('is mostly won by the computer against random play, on generated tables', async () => {
    const rules = await listing.load();
    const bots = [computerBot(rules, await listing.strategy(), 'normal'), randomBot] as const;
    const { failures, wins } = playSeries(rules, { games: 10, seed: 1, size: 'quick', isGenerated: true, bots });
    expect(failures).toEqual([]);
    expect(wins[0]).toBeGreaterThanOrEqual(7);
  });
});
