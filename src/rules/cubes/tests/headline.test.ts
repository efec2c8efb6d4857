import { expect, it } from 'vitest';
import { brawl, duel } from '../testing';

it('shoot: leads with the chance of any damage', () => {
  expect(duel({}, { survive: 5, armour: 1 }).preview('ann', 'shoot', 'bob').headline).toEqual({
    label: 'Injured or killed',
    chance: expect.closeTo(0.223024 + 0.356711, 5),
  });
});

it('fight: marks the attacker’s harm as its risk', () => {
  const { headline, chances } = brawl().preview('ann', 'fight', 'bob');
  expect(headline.chance).toBeCloseTo(0.370529, 6);
  expect(chances.filter(({ tone }) => tone === 'bad').map(({ label }) => label)).toEqual([
    'Attacker hurt',
    'Attacker killed',
  ]);
});
