// What the mission asks of a gang, and how boldly it goes about it.

import { clamp } from 'es-toolkit';
import type { Point } from '../../../battlefield/geometry/grid';
import { centreIn } from '../../../battlefield/placement/deployment';
import type { SideId } from '../../../engine/sides';
import { perModel } from '../../../kit/memory';
import { type Goal, goalFor, scoreLead, type Weights } from '../../../kit/strategy';
import { emptyWeapons } from '../procedures/combat/ammo';
import { missionOf, vaultSquares, zoneOf } from '../queries/missions';
import { allModels, bodyOf, isInjured, onTable, statsOf } from '../queries/models';
import { casketBody, isWithin } from '../queries/table';
import type { Casket, Model, View } from '../state';
import { distanceFor } from './distances';
import { gunsOf } from './threat';
import { POINT_WORTH, roundsLeft } from './worth';

/** From a casket's centre to that of a base which can reach it. */
const BY_A_CASKET = 1.85;
/** How far inside its zone a carrier makes for. */
const ZONE_INSET = 1.5;

function homeFrom(view: View, side: SideId, { x, y }: Point): Point {
  const { west, east, south, north } = zoneOf(view, side);
  const inside = (at: number, least: number, most: number): number => clamp(at, least + ZONE_INSET, most - ZONE_INSET);
  return { x: inside(x, west, east), y: inside(y, south, north), z: 0 };
}

function actionsLeft(view: View, fighter: Model): number {
  const { activation } = view.state;
  return 2 * roundsLeft(view) + (activation?.fighter === fighter.id ? 2 - activation.spent : fighter.ready ? 2 : 0);
}

/** A carrier stands a base's width behind the casket, and may stop short of the place that it makes for. */
export function canBringHome(view: View, fighter: Model, { at }: Casket): boolean {
  const inches = distanceFor(view, fighter, at, homeFrom(view, fighter.side, at)) - 2 * ZONE_INSET;
  return inches <= actionsLeft(view, fighter) * statsOf(view, fighter).m;
}

function casketsToFetch(view: View, side: SideId): Casket[] {
  if (missionOf(view) !== 'salvage') return [];
  return view.state.caskets.filter(({ kind, at }) => kind === 'casket' && !centreIn(zoneOf(view, side), at));
}

const carriers = perModel((view: View, { id: side }: { id: SideId }): Map<string, Casket> => {
  const carried = new Map<string, Casket>();
  // Whoever can still act this round takes the load.
  const able = onTable(view, side)
    .filter((fighter) => !isInjured(fighter) && !fighter.broken)
    .sort((a, b) => actionsLeft(view, b) - actionsLeft(view, a));
  for (const casket of casketsToFetch(view, side)) {
    const carrier = able.find(
      (each) =>
        !carried.has(each.id) &&
        isWithin(view, bodyOf(view, each), casketBody(casket), 1) &&
        canBringHome(view, each, casket),
    );
    if (carrier) carried.set(carrier.id, casket);
  }
  return carried;
});

/** The casket that a fighter has hold of and is to carry home. */
export function casketCarriedBy(view: View, fighter: Model): Casket | undefined {
  return carriers(view, { id: fighter.side }).get(fighter.id);
}

export function isOutOfAmmo(view: View, fighter: Model): boolean {
  return (
    gunsOf(view, fighter).length === 0 && emptyWeapons(view, fighter).some((weapon) => weapon.reload === 'cache-only')
  );
}

function salvageGoals(view: View, side: SideId, eligible: readonly string[]): Goal[] {
  const carried = [...carriers(view, { id: side })];
  const homeward = carried.map(([id, { at }]) =>
    goalFor(id, { name: 'home with a casket', at: homeFrom(view, side, at), radius: 2, worth: 40 }),
  );
  const free = eligible.filter((id) => !carried.some(([carrier]) => carrier === id));
  const lying = casketsToFetch(view, side).filter((casket) => !carried.some(([, load]) => load === casket));
  return [
    ...homeward,
    ...lying.map(({ at }) => ({
      name: 'a casket',
      at,
      radius: BY_A_CASKET,
      worth: 2.5 * POINT_WORTH,
      capacity: 1,
      eligible: free,
    })),
  ];
}

function vaultGoals(view: View, eligible: readonly string[]): Goal[] {
  const places = vaultSquares(view);
  const capacity = Math.ceil((0.6 * eligible.length) / places.length);
  return places.map((at) => ({ name: 'the vault', at, radius: 1.45, worth: 2.5 * POINT_WORTH, capacity, eligible }));
}

/** `undefined` in a mission that rewards no place. */
function missionGoals(view: View, side: SideId, able: readonly Model[]): Goal[] | undefined {
  // A gun that takes both actions does more from where it stands.
  const runners = able
    .filter((each) => !gunsOf(view, each).some((weapon) => weapon.shotActions === 2))
    .map(({ id }) => id);
  const mission = missionOf(view);
  if (mission === 'vault') return vaultGoals(view, runners);
  return mission === 'salvage' ? salvageGoals(view, side, runners) : undefined;
}

function ammunitionGoals(view: View, able: readonly Model[]): Goal[] {
  const eligible = able.filter((each) => isOutOfAmmo(view, each)).map(({ id }) => id);
  return view.state.caskets.map(({ at }) => ({
    name: 'ammunition',
    at,
    radius: BY_A_CASKET,
    worth: 4,
    capacity: 1,
    eligible,
  }));
}

export function goalsOf(view: View, side: SideId): Goal[] {
  const able = allModels(view, side).filter((each) => !isInjured(each) && !each.broken && !each.burning);
  return missionGoals(view, side, able) ?? ammunitionGoals(view, able);
}

export function weightsOf(view: View, side: SideId): Weights {
  const lead = scoreLead(view.state.sides, side);
  if (roundsLeft(view) === 0) return { danger: 0.4, attack: 0, advance: 0.1 };
  const isSafe = lead > roundsLeft(view);
  return { danger: isSafe ? 0.7 : 0.55, attack: 0.35, advance: isSafe ? 0.3 : lead < 0 ? 0.9 : 0.7 };
}
