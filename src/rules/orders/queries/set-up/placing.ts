// Where a model may be deployed, and where the table puts it when it is left to choose.

import { clamp, partition, sumBy } from 'es-toolkit';
import { stepFrom } from '../../../../battlefield/geometry/arcs';
import type { Body, Shape } from '../../../../battlefield/geometry/body';
import { baseDistance } from '../../../../battlefield/geometry/distance';
import { CUBE, cubeHolding, type Edge, type Point } from '../../../../battlefield/geometry/grid';
import type { Course, Hindrance } from '../../../../battlefield/movement/course';
import { areaHolds, type TableArea } from '../../../../battlefield/placement/areas';
import { spreadIn, standIn, stripAlong, whollyIn } from '../../../../battlefield/placement/deployment';
import { nearestStand } from '../../../../battlefield/placement/standing';
import { isWalledOff } from '../../../../battlefield/terrain/main-ground';
import type { Patch } from '../../../../engine/facts';
import { opponentOf, type SideId } from '../../../../engine/sides';
import type { Arrival } from '../../../../kit/scenarios/reserves';
import { depthOf, forwardFacing, hasScenarioZones } from '../../../../kit/set-up/deployment';
import type { Skill } from '../../abilities/hooks';
import type { Model, State, View } from '../../state';
import { onModel } from '../../state/record';
import { MARKER_IN_REACH, needsIntuition } from '../combat/mines';
import { abilitiesOf, allModels, bodyOf, findModel, isSecret, onTable, shapeOf } from '../models';
import { CLEAR_OF, courseOf, hindrancesOf } from '../movement/courses';
import { againstCover } from '../movement/shelter';
import { areJoined, isSheltered } from '../sight/rays';
import { fittingsIn, groundOf, homeOf, terrainIn } from '../table';

/** How far a decoy or a picket may be from its owner. */
export const ESCORT_RANGE = 8;

export function forwardSkillOf(view: View, model: Model): Skill | undefined {
  return abilitiesOf(view, (model.kind === 'decoy' && findModel(view, model.owner)) || model).find(
    ({ deploys }) => deploys,
  );
}

export function rectFor(view: View, model: Model): TableArea {
  return groundOf(
    view,
    model.side,
    model.kind === 'mine' ? 'own-half' : (forwardSkillOf(view, model)?.deploys ?? 'zone'),
  );
}

export function deploymentCourse(view: View, model: Model): Course {
  return courseOf(view, model, 'apart');
}

export function placeRefusal(view: View, model: Model, body: Body): string | undefined {
  const owner = findModel(view, model.owner);
  if (!whollyIn(rectFor(view, model), body)) return 'That is outside its deployment area.';
  if (owner && baseDistance(bodyOf(owner), body) > ESCORT_RANGE)
    return `It must be within ${ESCORT_RANGE}″ of its owner.`;
  return model.kind === 'mine' && needsIntuition(view, { ...model, at: body.at }) ? MARKER_IN_REACH : undefined;
}

export function placeAt(
  view: View,
  model: Model,
  wanted: Point,
  facing = forwardFacing(view, model.side),
): Body | string {
  const [course, rect] = [deploymentCourse(view, model), rectFor(view, model)];
  const body = standIn(course, rect, wanted, facing);
  const isInside = areaHolds(rect, wanted);
  if (!body) return isInside ? 'There is no room for its base there.' : 'That is outside its deployment area.';
  const snug = againstCover(course, body, 0.35);
  const placed = (snug && standIn(course, rect, snug, facing)) || body;
  return placeRefusal(view, model, placed) ?? placed;
}

/** How open a place is to the front of the enemy's zone. Being seen in cover counts half. */
function exposureOf(view: View, model: Model, body: Body): number {
  const { west, east, south, north } = groundOf(view, opponentOf(model.side), 'zone');
  const terrain = terrainIn(view);
  const posts = [0.1, 0.3, 0.5, 0.7, 0.9].map((share) => {
    const at =
      east - west > north - south
        ? { x: west + (east - west) * share, y: clamp(body.at.y, south, north) }
        : { x: clamp(body.at.x, west, east), y: south + (north - south) * share };
    return { ...body, at: { ...at, z: 0 } };
  });
  const seeing = posts.filter((post) => areJoined(terrain, [post, body], { all: fittingsIn(view) }));
  return sumBy(seeing, (post) => (isSheltered(terrain, post, body) ? 0.5 : 1));
}

