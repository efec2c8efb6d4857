import { range } from 'es-toolkit';
import { expect, it } from 'vitest';
import { certain, chanceThat } from '../../../dice/odds';
import { oddsAfterHits } from '../odds/harm';
import { facingOff, position } from '../testing';

it('each attack on one victim has its own odds, whatever was asked before', () => {
  const [setup, state] = position(facingOff({ arm: 1 }));
  const oneHit = certain([certain({ ordinary: 1, critical: 0 })]);
  const chanceDown = (damage, cover) => {
    const odds = oddsAfterHits(
      { setup, state },
      'ann',
      [{ by: 'bob', harm: { damage, ammo: ['normal'] }, cover }],
      oneHit,
    );
    return chanceThat(odds, ({ wounds }) => wounds === 0);
  };
  // More kinds of attack than are remembered, and then back through them.
  for (const damage of [...range(1, 25), ...range(24, 0, -1)])
    for (const cover of [false, true]) {
      const failingFaces = Math.min(20, Math.max(0, damage - (cover ? 4 : 1)));
      expect(chanceDown(damage, cover)).toBeCloseTo(failingFaces / 20, 12);
    }
});
