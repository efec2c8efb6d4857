// Whole movements: the legs that an action may string together, and where each leg would end.
import { bearingOf, type Cube, cubeKey, floorCentre, type Spot, sameCube } from '../../../battlefield/geometry/grid';
import { isOpen, type Shading, type Target } from '../../../engine/choices';
import type { Model, View } from '../state';
import { climbsFrom } from './climbs';
import { enemiesIn, isSeparated, modelOf } from './models';
import { isPanicking, isShortestWayOut } from './panic';
import { imagine, type Placement, placement, regrouped } from './placement';
import { ruleName } from './rules';
import { type CubeLeg, stepsFrom } from './steps';

export type MoveKind = 'move' | 'sprint' | 'climb' | 'break-away';

export interface CubeRoute {
  legs: CubeLeg[];
  last: CubeLeg;
  refusal?: string;
}

export function startsFight(view: View, model: Model, leg: CubeLeg): boolean {
  return leg.kind !== 'shift' && enemiesIn(view, leg.to, model.side).length > 0;
}

function endsMovement(view: View, model: Model, leg: CubeLeg): boolean {
  return leg.drop > 0 || leg.kind === 'exit' || startsFight(view, model, leg);
}

function legsOf(view: View, model: Model, moveKind: MoveKind): CubeLeg[][] {
  if (moveKind === 'climb') return climbsFrom(view, model).map((leg) => [leg]);
  const steps = stepsFrom(view, model, model.cube);
  const single = steps.map((leg) => [leg]);
  if (moveKind === 'move') return [...single, [{ kind: 'shift', to: model.cube, drop: 0, path: [] }]];
  if (moveKind === 'break-away') return single;
  const onward = steps
    .filter((leg) => isOpen(leg) && !endsMovement(view, model, leg))
    .flatMap((first) => stepsFrom(view, model, first.to).map((second) => [first, second]));
  return [...single, ...onward.filter((legs) => !legs.some((leg) => sameCube(leg.to, model.cube)))];
}

function routesOf(view: View, model: Model, moveKind: MoveKind): CubeRoute[] {
  return legsOf(view, model, moveKind).flatMap((legs) => {
    const last = legs.at(-1);
    if (!last) return [];
    const strays = isPanicking(model) && !isShortestWayOut(view, model, legs);
    return [
      {
        legs,
        last,
        refusal: last.refusal ?? (strays ? 'Its panicking crew take the shortest way off the table.' : undefined),
      },
    ];
  });
}

/** Lower is better: legal, then safe, then short. */
export function costOf({ legs, last, refusal }: CubeRoute): number {
  const diagonals = legs.filter((leg) => leg.heading?.length === 2).length;
  return (refusal ? 1000 : 0) + (last.drop > 1 ? 100 * last.drop : 0) + legs.length + diagonals * 0.4;
}

const ZONES: Record<MoveKind, Shading> = { move: 'near', sprint: 'far', climb: 'climb', 'break-away': 'near' };

/** One target for each cube, by its best route. */
export function destinationsOf(view: View, model: Model, moveKind: MoveKind): Target[] {
  const best = new Map<string, CubeRoute>();
  for (const route of routesOf(view, model, moveKind).toSorted((a, b) => costOf(a) - costOf(b))) {
    if (!best.has(cubeKey(route.last.to))) best.set(cubeKey(route.last.to), route);
  }
  return [...best.values()].map(({ last, refusal }): Target => {
    if (refusal) return { cube: last.to, refusal };
    if (startsFight(view, model, last))
      return { cube: last.to, zone: 'melee', label: moveKind === 'move' ? 'Charge' : `Charge (${ruleName(moveKind)})` };
    return { cube: last.to, zone: last.drop > 1 ? 'danger' : ZONES[moveKind] };
  });
}

export function routesEndingIn(view: View, model: Model, moveKind: MoveKind, cube: Cube): CubeRoute[] {
  return routesOf(view, model, moveKind).filter((route) => isOpen(route) && sameCube(route.last.to, cube));
}

/** Where a leg ends. `spot` is the player's pick, for the last leg; others pass through the middle. */
export function placementAfter(view: View, model: Model, leg: CubeLeg, spot: Spot | undefined): Placement {
  const facing = leg.heading ? bearingOf(leg.heading) : model.facing;
  return placement(view, model, { cube: leg.to, spot: spot ?? floorCentre(leg.to), facing });
}

/** The game after each leg of a route, if nothing interferes. An exit has no after. */
export function stagesOf(view: View, model: Model, route: CubeRoute, spot: Spot | undefined): View[] {
  const stages: View[] = [];
  for (const leg of route.legs.filter(({ kind }) => kind !== 'exit')) {
    const before = stages.at(-1) ?? view;
    const mover = modelOf(before, model.id);
    const after = imagine(before, placementAfter(before, mover, leg, leg === route.last ? spot : undefined));
    const arrived = modelOf(after, model.id);
    const rejoins = isSeparated(before, mover) && !isSeparated(after, arrived);
    stages.push(rejoins ? imagine(after, regrouped(after, arrived)) : after);
  }
  return stages;
}
