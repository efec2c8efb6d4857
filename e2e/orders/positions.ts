// Seeded positions on Dock Nine, whose main street runs north along x = 16.5.
import { Game } from '../../src/engine/game';
import { setupFrom } from '../../src/kit/set-up/setups';
import { orders } from '../../src/rules/orders';
import { stage } from '../../src/rules/orders/aids/staging';

export const spot = (x, y) => ({ x, y, z: 0 });

/** Side a faces north and has three Orders; side b faces south. `refit` changes side a's items. */
export function position(places, seed = 1, refit = (item) => item) {
  const setup = setupFrom(orders, { players: { a: { mission: 'attrition' } } });
  const { force } = setup.players.a;
  setup.players.a.force = { ...force, items: force.items.map(refit) };
  const placed = Object.entries(places).map(([id, at]) => [id, { at }]);
  return Game.begin(orders, setup, seed, stage({ setup, state: orders.begin(setup) }, Object.fromEntries(placed), 3));
}

export function secretBattle() {
  return Game.begin(orders, setupFrom(orders, { secrets: 'hidden' }), 1);
}

export const [MARKER, HIDER] = ['a8', 'a9'];

/** Night Ferry's turn with secrets hidden. `kind` is what its marker is, and `hiding` where its hidden trooper lies. */
export function covered(kind, hiding) {
  const players = { a: { force: 'night-ferry' }, b: { force: 'harbour-watch' } };
  const setup = setupFrom(orders, { players, secrets: 'hidden', terms: { 'hidden-deployment': 'on' } });
  const start = orders.begin(setup);
  const models = Object.values(start.models);
  const marker = models.find((model) => model.kind === kind && model.unit === 'lookout');
  const hider = models.find(({ unit }) => unit === 'undertow');
  const placed = {
    a1: { at: spot(16.5, 5.2) },
    [MARKER]: { ...marker, id: MARKER, owner: null, status: 'on-table', at: spot(16.5, 8) },
    [HIDER]: { ...hider, id: HIDER, status: 'hidden', at: hiding },
    b2: { at: spot(17.2, 17) },
  };
  const state = stage(
    {
      setup,
      state: {
        ...start,
        models: { ...start.models, [MARKER]: { ...marker, id: MARKER }, [HIDER]: { ...hider, id: HIDER } },
      },
    },
    placed,
    3,
  );
  return Game.begin(orders, setup, 1, { ...state, turn: { ...state.turn, own: [HIDER] } });
}
