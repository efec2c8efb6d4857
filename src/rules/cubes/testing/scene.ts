import { keyBy } from 'es-toolkit';
import { floorCentre } from '../../../battlefield/geometry/grid';
import { nearestSpot } from '../../../battlefield/placement/spots';
import { terrainOf } from '../../../battlefield/terrain/terrain';
import { applyPatch } from '../../../engine/facts';
import { SIDES } from '../../../engine/sides';
import { forceWith, setupWith } from '../../../kit/testing/scenes';
import { cubes } from '..';
import { shapeOf } from '../queries/models';
import { cubeOf, TestGame } from './game';
import { battlefieldWith } from './terrain';
import { PLAIN_UNIT, trooper } from './units';

const UNIT_FIELDS = [...Object.keys(PLAIN_UNIT), 'hull', 'veteranDice'];

/** `overwatch` names both: a card's list of reactions, and a model's counter. */
const isOnCard = ([field, value]) => UNIT_FIELDS.includes(field) && !(field === 'overwatch' && value === true);

function unitOf(id, entry) {
  const own = Object.entries(entry).filter(isOnCard);
  return { ...PLAIN_UNIT, id, name: id, ...Object.fromEntries(own) };
}

function forceOf(entries) {
  const list = Object.keys(entries);
  return forceWith(cubes, list, { units: list.map((id) => unitOf(id, entries[id])) });
}

export function setupOf({ a, b, terrain = [], battlefield, missions = {}, hands, deployment }) {
  const playerOf = (side) => ({ force: forceOf({ a, b }[side]), mission: missions[side] ?? 'purge' });
  return setupWith(cubes, battlefield ?? battlefieldWith(terrain), playerOf, { deployment, secrets: hands });
}

/** The mustered models under the scene's ids, each as near as it can stand to the spot that it asks for. */
function placeModels(setup, entries) {
  const terrain = terrainOf(setup.battlefield);
  const bodies = [];
  return Object.values(cubes.begin(setup).models).map((model) => {
    const { loader, ...entry } = entries[model.unit];
    const isLoader = model.crew?.role === 'loader';
    const { cube: place, spot = [0, 0], ...own } = isLoader ? { cube: entry.cube, spot: [-1, 0], ...loader } : entry;
    const state = Object.fromEntries(Object.entries(own).filter((field) => !isOnCard(field)));
    const cube = cubeOf(place);
    const { x, y, z } = floorCentre(cube);
    const shape = shapeOf(unitOf(model.unit, entry));
    const wanted = { shape, at: { x: x + spot[0], y: y + spot[1], z }, facing: state.facing ?? 0 };
    const at = nearestSpot(terrain, cube, wanted, bodies);
    bodies.push({ ...wanted, at });
    const [id, mate] = isLoader ? [`${model.unit}-loader`, model.unit] : [model.unit, `${model.unit}-loader`];
    return { ...model, id, status: 'on-table', cube, at, crew: model.crew && { ...model.crew, mate }, ...state };
  });
}

/**
 * A game at side a's first Turn. `a` and `b` map ids to the entries of units.ts, and `state` is patched in last.
 * Unless `alone`, each side also has an unarmed Leader with Command 3-3 in an east corner, `chief-a` and `chief-b`,
 * so that a kill ends neither the game nor the Turn.
 */
export function scene({ a = {}, b = {}, alone, cards = {}, items = [], smoke = [], state, ...options }) {
  const chief = (id, cube) =>
    alone ? {} : { [id]: trooper(cube, { type: 'leader', command: [3, 3], weapons: [], overwatch: [] }) };
  const entries = { a: { ...a, ...chief('chief-a', [8, 1]) }, b: { ...b, ...chief('chief-b', [8, 8]) } };
  const setup = setupOf({ ...options, ...entries });
  const models = placeModels(setup, { ...entries.a, ...entries.b });
  const start = structuredClone(cubes.begin(setup));
  for (const side of SIDES) {
    const commander = Object.keys(entries[side]).find((id) => entries[side][id].type === 'leader') ?? null;
    // Distract is the one card that raises no question while it is held.
    const deck = Array(12).fill('distract');
    start.sides[side] = { ...start.sides[side], commander, hand: cards[side] ?? [], deck };
  }
  const checkpoint = {
    ...start,
    phase: 'turns',
    round: 1,
    models: keyBy(models, ({ id }) => id),
    items: items.map(([kind, cube]) => ({ kind, cube: cubeOf(cube), faceUp: false })),
    smoke: smoke.map(cubeOf),
  };
  return new TestGame(setup, applyPatch(checkpoint, state));
}

/** `ann` of side a in B1 and `bob` of side b three cubes north of her. */
export function duel(ann = {}, bob = {}, options = {}) {
  const [a, b] = [
    { ann: trooper([2, 1], ann), ...options.a },
    { bob: trooper([2, 4], bob), ...options.b },
  ];
  return scene({ ...options, a, b });
}

/** The same two, both in B4. */
export function brawl(ann = {}, bob = {}, options = {}) {
  return duel({ cube: [2, 4], ...ann }, bob, options);
}
