import { expect, it } from 'vitest';
import { sketchOf, sketchSchema, stacksOf } from '../display/sketch';
import { applyPatch } from '../engine/facts';
import { Game } from '../engine/game';
import { setupFrom } from '../kit/set-up/setups';
import { orders } from '../rules/orders';
import { stage } from '../rules/orders/aids/staging';
import { labelFor } from './saving';

const setup = setupFrom(orders, {
  players: { a: { force: 'night-ferry' }, b: { force: 'harbour-watch' } },
  secrets: 'hidden',
  terms: { 'hidden-deployment': 'on' },
});

function labelWith(change) {
  const at = (x, y) => ({ at: { x, y, z: 0 } });
  const state = stage({ setup, state: orders.begin(setup) }, { a1: at(15, 6), a2: at(18, 6), b2: at(18, 18) }, 3);
  return labelFor(Game.begin(orders, setup, 1, applyPatch(state, { models: { a2: change } })));
}

it('a stored game’s label says who is to move, and pictures no hidden model', () => {
  const shown = labelWith({});
  expect(shown.toMove).toEqual({ side: 'a', name: 'Night Ferry' });
  expect(shown.sketch.models).toEqual([
    ['a', 5, 2, 0],
    ['a', 6, 2, 0],
    ['b', 6, 6, 0],
  ]);
  const hiding = { status: 'hidden', marker: 'to-camouflage' };
  const hidden = labelWith(hiding);
  expect(hidden.sketch.models).toEqual([shown.sketch.models[0], shown.sketch.models[2]]);
  expect(labelWith({ ...hiding, at: { x: 16, y: 12, z: 0 } })).toEqual(hidden);
  expect(JSON.stringify(shown).length).toBeLessThan(600);
});

it('a sketch keeps roofs and walls', () => {
  const floors = [{ at: [2, 1, 3], kind: 'full' }];
  const barriers = [
    { at: [1, 1, 1], edge: 'N', kind: 'wall' },
    { at: [1, 1, 1], edge: 'E', kind: 'door' },
    { at: [2, 2, 1], edge: 'E', kind: 'wall' },
  ];
  const bare = { ...setup.battlefield, ramps: [], ladders: [], props: [], areas: [] };
  const sketch = sketchSchema.parse(sketchOf({ ...bare, size: [2, 2, 3], floors, barriers }, []));
  expect(stacksOf(sketch).map(Object.values)).toEqual([
    [0, 0, 0, false, false],
    [1, 0, 2, false, true],
    [0, 1, 0, true, false],
    [1, 1, 0, false, false],
  ]);
});
