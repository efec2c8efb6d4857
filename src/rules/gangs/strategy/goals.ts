// What the mission asks of a gang, and how boldly it goes about it.

import { floorCentre, type Point } from '../../../battlefield/geometry/grid';
import { centreIn } from '../../../battlefield/placement/deployment';
import { opponentOf, type SideId } from '../../../engine/sides';
import { perModel } from '../../../kit/memory';
import type { Goal, Temper } from '../../../kit/strategy';
import { emptyArms } from '../procedures/ammo';
import { casketBody } from '../procedures/caskets';
import { missionOf, zoneOf } from '../procedures/missions';
import { has } from '../queries/arms';
import { bodyOf, gangOf, isInjured, onTable, statsOf } from '../queries/models';
import { isWithin } from '../queries/table';
import type { Casket, Model, View } from '../state';
import { gunsOf } from './menace';
import { distanceFor } from './ways';
import { POINT, roundsLeft } from './worth';

/** From a casket's centre to that of a base which can reach it. */
const BY_A_CASKET = 1.85;
/** How far inside its zone a carrier makes for. */
const INDOORS = 1.5;

function homeFrom(view: View, side: SideId, { x, y }: Point): Point {
  const { west, east, south, north } = zoneOf(view, side);
  const within = (at: number, least: number, most: number): number =>
    Math.max(least + INDOORS, Math.min(most - INDOORS, at));
  return { x: within(x, west, east), y: within(y, south, north), z: 0 };
}

function actionsLeft(view: View, fighter: Model): number {
  const { activation } = view.state;
  return 2 * roundsLeft(view) + (activation?.fighter === fighter.id ? 2 - activation.spent : fighter.ready ? 2 : 0);
}

/** A carrier stands a base's width behind the casket, and may stop short of the place that it makes for. */
export function canBringHome(view: View, fighter: Model, { at }: Casket): boolean {
  const inches = distanceFor(view, fighter, at, homeFrom(view, fighter.side, at)) - 2 * INDOORS;
  return inches <= actionsLeft(view, fighter) * statsOf(view, fighter).m;
}

function prizesFor(view: View, side: SideId): Casket[] {
  if (missionOf(view) !== 'salvage') return [];
  return view.state.caskets.filter(({ kind, at }) => kind === 'casket' && !centreIn(zoneOf(view, side), at));
}

const hauls = perModel((view: View, { id: side }: { id: SideId }): Map<string, Casket> => {
  const porters = new Map<string, Casket>();
  // Whoever can still act this round takes the load.
  const hands = onTable(view, side)
    .filter((fighter) => !isInjured(fighter) && !fighter.broken)
    .sort((a, b) => actionsLeft(view, b) - actionsLeft(view, a));
  for (const casket of prizesFor(view, side)) {
    const porter = hands.find(
      (each) =>
        !porters.has(each.id) &&
        isWithin(view, bodyOf(view, each), casketBody(casket), 1) &&
        canBringHome(view, each, casket),
    );
    if (porter) porters.set(porter.id, casket);
  }
  return porters;
});

/** The casket that a fighter has hold of and is to carry home. */
export function loadOf(view: View, fighter: Model): Casket | undefined {
  return hauls(view, { id: fighter.side }).get(fighter.id);
}

export function isDry(view: View, fighter: Model): boolean {
  return gunsOf(view, fighter).length === 0 && emptyArms(view, fighter).some((arm) => has(arm, 'scarce'));
}

function salvageGoals(view: View, side: SideId, takers: readonly string[]): Goal[] {
  const carried = [...hauls(view, { id: side })];
  const homeward = carried.map(([id, { at }]): Goal => {
    return { name: 'home with a casket', at: homeFrom(view, side, at), within: 2, worth: 40, room: 1, takers: [id] };
  });
  const free = takers.filter((id) => !carried.some(([porter]) => porter === id));
  const lying = prizesFor(view, side).filter((casket) => !carried.some(([, load]) => load === casket));
  return [
    ...homeward,
    ...lying.map(({ at }) => ({
      name: 'a casket',
      at,
      within: BY_A_CASKET,
      worth: 2.5 * POINT,
      room: 1,
      takers: free,
    })),
  ];
}

function vaultGoals(view: View, takers: readonly string[]): Goal[] {
  const places = view.setup.battlefield.objectives.map(([col, row]) => floorCentre({ col, row, level: 1 }));
  const room = Math.ceil((0.6 * takers.length) / places.length);
  return places.map((at) => ({ name: 'the vault', at, within: 1.45, worth: 2.5 * POINT, room, takers }));
}

export function goalsOf(view: View, side: SideId): Goal[] {
  const able = gangOf(view, side).filter((each) => !isInjured(each) && !each.broken && !each.burning);
  // A gun that takes both actions does more from where it stands.
  const runners = able.filter((each) => !gunsOf(view, each).some((arm) => has(arm, 'unwieldy'))).map(({ id }) => id);
  const mission = missionOf(view);
  if (mission === 'vault') return vaultGoals(view, runners);
  if (mission === 'salvage') return salvageGoals(view, side, runners);
  const takers = able.filter((each) => isDry(view, each)).map(({ id }) => id);
  return view.state.caskets.map(({ at }) => ({
    name: 'ammunition',
    at,
    within: BY_A_CASKET,
    worth: 4,
    room: 1,
    takers,
  }));
}

export function temperOf(view: View, side: SideId): Temper {
  const { sides } = view.state;
  const lead = sides[side].score - sides[opponentOf(side)].score;
  if (roundsLeft(view) === 0) return { caution: 0.4, keenness: 0, zeal: 0.1 };
  const isSafe = lead > roundsLeft(view);
  return { caution: isSafe ? 0.7 : 0.55, keenness: 0.35, zeal: isSafe ? 0.3 : lead < 0 ? 0.9 : 0.7 };
}
