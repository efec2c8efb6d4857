import { clamp } from 'es-toolkit';
import { headingVector } from '../geometry/arcs';
import type { Body, Shape } from '../geometry/body';
import { planDistance } from '../geometry/distance';
import { bodyFootprint, TOLERANCE } from '../geometry/footprint';
import {
  bearingOf,
  CUBE,
  type Cube,
  cubeHolding,
  cubeKey,
  EDGES,
  type Edge,
  neighbour,
  OPPOSITE,
  type Point,
  type Spot,
} from '../geometry/grid';
import type { Region } from '../geometry/region';
import { derivedFrom } from '../memo';
import { type Course, courseFor, type Hindrance } from '../movement/course';
import { extentOf } from '../movement/routes/hurdles';
import { gridsOf, sampleFloors, samplesAround } from '../movement/sample-grids';
import type { Terrain } from '../terrain/terrain';
import type { Rect } from '../terrain/tiles';
import { areaHolds, partsOf, type TableArea } from './areas';
import { ranksOf } from './ranks';
import { nearestStand } from './standing';

export type { Rect } from '../terrain/tiles';

export function stripAlong(terrain: Terrain, edge: Edge, depth: number): Rect {
  const [width, length] = [terrain.cols * CUBE, terrain.rows * CUBE];
  return {
    west: edge === 'E' ? width - depth : 0,
    east: edge === 'W' ? depth : width,
    south: edge === 'N' ? length - depth : 0,
    north: edge === 'S' ? depth : length,
  };
}

/** Negative outside. */
function depthIn(rect: Rect, { west, east, south, north }: Rect): number {
  return Math.min(west - rect.west, rect.east - east, south - rect.south, rect.north - north);
}

/** An area of several parts holds a rectangle if it holds its corners. */
function coversCorners(area: TableArea, { west, east, south, north }: Rect, z: number): boolean {
  const inset = 2 * TOLERANCE;
  return [west + inset, east - inset].every((x) =>
    [south + inset, north - inset].every((y) => areaHolds(area, { x, y, z })),
  );
}

export function whollyIn(area: TableArea, body: Body): boolean {
  const extent = extentOf(bodyFootprint(body));
  return depthIn(area, extent) >= -TOLERANCE && (!area.parts || coversCorners(area, extent, body.at.z));
}

/** Where the mover can stand, on every level: wholly in an area, or with its centre in a circle. */
export function areaToStand(course: Course, where: TableArea | { centre: Point; radius: number }): Region {
  if ('centre' in where) {
    const samples = sampleFloors(course, samplesAround(where.centre, where.radius), (place) =>
      planDistance(place, where.centre),
    );
    return gridsOf(samples, where.radius);
  }
  const outside = (place: Point): number => {
    const base = samplesAround(place, course.radius);
    return !where.parts || coversCorners(where, base, place.z) ? -depthIn(where, base) : CUBE;
  };
  return gridsOf(sampleFloors(course, where, outside), 0);
}

/** The nearest place to a point where the mover stands wholly in a rectangle. A point far outside it has none. */
export function standIn(
  course: Course,
  rect: TableArea,
  wanted: Point,
  facing = course.mover.facing,
): Body | undefined {
  const { east, north } = extentOf(bodyFootprint({ shape: course.mover.shape, at: { x: 0, y: 0, z: 0 }, facing }));
  const x = clamp(wanted.x, rect.west + east, rect.east - east);
  const y = clamp(wanted.y, rect.south + north, rect.north - north);
  if (planDistance(wanted, { x, y }) > course.outer + 1.5) return undefined;
  return nearestStand(course, { x, y, z: wanted.z }, { within: 2, facing, accept: (body) => whollyIn(rect, body) });
}

