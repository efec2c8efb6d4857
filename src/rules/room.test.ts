import { describe, expect, it } from 'vitest';
import { battlefieldSchema } from '../battlefield/terrain/format';
import { Game } from '../engine/game';
import { setupFrom } from '../kit/set-up/setups';
import { listingOf, RULE_SETS } from './registry';

function table(cols, depths, floors = []) {
  const zones = ['S', 'N'].map((edge, at) => ({ edge, depth: depths[at] }));
  const heading = { format: 'parapet-battlefield', version: 1, id: 'lane', name: 'Lane' };
  return battlefieldSchema.parse({ ...heading, size: [cols, 12, 1], zones, floors });
}

const pitsIn = (rows) =>
  rows.flatMap((row) => Array.from({ length: 12 }, (_, col) => ({ at: [col + 1, row, 1], kind: 'pitfall' })));

describe.each(RULE_SETS.map(({ id }) => id))('%s', (id) => {
  it.each([
    ['south', [1, 2]],
    ['north', [11, 12]],
  ])('refuses both sides a table with no ground in its %s zone', async (_, rows) => {
    const rules = await listingOf(id).load();
    const setup = setupFrom(rules, {});
    expect(rules.faultsOf({ ...setup, battlefield: table(12, [2, 2]) })).toEqual([]);
    expect(rules.faultsOf({ ...setup, battlefield: table(12, [2, 2], pitsIn(rows)) })).toEqual(
      Object.values(setup.players).map(({ force }) => `Lane has no room to deploy ${force.name}.`),
    );
  });
});

it('orders: on a narrow table, either the set-up is refused or every trooper is placed', async () => {
  const rules = await listingOf('orders').load();
  const refused = [];
  for (const size of ['quick', 'full'])
    for (const [cols, depth] of [1, 2, 3, 4].flatMap((cols) => [1, 2].map((depth) => [cols, depth])))
      for (const [at, { id: force }] of rules.catalogue.forces.entries()) {
        const picks = { size, secrets: at % 2 ? 'open' : 'hidden', players: { a: { force } } };
        const setup = { ...setupFrom(rules, picks), battlefield: table(cols, [depth, depth]) };
        if (rules.faultsOf(setup).length > 0) {
          refused.push(cols * depth);
          continue;
        }
        const game = Game.begin(rules, setup, cols + at);
        while (['set-up', 'deployment'].includes(game.state.phase))
          expect(game.give({ answer: game.decision.choice.suggested })).toBeUndefined();
        const troopers = Object.values(game.state.models).filter(({ kind }) => kind === 'trooper');
        const left = troopers.filter(({ status }) => !['on-table', 'hidden', 'airborne'].includes(status));
        expect(left, `${size} ${force} in ${cols} by ${depth}`).toEqual([]);
      }
  // In cubes: one is too small for anybody, and eight will do for everybody.
  expect([refused.includes(1), refused.includes(8)]).toEqual([true, false]);
});
