import { describe, expect, it } from 'vitest';
import { setupFrom } from '../kit/set-up/setups';
import { RULE_SETS } from './registry';

describe.each(RULE_SETS)('$id', async (listing) => {
  const rules = await listing.load();
  const setup = setupFrom(rules, {});

  it('refuses a size that it does not have', () => {
    expect(rules.faultsOf({ ...setup, size: 'epic' })).toEqual(['There is no size "epic".']);
  });

  it('refuses a mission that it does not have, once', () => {
    const [a, b] = Object.values(setup.players).map((player) => ({ ...player, mission: 'picnic' }));
    expect(rules.faultsOf({ ...setup, players: { a, b } })).toEqual(['There is no mission "picnic".']);
  });
});