/** The largest stretch of plain ground that can be walked without vaulting or unlocking anything. */
const openGround = derivedFrom((terrain: Terrain): Set<string> => {
  const plain = (cube: Cube): boolean => terrain.hasFloor(cube) && !terrain.cell(cube).ramp;
  const seen = new Set<string>();
  let largest: Cube[] = [];
  for (const first of terrain.floored) {
    if (first.level > 1 || !plain(first) || seen.has(cubeKey(first))) continue;
    const cubes = [first];
    seen.add(cubeKey(first));
    for (const cube of cubes)
      for (const edge of EDGES) {
        const [next, barrier] = [neighbour(cube, edge), terrain.cell(cube).barriers[edge]];
        const open = !barrier || (barrier.kind === 'door' && barrier.door !== 'locked');
        if (!open || !plain(next) || seen.has(cubeKey(next))) continue;
        seen.add(cubeKey(next));
        cubes.push(next);
      }
    if (cubes.length > largest.length) largest = cubes;
  }
  return new Set(largest.filter((cube) => terrain.cell(cube).area !== 'dangerous').map(cubeKey));
});

/** The middle of every inch of an area's ground, or of the level that a part names, the nearest to a spot first. */
function groundOf(area: TableArea, near: Spot): Point[] {
  const points: Point[] = [];
  for (const { west, east, south, north, level = 1 } of partsOf(area))
    for (let y = south + 0.5; y < north; y++)
      for (let x = west + 0.5; x < east; x++) points.push({ x, y, z: (level - 1) * CUBE });
  return points.sort((a, b) => planDistance(a, near) - planDistance(b, near));
}

function placeNear(course: Course, rect: TableArea, wanted: Point): Body | undefined {
  const open = openGround(course.terrain);
  const inZone = (body: Body): boolean => whollyIn(rect, body);
  const outdoors = (body: Body): boolean => inZone(body) && open.has(cubeKey(cubeHolding(body.at)));
  const near = nearestStand(course, wanted, { within: 2, accept: outdoors });
  if (near) return near;
  const ground = groundOf(rect, wanted);
  for (const accept of [outdoors, inZone])
    for (const point of ground) {
      const body = nearestStand(course, point, { within: 0.3, accept });
      if (body) return body;
    }
  return undefined;
}

/** A part that lies along the far edge of the table faces back across it. */
function edgeBehindPart({ cols, rows }: Terrain, { west, east, south, north }: Rect, usual: Edge): Edge {
  const touches = { W: west <= 0, E: east >= cols * CUBE, S: south <= 0, N: north >= rows * CUBE };
  return touches[usual] || !touches[OPPOSITE[usual]] ? usual : OPPOSITE[usual];
}

/** Groups spread along a zone's inner side, each in ranks that face away from `edge`. A zone of several parts shares them out. */
export function spreadIn(
  terrain: Terrain,
  zone: TableArea,
  edge: Edge,
  groups: readonly (readonly Shape[])[],
  hindrances: readonly Hindrance[] = [],
): (Body | undefined)[][] {
  const standing = [...hindrances];
  const parts = partsOf(zone);
  return groups.map((shapes, index) => {
    const along = ((index + 1) / (groups.length + 1)) * parts.length;
    const [rect = zone, share] = [parts[Math.floor(along)], along % 1];
    const facing = bearingOf(OPPOSITE[zone.parts ? edgeBehindPart(terrain, rect, edge) : edge]);
    const [east, north] = headingVector(facing);
    const z = ((parts[Math.floor(along)]?.level ?? 1) - 1) * CUBE;
    const inset = 0.25 + Math.max(...shapes.map((shape) => (shape.kind === 'box' ? shape.length / 2 : shape.radius)));
    const front = (low: number, high: number, way: number): number =>
      way === 0 ? low + (high - low) * share : way > 0 ? high - inset : low + inset;
    const middle = { x: front(rect.west, rect.east, east), y: front(rect.south, rect.north, north), z };
    return ranksOf(shapes, middle, facing).map((at, member) => {
      const body = placeNear(
        courseFor(terrain, { shape: shapes[member] as Shape, at, facing }, {}, standing),
        zone,
        at,
      );
      if (body) standing.push({ id: `placed-${standing.length}`, body });
      return body;
    });
  });
}
