// Seeded positions on Dock Nine, whose main street runs north along x = 16.5.
import { Game } from '../../src/engine/game';
import { setupFrom } from '../../src/engine/setups';
import { orders } from '../../src/rules/orders';
import { stage } from '../../src/rules/orders/aids/staging';

export const spot = (x, y) => ({ x, y, z: 0 });

/** Side a faces north and has three Orders; side b faces south. */
export function position(places, seed = 1) {
  const setup = setupFrom(orders, { players: { a: { mission: 'attrition' } } });
  const placed = Object.entries(places).map(([id, at]) => [id, { at, facing: id.startsWith('a') ? 0 : 180 }]);
  return Game.begin(orders, setup, seed, stage({ setup, state: orders.begin(setup) }, Object.fromEntries(placed), 3));
}

export function secretBattle() {
  return Game.begin(orders, setupFrom(orders, { secrets: 'hidden' }), 1);
}
