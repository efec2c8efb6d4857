import { expect, it } from 'vitest';
import { RULE_SETS } from '../rules/registry';
import { needlessStops, stopsIn } from './testing/stops';

const loaded = await Promise.all(RULE_SETS.map(({ load }) => load()));

it.each(loaded)('$id: an enemy action stops the player once, unless the dice give it something to do', (rules) => {
  const actions = [1, 2].flatMap((seed) => stopsIn(rules, seed, 110));
  expect(actions.length).toBeGreaterThan(0);
  expect(needlessStops(rules, actions)).toEqual([]);
});
