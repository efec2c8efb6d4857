// Positions of the quick battle, for scenes that would take many turns to reach.
import { stepFrom } from '../../src/battlefield/geometry/arcs';
import { doorsOf, ductwaysOf } from '../../src/battlefield/terrain/fixtures';
import { terrainOf } from '../../src/battlefield/terrain/terrain';
import { applyPatch } from '../../src/engine/facts';
import { Game } from '../../src/engine/game';
import { setupFrom } from '../../src/kit/set-up/setups';
import { gangs } from '../../src/rules/gangs';
import { gameWhere } from '../seeds';

const setup = setupFrom(gangs, {});
const terrain = terrainOf(setup.battlefield);
const southernmost = (fixtures, placeOf) => fixtures.toSorted((a, b) => placeOf(a).y - placeOf(b).y)[0];

export const DOOR = southernmost(
  doorsOf(terrain).filter(({ starts }) => starts === 'shut'),
  ({ at }) => at,
);
export const DUCTWAY = southernmost(
  ductwaysOf(terrain).filter(({ mouths }) => mouths[0].facing % 180 === 0),
  ({ mouths }) => mouths[0].at,
);

export const before = ({ at, facing }, inches) => stepFrom(at, facing, inches);
export const spot = (x, y) => ({ x, y, z: 0 });

/** The Furnace Kin's turn in Round 1, with these fighters moved, and the rest of the Kin out of the way. */
export function position(places, seed = 1) {
  const { state } = Game.begin(gangs, setup, 1);
  const fighters = Object.values(state.fighters).map(({ id, side }) => [
    id,
    places[id] ? { at: places[id] } : side === 'a' ? { status: 'undeployed' } : {},
  ]);
  return Game.begin(gangs, setup, seed, applyPatch(state, { turn: 'a', fighters: Object.fromEntries(fighters) }));
}

/** The same, with the first seed on which an answer turns out as wanted. */
export function positionWhere(places, answer, isWanted) {
  return gameWhere((seed) => position(places, seed), [answer], isWanted);
}