/** The least exposed place nearby, against scenery if there is any. */
export function behindCover(view: View, model: Model, body: Body, suits?: (spot: Body) => boolean): Body {
  const [course, forward] = [deploymentCourse(view, model), forwardFacing(view, model.side)];
  const tries = [1, 2.2, 3.4].flatMap((inches) =>
    [0, 90, -90, 135, -135, 180].map((turn) => stepFrom(body.at, forward + turn, inches)),
  );
  let best = { body, exposure: Number.POSITIVE_INFINITY };
  for (const point of [body.at, ...tries]) {
    const near = nearestStand(course, point, { within: 0.4, facing: body.facing });
    const spot =
      near && nearestStand(course, againstCover(course, near, 0.6) ?? near.at, { within: 0.1, facing: body.facing });
    if (
      !spot ||
      isWalledOff(course.terrain, cubeHolding(spot.at)) ||
      placeRefusal(view, model, spot) ||
      suits?.(spot) === false ||
      onTable(view).some((other) => baseDistance(bodyOf(other), spot) < 1)
    )
      continue;
    const exposure = exposureOf(view, model, spot);
    if (exposure < best.exposure) best = { body: spot, exposure };
    if (exposure === 0) break;
  }
  return best.body;
}

/** Where the table deploys a trooper: never beyond its own half. */
export function usualGround(view: View, model: Model): TableArea {
  return forwardSkillOf(view, model) ? groundOf(view, model.side, 'own-half') : rectFor(view, model);
}

function standingInTheWay(view: View, model: Model): Hindrance[] {
  return hindrancesOf(view, model, 'apart').map((each) => ({
    ...each,
    passable: false,
    keepOut: each.wall ? undefined : CLEAR_OF,
  }));
}

function placeIn(view: View, model: Model, area: TableArea, edge: Edge): Body | undefined {
  return spreadIn(terrainIn(view), area, edge, [[shapeOf(model.silhouette)]], standingInTheWay(view, model))[0]?.[0];
}

export function placeArrival(view: View, { models: [model], zone, edge }: Arrival<Model>): Patch<State> | undefined {
  const body = model && placeIn(view, model, zone, edge);
  return body && onModel(model.id, { status: 'on-table', at: body.at, facing: body.facing });
}

/** For a trooper whose usual place is taken: any other in its zone, or else as little ahead of that as there is room. */
export function overflowPlace(view: View, model: Model): Body | undefined {
  const { edge, depth } = homeOf(view, model.side);
  const limit = depthOf(view.setup.battlefield) - homeOf(view, opponentOf(model.side)).depth;
  if (hasScenarioZones(view.setup))
    return (
      placeIn(view, model, groundOf(view, model.side, 'zone'), edge) ??
      placeIn(view, model, groundOf(view, model.side, 'own-half'), edge)
    );
  for (let inches = depth; inches <= limit; inches += CUBE) {
    const body = placeIn(view, model, stripAlong(terrainIn(view), edge, inches), edge);
    if (body) return body;
  }
  return undefined;
}

/** Near enough to move as one, and far enough apart that one grenade does not catch them all. */
const [INCHES_FROM_ALLY, FARTHEST_FROM_ALLY] = [[3.5, 2.2, 5], 4.5];

