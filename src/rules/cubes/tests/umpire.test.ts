import { expect, it } from 'vitest';
import { floorCentre } from '../../../battlefield/geometry/grid';
import { umpireFact } from '../../../engine/umpire';
import { cubes } from '..';
import { brawl, crew, cubeOf, duel, floor, grenade, ramp, tank, trooper, wall } from '../testing';

/** Makes a ruling, or returns why it is refused. */
function rule(game, ruling) {
  const fact = umpireFact(cubes, game.match, ruling);
  if (typeof fact === 'string') return fact;
  game.match.overrule(fact);
  return game;
}

const set = (game, subject, dial, value) => rule(game, { subject, dial, value });
const put = (game, model, cube) => rule(game, { model, at: floorCentre(cubeOf(cube)), facing: 0 });
const withCrew = (more) => duel({}, {}, { a: { team: crew([4, 1], more) } });

it('the umpire’s dice go on that side’s tests alone, until they are set back', () => {
  const game = set(set(duel(), undefined, 'dice-a', '-3'), undefined, 'dice-b', '1');
  expect(game.pools('ann', 'shoot', 'bob')).toEqual([3 + 2 - 3, 3 + 1]);
  game.act('ann', 'shoot', 'bob', '11 1111');
  expect(game.latest.find(({ roll }) => roll).modifiers).toContainEqual({ rule: 'umpire', value: -3 });

  const melee = set(brawl(), undefined, 'dice-a', '2');
  expect(melee.pools('ann', 'fight', 'bob')).toEqual([5, 3]);
  expect(set(melee, undefined, 'dice-a', '0').pools('ann', 'fight', 'bob')).toEqual([3, 3]);
});

it('removing a model scores it and drops its item, and bringing it back takes the VP away', () => {
  const game = set(duel({}, { item: 'ammo', injuries: 1 }), 'bob', 'fate', 'dead');
  expect([game.scores, game.state.items]).toEqual([[1, 0], [{ cube: cubeOf([2, 4]), kind: 'ammo', faceUp: true }]]);
  set(game, 'bob', 'fate', 'on-table');
  expect([game.scores, game.condition('bob'), game.cube('bob')]).toEqual([[0, 0], 'alert', [2, 4]]);
});

it('a score that the umpire has already lowered never falls below zero', () => {
  const game = set(set(duel(), 'bob', 'fate', 'dead'), undefined, 'score-a', '0');
  expect(set(game, 'bob', 'fate', 'on-table').scores).toEqual([0, 0]);
  expect(set(game, 'bob', 'fate', 'dead').scores).toEqual([1, 0]);
});

it('command passes from a removed Leader, and returns with it', () => {
  const game = set(duel({ command: [1, 2] }), 'chief-a', 'fate', 'dead');
  expect([game.state.sides.a.commander, game.actors]).toEqual(['ann', ['ann']]);
  expect(set(game, 'chief-a', 'fate', 'on-table').state.sides.a.commander).toBe('chief-a');
});

it('nobody is removed during an activation, nor a side’s last model', () => {
  expect(set(duel().act('ann', 'aim'), 'bob', 'fate', 'dead')).toMatch(/Finish or undo/);
  expect(set(duel({}, {}, { alone: true }), 'bob', 'fate', 'dead')).toMatch(/last model/);
});

it('a removed gunner leaves the weapon to his loader, and returns to load for him', () => {
  const game = set(withCrew(), 'team', 'fate', 'dead');
  expect([game.model('team-loader').crew.role, game.scores]).toEqual(['gunner', [0, 0]]);
  set(game, 'team-loader', 'loader', 'on-table');
  expect(game.model('team')).toMatchObject({ name: 'team loader', crew: { role: 'loader' }, cube: cubeOf([4, 1]) });
  expect(game.actors).toEqual(['ann', 'team-loader', 'chief-a']);
});

