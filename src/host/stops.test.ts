import { expect, it } from 'vitest';
import { RULE_SETS } from '../rules/registry';
import { needlessStops, stopsIn } from './testing/stops';

const loaded = await Promise.all(RULE_SETS.map(({ load }) => load()));

it.each(loaded)('$id: an enemy action stops the player once, unless the dice give it something to do', (rules) => {
  const actions = [];
  // Some games have no close combat, and so no question out of turn.
  for (let seed = 1; seed <= 2 || (actions.length === 0 && seed <= 10); seed++)
    actions.push(...stopsIn(rules, seed, 110));
  expect(actions.length).toBeGreaterThan(0);
  expect(needlessStops(rules, actions)).toEqual([]);
});
