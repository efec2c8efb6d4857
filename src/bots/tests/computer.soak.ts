// The computer against random play, in every rule set.
import { describe, expect, it } from 'vitest';
import { RULE_SETS } from '../../rules/registry';
import { computerBot } from '../computer';
import { randomBot } from '../random';
import { playSeries } from '../self-play';

describe.each(RULE_SETS)('$id', (listing) => {
  // Over so few games this only catches a broken strategy. The figures in the manual take far longer.
  it('is mostly won by the computer against random play, on generated tables', async () => {
    const rules = await listing.load();
    const bots = [computerBot(rules, await listing.strategy(), 'normal'), randomBot] as const;
    const { failures, wins } = playSeries(rules, { games: 10, seed: 1, size: 'quick', isGenerated: true, bots });
    expect(failures).toEqual([]);
    expect(wins[0]).toBeGreaterThanOrEqual(7);
  });
});
