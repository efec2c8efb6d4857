// Where the table deploys secret markers, so that a place says nothing of what stands in it.

import { range } from 'es-toolkit';
import { stepFrom } from '../../../battlefield/geometry/arcs';
import type { Body } from '../../../battlefield/geometry/body';
import { baseDistance } from '../../../battlefield/geometry/distance';
import { cubeHolding, type Point, runsEastWest } from '../../../battlefield/geometry/grid';
import { isWalledOff } from '../../../battlefield/terrain/main-ground';
import { type Procedure, shuffled } from '../../../engine/procedure';
import { forwardFacing } from '../../../kit/set-up/deployment';
import { findModel } from '../queries/models';
import { behindCover, ESCORT_RANGE, placeAt, placeRefusal, usualGround } from '../queries/set-up/placing';
import { homeOf, terrainIn } from '../queries/table';
import type { Model, View } from '../state';

const LANES = 20;
const INCHES_BEHIND_FRONT = [1, 3.5, 6];
const INCHES_APART = [2.5, 4, 5.5];
const BEARINGS = range(0, 360, 30);

function alongFront(view: View, model: Model): Point[] {
  const { west, east, south, north } = usualGround(view, model);
  const { edge } = homeOf(view, model.side);
  return Array.from({ length: LANES }, (_, lane) => 0.1 + (0.8 * lane) / (LANES - 1)).flatMap((share) => {
    const front = runsEastWest(edge)
      ? { x: west + (east - west) * share, y: edge === 'S' ? north : south, z: 0 }
      : { x: edge === 'W' ? east : west, y: south + (north - south) * share, z: 0 };
    return INCHES_BEHIND_FRONT.map((inches) => stepFrom(front, forwardFacing(view, model.side) + 180, inches));
  });
}

function around(at: Point): Point[] {
  return INCHES_APART.flatMap((inches) => BEARINGS.map((bearing) => stepFrom(at, bearing, inches)));
}

function* drawPlace(
  view: View,
  model: Model,
  points: readonly Point[],
  suits: (body: Body) => boolean = () => true,
): Procedure<Body | undefined> {
  for (const point of yield* shuffled(points)) {
    const body = placeAt(view, model, point);
    if (typeof body === 'string' || isWalledOff(terrainIn(view), cubeHolding(body.at)) || !suits(body)) continue;
    return behindCover(view, model, body, suits);
  }
  return undefined;
}

/**
 * A place for a trooper and then for each of its escorts, as far as there is room.
 * Every place would do for any of them, and they are dealt out at random.
 */
export function* drawPlaces(view: View, trooper: Model, escorts: readonly Model[]): Procedure<Body[]> {
  const places: Body[] = [];
  const mines = escorts.filter(({ kind }) => kind === 'mine');
  const suits = (body: Body): boolean =>
    mines.every((mine) => placeRefusal(view, { ...mine, owner: null }, body) === undefined) &&
    places.every((other) => baseDistance(other, body) >= 1 && baseDistance(other, body) <= ESCORT_RANGE);
  while (places.length <= escorts.length) {
    const [first] = places;
    const place = yield* drawPlace(view, trooper, first ? around(first.at) : alongFront(view, trooper), suits);
    if (!place) break;
    places.push(place);
  }
  return yield* shuffled(places);
}

/** For an escort whose owner already stands somewhere. */
export function* drawEscortPlace(view: View, escort: Model): Procedure<Body | undefined> {
  const owner = findModel(view, escort.owner);
  return owner && (yield* drawPlace(view, escort, around(owner.at)));
}