function placeByAlly(view: View, model: Model): Body | undefined {
  const [ally] = abilitiesOf(view, model).flatMap(({ deploysWith }) => deploysWith?.(view, model) ?? []);
  if (!ally) return undefined;
  const suits = (body: Body): boolean =>
    baseDistance(bodyOf(ally), body) <= FARTHEST_FROM_ALLY &&
    !isWalledOff(terrainIn(view), cubeHolding(body.at)) &&
    onTable(view).every((other) => baseDistance(bodyOf(other), body) >= 1);
  for (const inches of INCHES_FROM_ALLY)
    for (const turn of [90, -90, 140, -140, 180, 40, -40, 0]) {
      const body = placeAt(view, model, stepFrom(ally.at, forwardFacing(view, model.side) + turn, inches));
      if (typeof body !== 'string' && suits(body)) return behindCover(view, model, body, suits);
    }
  return undefined;
}

/** A sensible place: along the front of its area, or for an escort a little ahead of its owner. */
export function usualPlace(view: View, model: Model): Body | undefined {
  const [owner, forward] = [findModel(view, model.owner), forwardFacing(view, model.side)];
  if (owner) {
    const tries = [5, 3, 1.5].flatMap((inches) =>
      [40, -40, 90, -90, 0, 180].map((turn) => stepFrom(owner.at, forward + turn, inches)),
    );
    const places = tries.map((point) => placeAt(view, model, point)).filter((each) => typeof each !== 'string');
    return places.find(({ at }) => !isWalledOff(terrainIn(view), cubeHolding(at))) ?? places[0];
  }
  const beside = placeByAlly(view, model);
  if (beside) return beside;
  const rect = usualGround(view, model);
  // A gap left in the line for a secret marker would show what it is, or where one lies hidden.
  const troopers = allModels(view, model.side).filter(
    (each) =>
      each.kind === 'trooper' && (each.id === model.id || (!isSecret(view, each) && each.status !== 'airborne')),
  );
  const peers = troopers.filter((each) => !forwardSkillOf(view, each) === !forwardSkillOf(view, model));
  // Every other peer takes the far flank, so that a list's neighbours do not stand together.
  const slots = partition(peers, (_, at) => at % 2 === 1).flat();
  const hindrances = standingInTheWay(view, model);
  const groups = slots.map(({ id }) => [shapeOf(id === model.id ? model.silhouette : 0)]);
  const body = spreadIn(terrainIn(view), rect, homeOf(view, model.side).edge, groups, hindrances)[
    slots.findIndex(({ id }) => id === model.id)
  ]?.[0];
  return body && behindCover(view, model, body);
}

/** For bots: as near the middle of the table as it may start, so that they come to blows. */
export function forwardPlaces(view: View, model: Model): Point[] {
  const { west, east, south, north } = rectFor(view, model);
  const [cols, rows] = view.setup.battlefield.size;
  const tries = [-4.5, -3, -1.5, 0, 1.5, 3, 4.5].map((aside) => {
    const { x, y } = stepFrom(
      { x: (cols * CUBE) / 2, y: (rows * CUBE) / 2, z: 0 },
      forwardFacing(view, model.side) + 90,
      aside,
    );
    return { x: clamp(x, west, east), y: clamp(y, south, north), z: 0 };
  });
  const free = tries.filter((at) => typeof placeAt(view, model, at) !== 'string');
  return free.length > 0 ? free : [usualPlace(view, model)?.at].filter((at) => at !== undefined);
}

/** Troopers deploy apart and seek cover, and are never packed as tightly as they could be. */
const ELBOW_ROOM = 0.25;

/** Never so wide that it would not go into a zone one cube deep. */
function withElbowRoom(silhouette: number): Shape {
  const shape = shapeOf(silhouette);
  return { ...shape, radius: Math.min(shape.radius + ELBOW_ROOM, CUBE / 2 - 0.05) };
}

/** Even those who could deploy further forward, since that is their choice. */
export function fitsInZone(view: View, side: SideId): boolean {
  const shapes = allModels(view, side)
    .filter(({ kind, status }) => kind === 'trooper' && status !== 'reserve')
    .map(({ silhouette }) => [withElbowRoom(silhouette)]);
  return spreadIn(terrainIn(view), groundOf(view, side, 'zone'), homeOf(view, side).edge, shapes, fittingsIn(view))
    .flat()
    .every(Boolean);
}
