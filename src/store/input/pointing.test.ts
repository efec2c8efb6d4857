import { expect, it } from 'vitest';
import { floorCentre } from '../../battlefield/geometry/grid';
import { Game } from '../../engine/game';
import { setupFrom } from '../../kit/set-up/setups';
import { cubes } from '../../rules/cubes';
import * as inCubes from '../../rules/cubes/testing';
import * as inGangs from '../../rules/gangs/testing';
import { Pointer } from './pointing';

/** What the hover says over a model, or over a cube's floor. */
function hint({ rules, match }, actor, over, armed = undefined) {
  const pieces = rules.pieces(match);
  const cube = Array.isArray(over) && inCubes.cubeOf(over);
  const pointed = cube ? { floor: { cube, at: floorCentre(cube) } } : { piece: pieces.find(({ id }) => id === over) };
  return new Pointer(match.decision, pieces, { actor, armed: armed && { actor, offer: armed } }).resultOf(pointed)
    .refusal;
}

it('an unloaded weapon says so, however far off the enemy is', () => {
  const state = { models: { ann: { weapons: { gun: { reloadCounter: true } } } } };
  const game = inCubes.duel({ weapons: [inCubes.gun('long-reload')] }, {}, { state });
  expect(hint(game, 'ann', 'bob')).toBe('It must be reloaded first.');
  const weapons = [inCubes.gun('long-reload'), inCubes.grenade('frag')];
  expect(hint(inCubes.duel({ weapons }, { cube: [2, 6] }, { state }), 'ann', 'bob')).toBe('It must be reloaded first.');
});

it('a tank at a ladder is told that it needs a ramp', () => {
  const terrain = [inCubes.floor([4, 2, 2]), inCubes.ladder([4, 1], 'N')];
  const game = inCubes.duel({}, {}, { a: { rig: inCubes.tank([4, 1]) }, terrain });
  expect(hint(game, 'rig', [4, 2, 2])).toBe('A Vehicle changes level only by a ramp.');
});

it('a far cube is measured against the longest move that is open', () => {
  expect(hint(inCubes.duel(), 'ann', [6, 5])).toBe('That is more than a Sprint away.');
  expect(hint(inCubes.duel(), 'ann', [4, 1], 'move')).toBe('That is more than a Move away.');
});

it('a spot outside the deployment zone says so', () => {
  const { match } = Game.begin(cubes, setupFrom(cubes, { deployment: 'by-hand' }), 1);
  match.answer({ offer: '0' });
  expect(hint({ rules: cubes, match }, match.decision.actors[0], [4, 4])).toMatch(/along your edge/);
});

it('a fighter in a brawl is told that it is not Engaged with another', () => {
  const game = inGangs.brawl({}, {}, { b: { cat: { at: [20, 20] } } });
  expect(hint(game, 'ann', 'cat')).toBe('It is not Engaged with that fighter.');
});
