import { pick } from 'es-toolkit';
import { EDGES } from '../../../battlefield/geometry/grid';
import { applyPatch } from '../../../engine/facts';
import { facingEnemy } from '../../../kit/aids/staging';
import { battlefieldOf, forceWith, pointOf, setupWith, wordsIn } from '../../../kit/testing/scenes';
import { gangs } from '..';
import { TestGame } from './game';

const STATS = { m: 5, ws: 4, bs: 4, s: 3, t: 3, w: 1, i: 4, a: 1, ld: 7, cl: 7, wil: 7, int: 7 };
const CARD = ['rank', 'armour', 'respirator', 'base', 'skills', 'wargear'];
const { miniature } = gangs.catalogue.forces[0].fighters[0];

const profile =
  (defaults) =>
  (traits = '', changes = {}) => ({
    ...defaults,
    traits: [...defaults.traits, ...wordsIn(traits)],
    ...changes,
  });

export const gun = profile({ name: 'Gun', range: [8, 24], strength: 3, damage: 1, ammo: 4, traits: [] });
export const pistol = profile({ name: 'Pistol', range: [6, 12], strength: 3, damage: 1, ammo: 4, traits: ['pistol'] });
export const blade = profile({ name: 'Blade', strength: 'S', damage: 1, traits: ['melee'] });
export const flamer = profile({ name: 'Flamer', strength: 3, damage: 1, ammo: 4, traits: ['template'] });

/** A weapon is a profile, or a list of them. */
function weaponOf(entry, id) {
  const profiles = [entry].flat();
  return { id, name: profiles[0].name, profiles };
}

export function forceOf(entries) {
  const list = Object.keys(entries);
  const weaponsOf = (id) => (entries[id].weapons ?? [gun()]).map((entry, index) => weaponOf(entry, `${id}-${index}`));
  const fighters = list.map((id) => ({
    id,
    name: id,
    rank: 'ganger',
    cost: 50,
    miniature,
    ...pick(entries[id], CARD),
    stats: { ...STATS, ...pick(entries[id], Object.keys(STATS)) },
    weapons: weaponsOf(id).map((weapon) => weapon.id),
  }));
  return forceWith(gangs, list, { weapons: list.flatMap(weaponsOf), fighters });
}

/** A barrier along y = 3 * row, over x from 3 * (col - 1) to 3 * col. */
export const north = (kind, col, row, more = {}) => ({ at: [col, row, 1], edge: 'N', kind, ...more });

/** One right across the table, of walls but for the piece over x = 9 to 12. */
export const across = (row, kind = 'wall', more = {}, rest = 'wall') =>
  Array.from({ length: 12 }, (_, index) => (index === 3 ? north(kind, 4, row, more) : north(rest, index + 1, row)));

const CELLS = [
  [12, 1, 1],
  [12, 12, 1],
];

export function setupOf({ a, b, mission = 'turf-fight', deployment, barriers = [], ...pieces }) {
  const cells = CELLS.flatMap((at) => EDGES.map((edge) => ({ at, edge, kind: 'wall' })));
  const battlefield = battlefieldOf([12, 12, 5], 2, { barriers: [...barriers, ...cells], ...pieces });
  const playerOf = (side) => ({ name: side.toUpperCase(), force: forceOf({ a, b }[side]), mission });
  return setupWith(gangs, battlefield, playerOf, { deployment });
}

/**
 * A game at side a's turn in Round 1, on 36" of open ground. `a` and `b` map ids to stats, weapons and state.
 * Unless `alone`, each side has one more fighter, walled into an east corner, so that no order ends the round.
 */
export function scene({ a = {}, b = {}, alone, caskets = [], state, faces, ...options }) {
  const idle = (id, y) => (alone ? {} : { [id]: { at: [34.5, y], weapons: [] } });
  const entries = { a: { ...a, ...idle('idle-a', 1.5) }, b: { ...b, ...idle('idle-b', 34.5) } };
  const setup = setupOf({ ...options, ...entries });
  const start = gangs.begin(setup);
  const fighters = Object.values(start.fighters).map((fighter) => {
    const entry = entries[fighter.side][fighter.recruit];
    const own = { status: 'on-table', facing: facingEnemy(fighter.side), ...pick(entry, Object.keys(fighter)) };
    return [fighter.recruit, { ...fighter, ...own, id: fighter.recruit, at: pointOf(entry.at ?? [1, 1]) }];
  });
  const placed = caskets.map(([kind, ...at], index) => ({ id: `casket-${index + 1}`, kind, at: pointOf(at) }));
  const checkpoint = { ...start, phase: 'action', round: 1, fighters: Object.fromEntries(fighters), caskets: placed };
  return new TestGame(setup, applyPatch(checkpoint, state), faces);
}

/** `ann` at (10.5, 10), and `bob` facing her with 5" between their bases. */
export function duel(ann = {}, bob = {}, { a, b, ...options } = {}) {
  return scene({
    ...options,
    a: { ann: { at: [10.5, 10], ...ann }, ...a },
    b: { bob: { at: [10.5, 16], ...bob }, ...b },
  });
}

/** The same two in base contact. She has a blade, and he has nothing. */
export function brawl(ann = {}, bob = {}, options = {}) {
  return duel({ weapons: [blade()], ...ann }, { at: [10.5, 11.01], weapons: [], ...bob }, options);
}

export const DOWN = { posture: 'seriously-injured', wounds: 0 };
export const PRONE = { posture: 'pinned' };
