// A unit's card.
import { derivedFrom } from '../../../battlefield/memo';
import type { Model, View } from '../state';
import type { Track, Unit } from '../state/force';

export const BASES = {
  standard: { width: 1, length: 1, height: 1.25, size: 1 },
  cavalry: { width: 1, length: 2, height: 2, size: 2 },
  large: { width: 1.5, length: 1.5, height: 2, size: 2 },
  giant: { width: 2, length: 2, height: 2.75, size: 3 },
} as const;

export function found<T>(thing: T | undefined | null, what: string): T {
  if (thing === undefined || thing === null) throw new Error(`There is no ${what}.`);
  return thing;
}

export function unitOf(view: View, model: Model): Unit {
  const unit = view.setup.players[model.owner].force.units.find(({ id }) => id === model.unit);
  return found(unit, 'such unit');
}

export const tracksOf = derivedFrom((unit: Unit): Track[] => {
  let track: Track = { rng: 0, ra: 0, rav: 0, cp: 0, special: 0, ...unit.tracks[0] };
  return unit.tracks.map((changes) => {
    track = { ...track, ...changes };
    return track;
  });
});

export const LEADERS = ['warlord', 'captain', 'sergeant'];

export function isLeader(unit: Unit): boolean {
  return LEADERS.includes(unit.rank);
}

export function isCaster(unit: Unit): boolean {
  return (unit.tracks[0].cp ?? 0) > 0;
}
