// The fullest strip that we can stage in each game, and the clicks that open it.
import { cubeAt } from '../src/battlefield/geometry/grid';
import { pressAction } from './action-bar';
import * as cubes from './cubes/positions';
import { expect, openPosition } from './fixtures';
import * as gangs from './gangs/positions';
import * as orders from './orders/positions';
import * as warbands from './warbands/positions';

const enemiesIn = (models) => Object.values(models).filter(({ side }) => side === 'b');

/** A mortar shell into five enemies who hold a Duck, with a friend beside them. */
async function shelling(player) {
  const enemies = enemiesIn(cubes.position().state.models).slice(-5);
  const crowd = enemies.map(({ id }, nth) => {
    const { cube, at } = cubes.standing(4, 6 + Math.floor(nth / 3));
    return [id, { cube, at: { ...at, x: at.x + (nth % 3) - 1 } }];
  });
  const models = {
    ...Object.fromEntries(crowd),
    [cubes.MORTAR]: cubes.standing(6, 1),
    'a3-loader': { ...cubes.standing(6, 1), at: { x: 15.5, y: 1.5, z: 0 } },
    a1: cubes.standing(4, 5),
  };
  await openPosition(
    player,
    cubes.position({ models, sides: { a: { hand: ['dash', 'steady'] }, b: { hand: ['duck'] } } }),
  );
  await player.select(cubes.MORTAR);
  await pressAction(player, 'Indirect');
  await player.clickCube(cubeAt(4, 6, 1));
}

/** A flame over five enemies and a friend. */
async function burning(player) {
  const { spot } = gangs;
  const { fighters } = gangs.position({}).state;
  const friend = Object.values(fighters).find(({ id, side }) => side === 'a' && id !== 'a-bellows');
  const spots = [spot(12, 2), spot(13.3, 1.6), spot(14.4, 2.5), spot(15.3, 1.5), spot(15.9, 2.5)];
  const crowd = spots.map((at, nth) => [enemiesIn(fighters)[nth].id, at]);
  await openPosition(
    player,
    gangs.position({ ...Object.fromEntries(crowd), 'a-bellows': spot(8, 2), [friend.id]: spot(10, 2.4) }),
  );
  await player.select('a-bellows');
  await pressAction(player, 'Spray');
  await player.clickModel(crowd[0][0]);
}

/** A shot into seven reactions. */
async function crossfire(player) {
  const { spot } = orders;
  const spots = [spot(17, 8), spot(16, 8), spot(19, 8), spot(16.5, 9), spot(19, 9), spot(14.5, 10), spot(15.5, 10)];
  const line = spots.map((at, nth) => [`b${nth + 1}`, at]);
  await openPosition(player, orders.position({ a2: spot(16.5, 5.2), ...Object.fromEntries(line) }));
  await player.select('a2');
  await player.clickModel('b2');
  await expect(player.panel('Attack')).toContainText(/Seen by (?:[^,]+, ){6}/);
}

/** Ten models against eight, who strike back. */
async function melee(player) {
  const { idsOf, position, rank } = warbands;
  const game = position(['lantern-crown', 'barrow-court'], {
    ...warbands.LEVY,
    arbalester: [[5, 5]],
    'bone-guard': rank(14, 17, 8),
  });
  const { state } = await openPosition(player, game);
  await player.clickModel(idsOf(state, 'a')[3]);
  await player.clickModel(idsOf(state, 'b')[4]);
  await player.press(/^Charge.*Space$/, player.panel('Attack'));
  await player.look();
}

export const CROWDED_ATTACKS = { cubes: shelling, gangs: burning, orders: crossfire, warbands: melee };
