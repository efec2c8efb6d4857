import { expect, it } from 'vitest';
import { barrier, duel, floor, grenade, gun, ladder, ramp, scene, tank, trooper, wall } from '../testing';

const SHOT = ['ann', 'shoot', 'rig'];
const target = (rig = {}, ann = {}, options = {}) =>
  scene({ ...options, a: { ann: trooper([2, 1], ann), ...options.a }, b: { rig: tank([2, 4], rig), ...options.b } });
const driving = (cube, terrain, rig) => scene({ a: { rig: tank(cube, rig) }, terrain });
const SLOPE = [ramp([3, 3], 'N'), floor([3, 4, 2])];

it('vehicle-construct: always Alert, and never Healed', () => {
  expect(target().act('ann', 'blaze-away', [2, 4], '551 111').condition('rig')).toBe('alert');
  const game = scene({
    a: { rig: tank([2, 2], { size: 3, injuries: 1 }), doc: trooper([2, 2], { abilities: ['medic'] }) },
  });
  expect([game.verdict('rig', 'get-mean'), game.verdict('doc', 'heal')]).not.toContain('legal');
});

it('vehicle-injuries: potential 3 with AP 2 on an Armour 3 Vehicle (4) is 2 injuries, and it fights on', () => {
  const game = target({ armour: 3 }, { weapons: [{ ...gun(), ap: 2 }] }).act(...SHOT, '55511 111 3');
  expect(game.model('rig')).toMatchObject({ status: 'on-table', injuries: 2 });
  expect(game.act('ann', 'end').reply('end-turn').pools('rig', 'shoot', 'ann')).toEqual([5, 3]);
});

it('vehicle-injuries: Vulnerable does not kill it', () => {
  expect(
    target({ abilities: ['vulnerable'] })
      .act(...SHOT, '51111 111 8')
      .model('rig').status,
  ).toBe('on-table');
});

it('vehicle-destroyed: at its total, in one hit or several, with no further roll', () => {
  expect(
    target()
      .act(...SHOT, '55551 111')
      .condition('rig'),
  ).toBe('wreck');
  expect(
    target({ injuries: 2 })
      .act(...SHOT, '55111 111')
      .condition('rig'),
  ).toBe('wreck');
  expect(
    target({ injuries: 2 })
      .act(...SHOT, '51111 111 8')
      .condition('rig'),
  ).toBe('injured alert');
});

it('vehicle-ramp: it Sprints from the foot by the ramp to the head, and back, but takes no side', () => {
  const game = driving([3, 2], SLOPE).act('rig', 'sprint', [3, 4, 2]);
  expect(game.latest.filter(({ path }) => path).map(({ cube }) => Object.values(cube))).toEqual([
    [3, 3, 1],
    [3, 4, 2],
  ]);
  expect(game.nextRound().act('rig', 'sprint', [3, 2]).cube('rig')).toEqual([3, 2]);
  for (const side of [
    [2, 3],
    [2, 2],
  ])
    expect(driving(side, SLOPE).verdict('rig', 'move', [3, 3])).toMatch(/top or bottom/);
  expect(driving([3, 3], SLOPE).verdict('rig', 'move', [4, 3])).toMatch(/top or bottom/);
});

it('vehicle-no-climb: no wall, ladder or drop, even with a Jump Pack', () => {
  const terrain = [wall([3, 3], 'N'), ladder([3, 3], 'N'), floor([3, 4, 2]), wall([3, 3], 'E')];
  const game = driving([3, 3], terrain, { abilities: ['jump-pack'] });
  expect(game.verdict('rig', 'climb', [3, 4, 2])).toMatch(/only by a ramp/);
  expect(game.verdict('rig', 'move', [4, 3])).toMatch(/wall/);
  expect(driving([3, 4, 2], terrain).verdict('rig', 'move', [3, 5])).toMatch(/only by a ramp/);
});

it('edge-barriers: a Vehicle crosses none, and a diagonal needs both ways round open', () => {
  for (const kind of ['low-wall', 'door', 'window']) {
    const game = driving([3, 3], [barrier(kind, [3, 3], 'N')], { size: 1 });
    expect(
      [
        [3, 4],
        [4, 4],
        [4, 2],
      ].map((cube) => game.verdict('rig', 'move', cube) === 'legal'),
    ).toEqual([false, false, true]);
  }
});

it('faces the way of its last step, unless its owner turns it as it ends', () => {
  const game = driving([3, 3]).act('rig', 'move', [4, 2]);
  expect(game.model('rig').facing).toBe(135);
  expect(game.act('rig', 'face', [3, 2]).model('rig').facing).toBe(270);
  expect(game.actors).not.toContain('rig');
});

it('vehicle-blast-immune: it rolls nothing and takes nothing, thrown at or shot', () => {
  const thrown = target({}, { weapons: [grenade('massive-frag', 'flame')] }).act('ann', 'throw-grenade', [2, 4], '555');
  const shot = target({}, { weapons: [gun('frag')] }).act(...SHOT, '55555 111');
  for (const game of [thrown, shot]) expect([game.condition('rig'), game.cube('rig')]).toEqual(['alert', [2, 4]]);
});

it('vehicle-not-displaced: Knockback damages it and leaves it where it is', () => {
  const game = target({}, { weapons: [gun('knockback')] }).act(...SHOT, '55111 111 8');
  expect([game.model('rig').injuries, game.cube('rig')]).toEqual([2, [2, 4]]);
});

it('vehicle-wreck-cover: a wreck gives cover, blocks sight and is no target', () => {
  const b = { bob: trooper([2, 6]), cal: trooper([2, 4], { spot: [1.4, -1] }) };
  const options = { a: { pal: trooper([3, 1]), sal: trooper([2, 2], { spot: [0, 1] }) }, b };
  const game = target({ size: 3 }, { cube: [1, 1] }, options);
  expect(game.pools('pal', 'shoot', 'cal')).toEqual([5, 3]);
  game.act('ann', 'shoot', 'rig', '55551 111').act('ann', 'end');
  expect(game.pools('pal', 'shoot', 'cal')).toEqual([3, 4]);
  expect(game.verdict('sal', 'shoot', 'bob')).toBe('Not in sight.');
  expect(game.verdict('sal', 'shoot', 'rig')).toMatch(/No enemy is there/);
});

it('wreck-blocks-vehicles: others enter freely, and it uses no capacity', () => {
  const a = { hulk: tank([3, 3], { status: 'wreck' }), rig: tank([3, 2]) };
  const game = duel({ cube: [2, 3], size: 4 }, {}, { a });
  expect(game.verdict('rig', 'move', [3, 3])).toMatch(/wreck/);
  expect(game.act('ann', 'move', [3, 3]).cube('ann')).toEqual([3, 3]);
});
