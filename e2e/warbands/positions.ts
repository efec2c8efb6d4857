import { Game } from '../../src/engine/game';
import { standingAt } from '../../src/kit/aids/staging';
import { setupFrom } from '../../src/kit/set-up/setups';
import { warbands } from '../../src/rules/warbands';
import { stage } from '../../src/rules/warbands/aids/staging';

/** Side a's card has just been drawn. `places` gives a row of spots on the ground for each unit of the full lists. */
export function position(forces, places, seed = 1) {
  const players = { a: { force: forces[0] }, b: { force: forces[1] } };
  const setup = setupFrom(warbands, { size: 'full', players });
  const bare = {
    ...setup,
    battlefield: { ...setup.battlefield, floors: [], ramps: [], barriers: [], ladders: [], props: [], areas: [] },
  };
  const state = warbands.begin(bare);
  const spots = Object.entries(places).flatMap(([name, row]) => {
    const [unit, troop] = name.split(' of ');
    const models = Object.values(state.models).filter(
      (model) => model.unit === unit && (!troop || model.troop === troop),
    );
    return row.map(([x, y], nth) => [models[nth].id, standingAt(x, y)]);
  });
  // Tests count the models in the order of `places`.
  const models = Object.fromEntries(spots.map(([id]) => [id, state.models[id]]));
  return Game.begin(
    warbands,
    bare,
    seed,
    stage({ setup: bare, state: { ...state, models } }, Object.fromEntries(spots)),
  );
}

export const rank = (from, y, count) => Array.from({ length: count }, (_, nth) => [from + nth, y]);

export const idsOf = ({ models }, side) => Object.keys(models).filter((id) => models[id].side === side);

export const LEVY = {
  'banner-serjeant of a-2': [[18, 13]],
  'levy-sword': [...rank(16, 14, 5), ...rank(16, 13, 2), ...rank(19, 13, 2)],
};
