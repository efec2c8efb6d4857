import { countBy, range } from 'es-toolkit';
import { expect, it } from 'vitest';
import { RULE_SETS } from '../rules/registry';
import { needlessStops, stopsIn } from './testing/stops';

const loaded = await Promise.all(RULE_SETS.map(({ load }) => load()));

it.each(loaded)('$id: in whole games, no enemy action stops the player twice without need', (rules) => {
  const actions = range(1, 21).flatMap((seed) => stopsIn(rules, seed, Number.POSITIVE_INFINITY));
  console.log(
    rules.id,
    countBy(actions, (topics) => topics.join(', ')),
  );
  expect(needlessStops(rules, actions)).toEqual([]);
});
