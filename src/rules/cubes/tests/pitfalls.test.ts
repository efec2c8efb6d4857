import { expect, it } from 'vitest';
import { duel, floor, gun, scene, trooper } from '../testing';

const pit = ([col, row]) => ['floors', { at: [col, row, 1], kind: 'pitfall' }];
const BESIDE = { terrain: [pit([2, 2])] };

it('move: nobody steps, sprints or drops into a pitfall, but the way round is open', () => {
  const game = duel({}, {}, BESIDE);
  for (const gait of ['move', 'sprint']) expect(game.verdict('ann', gait, [2, 2])).toMatch(/pitfall/);
  const ways = game.match.decision.rows({ actor: 'ann', offer: 'sprint', cube: { col: 2, row: 3, level: 1 } })[0];
  expect(ways.options.map(({ label }) => label).sort()).toEqual(['A2', 'C2']);
  const above = duel({ cube: [2, 1, 2] }, {}, { terrain: [pit([2, 2]), floor([2, 1, 2])] });
  expect(above.verdict('ann', 'move', [2, 2])).toMatch(/pitfall/);
});

it('jump-pack: leaps a pitfall as it does any gap', () => {
  const game = duel({ abilities: ['jump-pack'] }, {}, BESIDE);
  expect(game.verdict('ann', 'move', [2, 2])).toMatch(/pitfall/);
  expect(game.act('ann', 'move', [2, 3]).cube('ann')).toEqual([2, 3]);
});

it.each([
  ['from the ground', [2, 4], [], '11111 111'],
  ['from a roof', [2, 4, 2], [floor([2, 4, 2]), floor([2, 1, 2])], '11111 111'],
])('knockback: a model thrown at a pitfall %s stops at the brink', (_, cube, roofs, faces) => {
  const a = { ann: trooper([2, 1, cube[2]], { weapons: [gun('knockback')] }) };
  const game = scene({ a, b: { bob: trooper(cube) }, terrain: [pit([2, 5]), ...roofs] });
  expect(game.act('ann', 'shoot', 'bob', faces).cube('bob')).toEqual(cube);
});