it('a wreck comes back mended, as near as there is room', () => {
  const game = duel({}, {}, { a: { rig: tank([4, 4], { injuries: 3, faults: ['engines'] }) } });
  put(set(game, 'rig', 'fate', 'wreck'), 'ann', [4, 4]);
  expect(set(game, 'rig', 'fate', 'on-table').model('rig')).toMatchObject({ injuries: 0, faults: [] });
  const [col, row] = game.cube('rig');
  expect(Math.max(Math.abs(col - 4), Math.abs(row - 4))).toBe(1);
});

it('a gunner is moved with his loader, and a loader by himself', () => {
  const game = put(withCrew(), 'team', [5, 5]);
  expect(game.cube('team-loader')).toEqual([5, 5]);
  set(put(game, 'team-loader', [6, 6]), 'team-loader', 'acted', 'yes');
  expect([game.cube('team'), game.model('team').activated]).toEqual([[5, 5], false]);
  expect(put(game, 'team-loader', [5, 5]).model('team').activated).toBe(true);
});

it('being engaged or Pinned by the umpire ends Overwatch, which then cannot be set', () => {
  const watching = () => duel({}, { overwatch: true });
  for (const game of [put(watching(), 'ann', [2, 4]), set(watching(), 'bob', 'aggression', 'pinned')]) {
    expect(game.model('bob').overwatch).toBe(false);
    expect(set(game, 'bob', 'overwatch', 'yes')).toMatch(/cannot keep watch/);
  }
});

it('a move to a full cube or to thin air is refused by the model’s name', () => {
  const game = duel({}, {}, { a: { rig: tank([4, 4]), a9: trooper([1, 1], { name: 'Scout' }) } });
  expect(put(game, 'a9', [4, 4])).toMatch(/overfills its cube/);
  expect(put(game, 'a9', [4, 6, 2])).toMatch(/: Scout stands on no floor/);
});

it('a thrown grenade can be given back, and a Vehicle’s faults set', () => {
  const game = duel({ weapons: [grenade('smoke')] }, {}, { a: { rig: tank([4, 1]) } });
  game.act('ann', 'throw-grenade', [1, 2], '555').act('ann', 'end');
  set(set(game, 'ann', 'weapon-bomb', 'yes'), 'ann', 'acted', 'no');
  expect(game.verdict('ann', 'throw-grenade', [1, 3])).toBe('legal');
  expect(set(game, 'rig', 'fault-immobilised', 'yes').verdict('rig', 'move', [4, 2])).toBe('It is Immobilised.');
});

it('a model that is removed just after the enemy has finished is no longer asked to act', () => {
  const game = set(set(duel(), 'bob', 'acted', 'yes'), 'chief-b', 'acted', 'yes');
  expect(game.state.finishedFirst).toBe('b');
  expect(set(game, 'ann', 'fate', 'dead').actors).toEqual(['chief-a']);
  expect(set(game, 'bob', 'acted', 'no').state.finishedFirst).toBeNull();
});

it.each([
  ['a trooper', trooper, 1.2],
  ['a trooper', trooper, 1.5],
  ['a tank', tank, 1.2],
])('%s that is put high on a ramp stands there, clear of the wall under its head', (_, unit, inches) => {
  const terrain = [ramp([4, 3], 'W'), floor([3, 3, 2]), wall([4, 3], 'W')];
  const game = duel({}, {}, { a: { pal: unit([6, 1]) }, terrain });
  expect(rule(game, { model: 'pal', at: { x: 10.5 - inches, y: 7.5, z: 1.5 + inches }, facing: 0 })).toBe(game);
  expect(game.cube('pal')).toEqual([4, 3]);
  expect(game.model('pal').at.z).toBeGreaterThan(2);
});

it('neither model of a Fight can be moved away while the defender chooses, but the dice can be changed', () => {
  const game = brawl().act('ann', 'fight', 'bob');
  expect(game.asks).toBe('b stance');
  for (const model of ['ann', 'bob']) expect(put(game, model, [5, 5])).toMatch(/Answer it or undo first/);
  expect(set(game, undefined, 'dice-a', '1')).toBe(game);
  expect(put(game.reply('fight', '1111 111'), 'bob', [5, 5])).toBe(game);
});
