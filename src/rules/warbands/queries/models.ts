import type { Body, Shape } from '../../../battlefield/geometry/body';
import { type Terrain, terrainOf } from '../../../battlefield/terrain/terrain';
import { isOnTable, modelOf, onTable } from '../../../kit/models';
import type { Activation, Condition, Model, Troop, View } from '../state';
import type { Track, Unit } from '../state/force';
import { abilitiesOf } from './abilities';
import { BASES, found, isCaster, tracksOf, unitOf } from './units';

export { allModels, enemiesOf, isOnTable, modelOf, onTable } from '../../../kit/models';
export { BASES, isCaster, isLeader, tracksOf, unitOf } from './units';

export function terrainIn(view: View): Terrain {
  return terrainOf(view.setup.battlefield);
}

export function troopOf(view: View, model: Model): Troop {
  return found(view.state.troops[model.troop], `Troop "${model.troop}"`);
}

export function activationOf(view: View): Activation {
  return found(view.state.activation, 'Activation');
}

/** A model that has run out of tracks stays on its last until it is removed. */
export function trackOf(view: View, model: Model): Track {
  const tracks = tracksOf(unitOf(view, model));
  return found(tracks[Math.min(model.damage, tracks.length - 1)], 'track');
}

export function tracksLeft(view: View, model: Model): number {
  return unitOf(view, model).tracks.length - model.damage;
}

export function sizeOf(view: View, model: Model): number {
  return BASES[unitOf(view, model).base].size;
}

export function shapeOf(unit: Unit): Shape {
  const { width, length, height } = BASES[unit.base];
  const own = abilitiesOf(unit).find(({ ability }) => ability.height)?.ability.height;
  return { kind: 'box', width, length, height: own ?? height };
}

const bodies = new WeakMap<Model, Body>();

export function bodyOf(view: View, model: Model): Body {
  let body = bodies.get(model);
  if (!body) {
    body = { shape: shapeOf(unitOf(view, model)), at: model.at, facing: model.facing };
    bodies.set(model, body);
  }
  return body;
}

export function survivors(view: View, ids: readonly string[]): Model[] {
  return ids.map((id) => modelOf(view, id)).filter(isOnTable);
}

export function idsOf(things: readonly { id: string }[]): string[] {
  return things.map(({ id }) => id);
}

/** The models that some moves, orders or forms are for. */
export function modelIdsIn(things: readonly { model: string }[]): string[] {
  return things.map(({ model }) => model);
}

export function membersOf(view: View, troop: string): Model[] {
  return onTable(view).filter((model) => model.troop === troop);
}

export function is(model: Model, state: Condition): boolean {
  return model.states.includes(state);
}

export function isUnderSpell(model: Model, spell: string): boolean {
  return model.charms.some((charm) => charm.spell === spell);
}

/** A type is a unit, rank, race, alignment, faction or ability, or "caster". */
export function isOfType(view: View, model: Model, type: string): boolean {
  const unit = unitOf(view, model);
  const { force } = view.setup.players[model.owner];
  return (
    [unit.id, unit.rank, unit.race, unit.alignment ?? force.alignment, force.id].includes(type) ||
    (type === 'caster' && isCaster(unit)) ||
    abilitiesOf(unit).some(({ ability }) => ability.id === type)
  );
}

/** The game as it would be with one model changed, for planning. */
export function supposing(view: View, id: string, changes: Partial<Model>): View {
  const { setup, state } = view;
  return { setup, state: { ...state, models: { ...state.models, [id]: { ...modelOf(view, id), ...changes } } } };
}
