import type { Body } from '../geometry/body';
import { CONTACT } from '../geometry/distance';
import {
  bodyFootprint,
  boundsFootprint,
  type Footprint,
  overlap,
  reachAlong,
  solidFootprint,
  TOLERANCE,
} from '../geometry/footprint';
import { CUBE, type Cube, type Point, roundInches, type Spot, sameCube } from '../geometry/grid';
import { type Bounds, cubeBounds, slabBounds } from '../terrain/pieces';
import { solidGridOf } from '../terrain/solid-grid';
import { isProp, type Solid } from '../terrain/solids';
import type { Terrain } from '../terrain/terrain';
import { bestSpot, type Penalty, type SearchBox } from './spot-search';

/** Each kind of overlap outweighs any amount of the next, and the last outweighs any distance within a cube. */
const WEIGHT = { wall: 1e10, prop: 1e7, body: 1e4 } as const;

interface Keepout {
  print: Footprint;
  bottom: number;
  top: number;
  weight: number;
}

/**
 * The place on a cube's floor nearest to the wanted one where the body overlaps nothing. In a crowd it overlaps
 * other bodies as little as it can, then props. Only a body too big for the room between the walls meets them.
 */
export function nearestSpot(terrain: Terrain, cube: Cube, wanted: Body, others: readonly Body[]): Point {
  const spot = bestSpot(standingRoom(terrain, cube, wanted), wanted.at, crowding(terrain, cube, wanted, others));
  if (!spot) throw new Error(`No place is nearest to ${wanted.at.x}, ${wanted.at.y}.`);
  return onFloor(terrain, cube, spot);
}

/** The nearest free place where the base touches the mate's; failing that, the nearest place. */
export function touchingSpot(terrain: Terrain, cube: Cube, wanted: Body, mate: Body, others: readonly Body[]): Point {
  const everyone = [mate, ...others];
  const crowded = crowding(terrain, cube, wanted, everyone);
  const print = bodyFootprint(wanted);
  const matePrint = bodyFootprint(mate);
  const spot = bestSpot(standingRoom(terrain, cube, wanted), wanted.at, (x, y, slack) => {
    print.x = x;
    print.y = y;
    const apart = -overlap(print, matePrint) - slack > CONTACT / 2;
    return apart || crowded(x, y, slack) > 0 ? Number.POSITIVE_INFINITY : 0;
  });
  return spot ? onFloor(terrain, cube, spot) : nearestSpot(terrain, cube, wanted, everyone);
}

function onFloor(terrain: Terrain, cube: Cube, spot: Spot): Point {
  return { x: spot.x, y: spot.y, z: roundInches(terrain.heightAt(cube, spot)) };
}

/** Where the base's centre may go: in the cube, on its floor, and far enough from the table's edge. */
function standingRoom(terrain: Terrain, cube: Cube, body: Body): SearchBox {
  const { floor, ramp } = terrain.cell(cube);
  const whole = cubeBounds([cube.col, cube.row, cube.level]);
  const { min, max } = floor && !ramp ? slabBounds(floor) : whole;
  const print = bodyFootprint(body);
  const span = (axis: 'x' | 'y', reach: number, cubes: number): [number, number] => {
    // The far edges belong to the next cube, and the top of a ramp to the next level.
    const summit = ramp === (axis === 'x' ? 'W' : 'S') ? 1 : 0;
    const low = Math.ceil(min[axis] * 100 - TOLERANCE) + summit;
    const high = Math.min(Math.floor(max[axis] * 100 + TOLERANCE), whole.max[axis] * 100 - 1);
    const margin = Math.ceil(reach * 100 - TOLERANCE);
    const first = Math.min(Math.max(low, margin), high);
    return [first, Math.max(first, Math.min(high, cubes * CUBE * 100 - margin))];
  };
  const [west, east] = span('x', reachAlong(print, 1, 0), terrain.cols);
  const [south, north] = span('y', reachAlong(print, 0, 1), terrain.rows);
  return { west, east, south, north };
}

/** All the space that the body could fill while it stands in the cube. */
function surroundings(terrain: Terrain, cube: Cube, body: Body): Bounds {
  const { min, max } = cubeBounds([cube.col, cube.row, cube.level]);
  const print = bodyFootprint(body);
  const [east, north] = [reachAlong(print, 1, 0), reachAlong(print, 0, 1)];
  const highest = terrain.cell(cube).ramp ? max.z : min.z;
  return {
    min: { x: min.x - east, y: min.y - north, z: min.z + TOLERANCE },
    max: { x: max.x + east, y: max.y + north, z: highest + body.shape.height },
  };
}

function hindrances(terrain: Terrain, cube: Cube, body: Body, others: readonly Body[]): Keepout[] {
  const { ramp } = terrain.cell(cube);
  const underfoot = (solid: Solid): boolean =>
    solid.form === 'wedge' && (sameCube(solid.cube, cube) || (solid.cube.level === cube.level && solid.rises === ramp));
  const space = surroundings(terrain, cube, body);
  const spacePrint = boundsFootprint(space);
  const fixed = solidGridOf(terrain)
    .within(space)
    .filter((solid) => !underfoot(solid))
    .map((solid) => ({
      print: solidFootprint(solid),
      bottom: solid.min.z,
      top: solid.max.z,
      weight: isProp(solid) ? WEIGHT.prop : WEIGHT.wall,
    }));
  const standing = others
    .map((other) => ({
      print: bodyFootprint(other),
      bottom: other.at.z,
      top: other.at.z + other.shape.height,
      weight: WEIGHT.body,
    }))
    .filter(({ print, bottom, top }) => bottom < space.max.z && top > space.min.z && overlap(print, spacePrint) > 0);
  return [...fixed, ...standing];
}

function crowding(terrain: Terrain, cube: Cube, body: Body, others: readonly Body[]): Penalty {
  const nearby = hindrances(terrain, cube, body, others);
  const print = bodyFootprint(body);
  const sloped = terrain.cell(cube).ramp !== undefined;
  const level = (cube.level - 1) * CUBE;
  return (x, y, slack) => {
    print.x = x;
    print.y = y;
    const z = sloped ? terrain.heightAt(cube, print) : level;
    const rise = TOLERANCE + (sloped ? slack : 0);
    let worst = 0;
    let total = 0;
    for (const { print: other, bottom, top, weight } of nearby) {
      if (z + rise >= top || z - rise + body.shape.height <= bottom) continue;
      const depth = overlap(print, other) - slack;
      if (depth <= TOLERANCE) continue;
      worst = Math.max(worst, weight);
      total += weight * depth * depth;
    }
    // The step keeps a free place ahead of the slightest overlap; squares prefer two small overlaps to a deep one.
    return worst + total;
  };
}
