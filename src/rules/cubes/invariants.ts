import { sumBy } from 'es-toolkit';
import { bodyFootprint, overlap, solidFootprint } from '../../battlefield/geometry/footprint';
import { type Cube, cubeHolding, HEADINGS, neighbour, raised, sameCube } from '../../battlefield/geometry/grid';
import { BARRIER_PANELS } from '../../battlefield/terrain/pieces';
import { solidGridOf } from '../../battlefield/terrain/solid-grid';
import { terrainOf } from '../../battlefield/terrain/terrain';
import { SIDES, type SideId } from '../../engine/sides';
import { type Faults, saidOf } from '../../kit/faults';
import type { Objective } from '../../kit/scenarios/format';
import { objectivesOf } from '../../kit/scenarios/missions';
import { sitesOf } from '../../kit/scenarios/sites';
import { DECK } from './procedures/cards';
import { SUPPLY } from './procedures/items';
import { enduranceOf } from './queries/damage';
import { certainScore } from './queries/missions';
import {
  actingAggression,
  bodyOf,
  hasRoom,
  immunityOf,
  isEngaged,
  isLoader,
  isOnTable,
  isPinnedOrWorse,
  isVehicle,
  mateOf,
  modelOf,
  onTable,
  teamOf,
} from './queries/models';
import { HOOKS } from './queries/scenario';
import type { Model, View } from './state';

/** Positions are stored to a hundredth of an inch. */
const TOLERANCE = 0.02;

/** Further than any base reaches from its middle. */
const REACH = 1.5;

function isInWall(view: View, model: Model): boolean {
  const body = bodyOf(view, model);
  const { x, y, z } = body.at;
  const min = { x: x - REACH, y: y - REACH, z: z + TOLERANCE };
  const max = { x: x + REACH, y: y + REACH, z: z + body.shape.height - TOLERANCE };
  return solidGridOf(terrainOf(view.setup.battlefield))
    .within({ min, max })
    .some((solid) => solid.piece in BARRIER_PANELS && overlap(bodyFootprint(body), solidFootprint(solid)) > TOLERANCE);
}

/** Only a forced fall overfills a cube, and that needs open air above it and a higher floor beside. */
function isUnderLedge(view: View, cube: Cube): boolean {
  const terrain = terrainOf(view.setup.battlefield);
  const stacks = HEADINGS.map((heading) => neighbour(cube, heading));
  return (
    !terrain.hasFloor(raised(cube, 1)) && stacks.some(({ col, row }) => terrain.topCube(col, row).level > cube.level)
  );
}

function modelFaults(view: View, model: Model): Faults {
  const terrain = terrainOf(view.setup.battlefield);
  const drives = isVehicle(view, model);
  return [
    !terrain.hasFloor(model.cube) && 'stands on no floor',
    !sameCube(cubeHolding(model.at), model.cube) && 'stands outside its cube',
    Math.abs(terrain.heightAt(model.cube, model.at) - model.at.z) > TOLERANCE && 'floats or sinks',
    isInWall(view, model) && 'stands in a wall',
    !hasRoom(view, model, model.cube) && !isUnderLedge(view, model.cube) && 'overfills its cube',
    model.injuries >= (drives ? enduranceOf(view, model) : 2) && 'has outlived its injuries',
    immunityOf(view, model, 'aggression') !== undefined &&
      model.aggression !== 'alert' &&
      'is a Construct and not Alert',
    !drives && model.faults.length > 0 && 'has a fault and is no Vehicle',
    drives && model.facing % 45 !== 0 && 'faces between compass points',
    isLoader(model) && !mateOf(view, model) && 'is a loader with no gunner',
    model.item !== null && (drives || model.crew !== null) && 'carries an item that it may not',
  ];
}

/** These hold between activations, though not while an explosion or a fall is half resolved. */
function settledFaults(view: View, model: Model): Faults {
  return [
    model.overwatch &&
      (isEngaged(view, model) || isPinnedOrWorse(actingAggression(view, model))) &&
      'keeps watch while unfit',
    teamOf(view, model).some((member) => member.activated !== model.activated) && 'has not acted with its crew',
  ];
}

/** The most that an objective can have added to `certainScore`. */
function mostBeyond(view: View, side: SideId, objective: Objective): number {
  if (objective.kind === 'hold')
    return objective.points * sitesOf(HOOKS, view, side, objective).length * view.state.round;
  return objective.kind === 'escape' || (objective.kind === 'kill' && !objective.with) ? 0 : Number.POSITIVE_INFINITY;
}

function sideFaults(view: View, side: SideId): Faults {
  const { sides, round, activation } = view.state;
  const { hand, deck, drawn, score, umpireScore = 0, commander } = sides[side];
  const otherScore = score - umpireScore - certainScore(view, side);
  const intel = SUPPLY.filter((kind) => kind === 'intel').length;
  const { start, objectives } = view.setup.scenario;
  // A starting position has whatever score its author gave it.
  const isBounded = !start && !objectives.some((each) => each.kind !== 'kill' && each.denied);
  const most = intel + sumBy(objectivesOf(view, side), (objective) => mostBeyond(view, side, objective));
  return [
    hand.length + deck.length + drawn.length > DECK.length && 'has more cards than a deck',
    !start && otherScore < 0 && 'lacks VP for a kill or an exit',
    isBounded && otherScore > most && 'has VP from nowhere',
    round > 0 && !activation && commander !== null && !isOnTable(modelOf(view, commander)) && 'is led by a lost model',
  ];
}

export function brokenInvariants(view: View): string[] {
  const { activation } = view.state;
  const { carded = [], used = [], spent = 0 } = activation ?? {};
  return [
    ...onTable(view).flatMap((model) =>
      saidOf(model.id, [...modelFaults(view, model), ...(activation ? [] : settledFaults(view, model))]),
    ),
    ...SIDES.flatMap((side) => saidOf(`side ${side}`, sideFaults(view, side))),
    ...saidOf('the activation', [
      new Set(carded).size < carded.length && 'gave a model two cards',
      new Set(used).size < used.length && 'took an action twice',
      spent > 2 && 'took more than two actions',
    ]),
  ];
}
