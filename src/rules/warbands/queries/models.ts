import type { Body, Shape } from '../../../battlefield/geometry/body';
import { derivedFrom } from '../../../battlefield/memo';
import { type Terrain, terrainOf } from '../../../battlefield/terrain/terrain';
import { isOnTable, modelOf, onTable } from '../../../kit/models';
import { heldBy } from '../abilities';
import type { Activation, Condition, Model, Troop, View } from '../state';
import type { Track, Unit } from '../state/force';

export { allModels, enemiesOf, isOnTable, modelOf, onTable, onTable as armyOf } from '../../../kit/models';

export const BASES = {
  standard: { width: 1, length: 1, height: 1.25, size: 1 },
  cavalry: { width: 1, length: 2, height: 2, size: 2 },
  large: { width: 1.5, length: 1.5, height: 2, size: 2 },
  giant: { width: 2, length: 2, height: 2.75, size: 3 },
} as const;

function found<T>(thing: T | undefined | null, what: string): T {
  if (thing === undefined || thing === null) throw new Error(`There is no ${what}.`);
  return thing;
}

export function terrainIn(view: View): Terrain {
  return terrainOf(view.setup.battlefield);
}

export function troopOf(view: View, model: Model): Troop {
  return found(view.state.troops[model.troop], `Troop "${model.troop}"`);
}

export function activationOf(view: View): Activation {
  return found(view.state.activation, 'Activation');
}

export function unitOf(view: View, model: Model): Unit {
  return found(
    view.setup.players[model.owner].force.units.find(({ id }) => id === model.unit),
    'such unit',
  );
}

export const tracksOf = derivedFrom((unit: Unit): Track[] => {
  let track: Track = { rng: 0, ra: 0, rav: 0, cp: 0, special: 0, ...unit.tracks[0] };
  return unit.tracks.map((changes) => {
    track = { ...track, ...changes };
    return track;
  });
});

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
  const own = heldBy(unit).find(({ ability }) => ability.height)?.ability.height;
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

export function membersOf(view: View, troop: string): Model[] {
  return onTable(view).filter((model) => model.troop === troop);
}

export function is(model: Model, state: Condition): boolean {
  return model.states.includes(state);
}

export function isCharmed(model: Model, spell: string): boolean {
  return model.charms.some((charm) => charm.spell === spell);
}

export function isLeader(unit: Unit): boolean {
  return unit.rank === 'warlord' || unit.rank === 'captain' || unit.rank === 'sergeant';
}

export function isCaster(unit: Unit): boolean {
  return (unit.tracks[0].cp ?? 0) > 0;
}

/** A type is a unit, rank, race, alignment, faction or ability, or "caster". */
export function isOfType(view: View, model: Model, type: string): boolean {
  const unit = unitOf(view, model);
  const { force } = view.setup.players[model.owner];
  return (
    [unit.id, unit.rank, unit.race, unit.alignment ?? force.alignment, force.id].includes(type) ||
    (type === 'caster' && isCaster(unit)) ||
    heldBy(unit).some(({ ability }) => ability.id === type)
  );
}

/** The game as it would be with one model changed, for planning. */
export function supposing(view: View, id: string, changes: Partial<Model>): View {
  const { setup, state } = view;
  return { setup, state: { ...state, models: { ...state.models, [id]: { ...modelOf(view, id), ...changes } } } };
}
