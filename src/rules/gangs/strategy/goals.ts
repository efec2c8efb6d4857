// What the mission asks of a gang, and how boldly it goes about it.

import { clamp } from 'es-toolkit';
import type { Point } from '../../../battlefield/geometry/grid';
import { areaHolds } from '../../../battlefield/placement/areas';
import type { SideId } from '../../../engine/sides';
import { perModel } from '../../../kit/memory';
import { loadOf } from '../../../kit/scenarios/deeds';
import type { Objective } from '../../../kit/scenarios/format';
import { objectivesOf } from '../../../kit/scenarios/missions';
import { markedOf } from '../../../kit/scenarios/sites';
import { type Goal, goalFor, type Weights } from '../../../kit/strategy';
import { hasErrands, objectiveGoals, scoreLead } from '../../../kit/strategy/objectives';
import { emptyWeapons } from '../procedures/combat/ammo';
import { homeFor, lootObjectiveOf, roomOf } from '../queries/missions';
import { allModels, bodyOf, isInjured, isOnTable, onTable, statsOf } from '../queries/models';
import { HOOKS, isLoot, zoneOf } from '../queries/scenario';
import { casketBody, isWithin } from '../queries/table';
import type { Casket, Model, View } from '../state';
import { distanceFor } from './distances';
import { gunsOf } from './threat';
import { OBJECTIVE, roundsLeft } from './worth';

/** From a casket's centre to that of a base which can reach it. */
const BY_A_CASKET = 1.85;
/** How far inside its zone a carrier makes for. */
const ZONE_INSET = 1.5;

export function isHome(view: View, side: SideId, casket: Casket): boolean {
  const home = homeFor(view, side, casket);
  return home !== undefined && areaHolds(home, casket.at);
}

function homeFrom(view: View, side: SideId, casket: Casket): Point {
  const { x, y } = casket.at;
  const { west, east, south, north } = homeFor(view, side, casket) ?? zoneOf(view, side);
  const inside = (at: number, least: number, most: number): number => clamp(at, least + ZONE_INSET, most - ZONE_INSET);
  return { x: inside(x, west, east), y: inside(y, south, north), z: 0 };
}

function actionsLeft(view: View, fighter: Model): number {
  const { activation } = view.state;
  return 2 * roundsLeft(view) + (activation?.fighter === fighter.id ? 2 - activation.spent : fighter.ready ? 2 : 0);
}

/** A carrier stands a base's width behind the casket, and may stop short of the place that it makes for. */
export function canBringHome(view: View, fighter: Model, casket: Casket): boolean {
  if (!homeFor(view, fighter.side, casket)) return false;
  const inches = distanceFor(view, fighter, casket.at, homeFrom(view, fighter.side, casket)) - 2 * ZONE_INSET;
  return inches <= actionsLeft(view, fighter) * statsOf(view, fighter).m;
}

function casketsToFetch(view: View, side: SideId): Casket[] {
  const scores = (casket: Casket): unknown =>
    homeFor(view, side, casket) ?? lootObjectiveOf(view, side, casket)?.opened;
  return view.state.caskets.filter(
    (casket) => casket.kind === 'casket' && scores(casket) && !isHome(view, side, casket),
  );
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

function casketGoals(view: View, side: SideId, eligible: readonly string[]): Goal[] {
  const carried = [...carriers(view, { id: side })];
  const homeward = carried.map(([id, casket]) =>
    goalFor(id, { name: 'home with a casket', at: homeFrom(view, side, casket), radius: 2, worth: 40 }),
  );
  const free = eligible.filter((id) => !carried.some(([carrier]) => carrier === id));
  const lying = casketsToFetch(view, side).filter((casket) => !carried.some(([, load]) => load === casket));
  return [
    ...homeward,
    ...lying.map(({ at }) => ({
      name: 'a casket',
      at,
      radius: BY_A_CASKET,
      worth: OBJECTIVE,
      capacity: 1,
      eligible: free,
    })),
  ];
}

function roomGoals(places: readonly Point[], { name }: Objective, eligible: readonly string[]): Goal[] {
  const capacity = Math.ceil((0.6 * eligible.length) / places.length);
  return places.map((at) => ({
    name: `the ${name.toLowerCase()}`,
    at,
    radius: 1.45,
    worth: OBJECTIVE,
    capacity,
    eligible,
  }));
}

function missionGoals(view: View, side: SideId, able: readonly Model[]): Goal[] {
  // A gun that takes both actions does more from where it stands, unless the scenario needs that very fighter.
  const isNeeded = (each: Model): boolean =>
    each === markedOf(HOOKS, view, side) || loadOf(HOOKS, view, each) !== undefined;
  const mustLeave = objectivesOf(view, side).some(({ kind }) => kind === 'escape');
  const going = able.filter(
    (each) => mustLeave || isNeeded(each) || !gunsOf(view, each).some((weapon) => weapon.shotActions === 2),
  );
  const eligible = going.map(({ id }) => id);
  const runners = going.filter(isOnTable).map((each) => ({
    id: each.id,
    at: each.at,
    models: [each],
    routeTo: (to: Point) => distanceFor(view, each, each.at, to),
  }));
  const isOwn = (objective: Objective): boolean => isLoot(objective) || roomOf(view, side, objective).length > 0;
  return [
    ...objectivesOf(view, side).flatMap((objective) => roomGoals(roomOf(view, side, objective), objective, eligible)),
    ...casketGoals(view, side, eligible),
    ...objectiveGoals({ hooks: HOOKS, view, side, runners, scale: OBJECTIVE, isOwn }),
  ];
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
  return hasErrands(view)
    ? missionGoals(view, side, able)
    : [...missionGoals(view, side, able), ...ammunitionGoals(view, able)];
}

export function weightsOf(view: View, side: SideId): Weights {
  const lead = scoreLead(HOOKS, view, side);
  if (roundsLeft(view) === 0) return { danger: 0.4, attack: 0, advance: 0.1 };
  const isSafe = lead > roundsLeft(view);
  return { danger: isSafe ? 0.7 : 0.55, attack: 0.35, advance: isSafe ? 0.3 : lead < 0 ? 0.9 : 0.7 };
}
