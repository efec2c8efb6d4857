import { runsEastWest, sameCube } from '../../../battlefield/geometry/grid';
import { terrainOf } from '../../../battlefield/terrain/terrain';
import { type Procedure, shuffled } from '../../../engine/procedure';
import { scoring } from '../../../kit/scores';
import { forbiddenBy, isEngaged, modelOf } from '../queries/models';
import { ruleName } from '../queries/rules';
import type { Item, ItemKind, Model, View } from '../state';
import { bookkeep, onModel, record } from '../state/record';
import { choose } from './questions';

export const SUPPLY: readonly ItemKind[] = [
  'ammo',
  'ammo',
  'ap-ammo',
  'frag-grenade',
  'smoke-grenade',
  'medi-pack',
  'intel',
  'intel',
];
/** Items keep this many rows clear of each deployment edge. */
const MARGIN = 2;

export function* scatterItems(game: View): Procedure {
  const terrain = terrainOf(game.setup.battlefield);
  const isAcross = runsEastWest(game.setup.battlefield.zones[0].edge);
  const [axis, depth] = isAcross ? (['row', terrain.rows] as const) : (['col', terrain.cols] as const);
  const tops = terrain.floored.filter(
    (cube) =>
      cube[axis] > MARGIN && cube[axis] <= depth - MARGIN && sameCube(cube, terrain.topCube(cube.col, cube.row)),
  );
  const kinds = yield* shuffled(SUPPLY);
  const cubes = (yield* shuffled(tops)).slice(0, kinds.length);
  const items = cubes.map((cube, index) => ({ cube, kind: kinds[index] ?? null, faceUp: false }));
  yield* bookkeep('items', { items });
}

export function itemLabel(item: Item): string {
  return item.faceUp && item.kind ? ruleName(item.kind) : 'Face-down item';
}

export function itemsAt(view: View, model: Model): Item[] {
  return view.state.items.filter((item) => sameCube(item.cube, model.cube));
}

export function* offerItem(game: View, id: string): Procedure {
  const model = modelOf(game, id);
  const found = itemsAt(game, model);
  if (found.length === 0 || model.item || isEngaged(game, model)) return;
  const hindrance = forbiddenBy(game, model, 'take-item');
  if (hindrance) return yield* record({ name: 'leaves-item', rule: hindrance.id, model: id });
  const offers = found.map((item, index) => ({ id: `item-${index}`, label: `Take ${itemLabel(item)}` }));
  const topic = found.length > 1 ? 'which-item' : 'take-item';
  const taken = yield* choose({ side: model.side, topic, model: id }, [
    ...offers,
    { id: 'no', label: 'Leave it', declines: true },
  ]);
  const item = found[offers.findIndex((offer) => offer.id === taken)];
  if (!item?.kind) return yield* record({ name: 'passes-item', rule: 'items', model: id });
  const isIntel = item.kind === 'intel';
  const patch = {
    items: game.state.items.filter((other) => other !== item),
    ...onModel(id, { item: isIntel ? null : item.kind }),
  };
  yield* record({ name: 'takes-item', rule: 'items', model: id, thing: ruleName(item.kind), patch });
  if (!isIntel) return;
  const { side } = model;
  yield* record({
    name: 'scores',
    rule: 'intel',
    thing: 'Intel',
    side,
    count: 1,
    detail: { by: [id] },
    patch: scoring(game, side, 1),
  });
}

export function spendItem(id: string, kind: ItemKind): Procedure {
  return record({
    name: 'spends-item',
    rule: kind,
    model: id,
    thing: ruleName(kind),
    patch: onModel(id, { item: null }),
  });
}
