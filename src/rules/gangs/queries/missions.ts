// How each gang stands in the scenario.
import { floorCentre, type Point } from '../../../battlefield/geometry/grid';
import { floorsIn, type TableArea } from '../../../battlefield/placement/areas';
import type { SideId } from '../../../engine/sides';
import type { Objective, ObjectiveOf } from '../../../kit/scenarios/format';
import { isKind, objectivesOf } from '../../../kit/scenarios/missions';
import { areaFor, isAtSite, isThingOf, mayHold, type Site, sitesOf } from '../../../kit/scenarios/sites';
import type { Casket, Model, View } from '../state';
import { HOOKS, isLoot } from './scenario';
import { terrainIn } from './table';

/** An area of no more squares than this is a room, and each is worth standing in. */
const ROOM = 8;

export function sitesToHold(view: View, side: SideId): Site[] {
  return objectivesOf(view, side)
    .filter(isKind('hold'))
    .flatMap((objective) => sitesOf(HOOKS, view, side, objective));
}

/** Whether it is at a place that its gang scores for, and would count there if it stood up. */
export function isPosted(view: View, fighter: Model): boolean {
  return sitesToHold(view, fighter.side).some(
    (site) => isAtSite(HOOKS, view, fighter, site) && mayHold(HOOKS, view, fighter, site.objective),
  );
}

/** The centre of each square, if an objective is to hold one small room. */
export function roomOf(view: View, side: SideId, objective: Objective): Point[] {
  const [site, another] = objective.kind === 'hold' && !objective.only ? sitesOf(HOOKS, view, side, objective) : [];
  const floors = site?.area && !another ? floorsIn(terrainIn(view), site.area) : [];
  return floors.length <= ROOM ? floors.map(floorCentre) : [];
}

export function roomSquares(view: View, side: SideId): Point[] {
  return objectivesOf(view, side).flatMap((objective) => roomOf(view, side, objective));
}

/** The objective by which a gang scores for a casket, if any. */
export function lootObjectiveOf(view: View, side: SideId, casket: Casket): ObjectiveOf<'carry'> | undefined {
  return objectivesOf(view, side)
    .filter(isLoot)
    .find((objective) => isThingOf(objective, casket));
}

/** Where a gang scores for having a casket, if anywhere. */
export function homeFor(view: View, side: SideId, casket: Casket): TableArea | undefined {
  const { to, points, wins } = lootObjectiveOf(view, side, casket) ?? {};
  return to && (points || wins) ? areaFor(HOOKS, view, side, to) : undefined;
}
