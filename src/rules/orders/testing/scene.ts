import { keyBy, range } from 'es-toolkit';
import { applyPatch } from '../../../engine/facts';
import { forBothSides } from '../../../engine/sides';
import { facingEnemy } from '../../../kit/aids/staging';
import { barriers, battlefieldOf, forceWith, pointOf, setupWith, wordsIn } from '../../../kit/testing/scenes';
import { orders } from '..';
import { TestGame } from './game';
import { ITEMS } from './items';

const PLAIN = {
  type: 'infantry',
  training: 'regular',
  cost: 10,
  mov: [4, 4],
  cc: 14,
  bs: 12,
  ph: 10,
  wip: 13,
  arm: 1,
  bts: 0,
  w: 1,
  str: undefined,
  silhouette: 2,
};

/** Troopers have Courage unless `timid`, so that a hit calls for no Guts die. */
function unitOf(id, { items = 'rifle knife', skills = '', timid, ...entry }) {
  const own = Object.fromEntries(Object.entries(entry).filter(([field]) => field in PLAIN));
  const lists = { items: wordsIn(items), skills: [...wordsIn(skills), ...(timid ? [] : ['courage'])] };
  return {
    ...PLAIN,
    ...(entry.str && { w: undefined }),
    ...own,
    ...lists,
    id,
    name: id,
    miniature: { kind: 'marker', sign: 'beacon' },
  };
}

/** An entry's `kit` adds items to its force. */
function forceOf(entries) {
  const list = { lieutenant: Object.keys(entries).at(-1), troopers: Object.keys(entries) };
  const units = list.troopers.map((id) => unitOf(id, entries[id]));
  const items = [...ITEMS, ...Object.values(entries).flatMap(({ kit = [] }) => kit)];
  return forceWith(orders, list, { items, units });
}

/** The table is 72 inches square, with zones 12 deep. */
export function setupOf({ a, b, terrain, mission = 'attrition', secrets, deployment, hiding = 'off' }) {
  const playerOf = (side) => ({ force: forceOf({ a, b }[side]), mission });
  const terms = { 'hidden-deployment': hiding };
  return setupWith(orders, battlefieldOf([24, 24, 4], 4, terrain), playerOf, { deployment, secrets, terms });
}

/** Troopers go by their entries' names, and their escorts by 'bob-mine' or 'bob-decoy'. */
function placeModels(start, entries) {
  return Object.values(start.models).map((model) => {
    const entry = model.kind === 'trooper' ? entries[model.unit] : { at: entries[model.unit][model.kind] };
    const own = Object.entries(entry).filter(([field]) => (field in model || field === 'group') && !(field in PLAIN));
    const names =
      model.kind === 'trooper' ? { id: model.unit } : { id: `${model.unit}-${model.kind}`, owner: model.unit };
    return {
      ...model,
      ...names,
      status: 'on-table',
      facing: facingEnemy(model.side),
      ...Object.fromEntries(own),
      at: pointOf(entry.at),
    };
  });
}

/**
 * The position at side a's first Order, with nine in the pool. An entry holds a unit's fields and a model's.
 * Unless `alone`, each side's Lieutenant stands in an east corner and looks away.
 */
export function position({ a = {}, b = {}, alone, state, ...options }) {
  const chief = (id, y, facing) => (alone ? {} : { [id]: { at: [71, y], facing, cost: 50, items: '' } });
  const entries = { a: { ...a, ...chief('chief-a', 1, 135) }, b: { ...b, ...chief('chief-b', 71, 45) } };
  const setup = setupOf({ ...options, ...entries });
  const start = orders.begin(setup);
  const models = placeModels(start, { ...entries.a, ...entries.b });
  const sides = forBothSides((side) => ({ lieutenant: Object.keys(entries[side]).at(-1) }));
  const opening = applyPatch(
    { ...start, models: keyBy(models, ({ id }) => id) },
    { phase: 'orders', turn: { number: 1, pool: 9 }, sides },
  );
  return [setup, applyPatch(opening, state)];
}

export const scene = (options) => new TestGame(...position(options));

export const ANN = [10.5, 10.5];
export const BOB = [10.5, 21.65];
/** Just north of Ann, `inches` from base to base. */
export const north = (inches) => [10.5, Math.floor((11.484 + inches) * 100) / 100];
/** Touching Ann from the north, east and west. */
export const BESIDE = [
  [10.5, 11.5],
  [11.5, 10.5],
  [9.5, 10.5],
];

export function facingOff(ann = {}, bob = {}, options = {}) {
  return { ...options, a: { ann: { at: ANN, ...ann }, ...options.a }, b: { bob: { at: BOB, ...bob }, ...options.b } };
}

/** Ann and Bob face each other, 10 inches apart: a rifle's value is 15. */
export const duel = (...sides) => scene(facingOff(...sides));

/** The same two in base contact. Bob has three Wounds. */
export const brawl = (ann = {}, bob = {}, options = {}) => duel(ann, { at: BESIDE[0], w: 3, ...bob }, options);

/** Barriers along the north edge of a row, from one column to another. */
export const across = (kind, row, from = 3, to = 5, more = {}) => barriers(kind, row, range(from, to + 1), more);

/** A low wall that Bob touches, and a high one between him and Ann. */
export const COVER = { terrain: { barriers: across('low-wall', 7) } };
export const WALL = { terrain: { barriers: across('wall', 5) } };
