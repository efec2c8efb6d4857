import { expect, it } from 'vitest';
import { SeededDice } from '../../dice/generator';
import { RULE_SETS } from '../../rules/registry';
import { firstSeatOf, setupFor } from '../pairings';
import { intervalOf } from '../tally';

const [cubes, warbands] = await Promise.all(
  ['cubes', 'warbands'].map((id) => RULE_SETS.find((each) => each.id === id).load()),
);
const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);

// (w + 1.9208 ± 1.96 √(w (n - w) / n + 0.9604)) / (n + 3.8416), by hand.
it.each([
  [50, 100, 0.4038, 0.5962],
  [90, 100, 0.8256, 0.9448],
  [0, 10, 0, 0.2775],
])('%i wins of %i lie between %f and %f', (wins, games, low, high) => {
  expect(intervalOf(wins, games)).toEqual([expect.closeTo(low, 3), expect.closeTo(high, 3)]);
});

it.each([
  [cubes, 120],
  [warbands, 180],
])('a whole round gives every force 30 games from each seat, and none against itself', (rules, games) => {
  const seated = seeds(games).map((seed) => setupFor(rules, seed, new SeededDice(seed), { size: 'quick' }).players);
  const counts = rules.catalogue.forces.flatMap((force) =>
    ['a', 'b'].map((side) => seated.filter((players) => players[side].force.id === force.id).length),
  );
  expect(new Set(counts)).toEqual(new Set([30]));
  expect(seated.filter(({ a, b }) => a.force.id === b.force.id)).toEqual([]);
});

it('a player’s own force stays with the first bot, and meets every shipped one', () => {
  const own = { ...cubes.catalogue.forces[0], name: 'Mine' };
  const met = seeds(8).map((seed) => {
    const { players } = setupFor(cubes, seed, new SeededDice(seed), { size: 'quick', forces: [own] });
    expect(players[firstSeatOf(seed)].force).toBe(own);
    return players[firstSeatOf(seed + 1)].force;
  });
  expect(new Set(met)).toEqual(new Set(cubes.catalogue.forces));
});
