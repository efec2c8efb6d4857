// Prepared moments of the quick battle, opened as a link would be.
import { cubeAt, floorCentre } from '../../src/battlefield/geometry/grid';
import { applyPatch } from '../../src/engine/facts';
import { Game } from '../../src/engine/game';
import { setupFrom } from '../../src/kit/set-up/setups';
import { cubes } from '../../src/rules/cubes';
import { gameWhere } from '../seeds';

export const TANK = 'a2';
export const MORTAR = 'a3';
export const GUNNER = 'b4';

export function standing(col, row, level = 1) {
  return { cube: cubeAt(col, row, level), at: floorCentre(cubeAt(col, row, level)) };
}

/** The Wardens' Turn, with no items about and these changes to the state. */
export function position(patch = {}, seed = 1) {
  const setup = setupFrom(cubes, {});
  const deployed = Game.begin(cubes, setup, 1).state;
  const sides = { a: { hand: ['duck'] }, b: { hand: ['distract'] } };
  return Game.begin(
    cubes,
    setup,
    seed,
    applyPatch(applyPatch(deployed, { turn: { side: 'a' }, items: [], sides }), patch),
  );
}

/** The same, with the first dice under which these answers lead to what a test needs. */
export function positionWhere(patch, answers, isWanted) {
  return gameWhere((seed) => position(patch, seed), answers, isWanted);
}

export const ROAD = cubeAt(4, 3, 1);

/** The tank is one step from the sight of a gunner on Overwatch, whose test will succeed. */
export function ambush(patch = {}) {
  const models = { [TANK]: standing(4, 2), [GUNNER]: { ...standing(4, 5), overwatch: true } };
  const answers = [{ actor: TANK, offer: 'move', cube: ROAD }, { offer: GUNNER }];
  return positionWhere({ models, ...patch }, answers, (game) => game.decision.choice.topic === 'reaction');
}
