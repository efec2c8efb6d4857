// The ways that are not a straight line on one storey: ramps' heads, ladders, climbs, drops and ductways.

import { clamp } from 'es-toolkit';
import { distanceTo, TOLERANCE } from '../../geometry/footprint';
import { CUBE, type Cube, cubeAt, EDGES, type Edge, OFFSET, raised, type Spot } from '../../geometry/grid';
import { floorBeneath, sideOf } from '../../terrain/floors';
import { edgeMiddle, LADDER_SHIFT, WALL_THICKNESS } from '../../terrain/pieces';
import { standingBarriers } from '../../terrain/solids';
import { isFloored, isRamp, type Place, type Tile } from '../../terrain/tiles';
import type { Course } from '../course';
import { INSET, type Junction, junctionAt, passablePlace } from './junctions';

export interface Link {
  kind: 'walk' | 'ladder' | 'climb' | 'drop' | 'ductway';
  to: Junction;
  /** Over and above the distance seen from above. */
  surcharge: number;
}

type Way = Omit<Link, 'to'>;

function join(one: Place | undefined, other: Place | undefined, there: Way[], back: Way[]): Junction[] {
  if (!one || !other || there.length + back.length === 0) return [];
  const [start, end] = [junctionAt(one), junctionAt(other)];
  start.links = there.map(({ kind, surcharge }) => ({ kind, to: end, surcharge }));
  end.links = back.map(({ kind, surcharge }) => ({ kind, to: start, surcharge }));
  return [start, end];
}

/** A spot `out` beyond the middle of an edge, and `along` it to the right. */
function offEdge(middle: Spot, edge: Edge, out: number, along = 0): Spot {
  const [east, north] = OFFSET[edge];
  return { x: middle.x + east * out + north * along, y: middle.y + north * out - east * along };
}

function middleOfEdge({ col, row, level }: Cube, edge: Edge): Spot {
  return edgeMiddle({ at: [col, row, level], edge });
}

/** From a wall's middle to the centre of a base that stands against it. */
function standOff(course: Course): number {
  return course.radius + WALL_THICKNESS / 2 + INSET;
}

function rampLinks(course: Course, tile: Tile): Junction[] {
  const { ramp } = course.ground.cell(tile.cube);
  if (!ramp || course.ground.hasFloor(raised(tile.cube, 1))) return [];
  const storey = tile.cube.level - 1;
  const head = middleOfEdge(tile.cube, ramp);
  const room = Math.max(0, CUBE / 2 - course.radius);
  const way: Way[] = [{ kind: 'walk', surcharge: 0 }];
  return [-1, -0.5, 0, 0.5, 1].flatMap((share) => {
    const across = (out: number, on: number): Place | undefined =>
      passablePlace(course, offEdge(head, ramp, out, share * room), on);
    const [lower, upper, foot] = [across(-INSET, storey), across(INSET, storey + 1), across(-CUBE - INSET, storey)];
    const level = lower && upper && upper.z - lower.z < 4 * INSET;
    return [...(level ? join(lower, upper, way, way) : []), ...(foot ? [junctionAt(foot)] : [])];
  });
}

/** Where a run of ladders can be left: at its foot, through each floor that it pierces, or over the edge. */
function ladderStops(course: Course, foot: Cube, edge: Edge): Place[] {
  const middle = middleOfEdge(foot, edge);
  // A base keeps clear of a wall that meets the ladder's, and takes the middle if something else is in the way.
  const shifted = -Math.min(LADDER_SHIFT, CUBE / 2 - standOff(course));
  const shift = passablePlace(course, offEdge(middle, edge, -standOff(course), shifted), foot.level - 1) ? shifted : 0;
  const inside = offEdge(middle, edge, -standOff(course), shift);
  const stops = [passablePlace(course, inside, foot.level - 1)];
  for (let cube = foot; course.ground.cell(cube).ladders.includes(edge); cube = raised(cube, 1))
    stops.push(
      passablePlace(course, inside, cube.level) ??
        passablePlace(course, offEdge(middle, edge, INSET, shift), cube.level) ??
        passablePlace(course, offEdge(middle, edge, INSET), cube.level),
    );
  return stops.filter((stop) => stop !== undefined);
}

function ladderLinks(course: Course, rate: number): Junction[] {
  const { ground } = course;
  return ground.battlefield.ladders.flatMap(({ at, edge }) => {
    const foot = cubeAt(...at);
    if (ground.cell(raised(foot, -1)).ladders.includes(edge)) return [];
    const stops = ladderStops(course, foot, edge);
    return stops.flatMap((upper, index) =>
      stops.slice(0, index).flatMap((lower) => {
        const way: Way[] = [{ kind: 'ladder', surcharge: rate * (upper.z - lower.z) }];
        return join(lower, upper, way, way);
      }),
    );
  });
}

/** The floor that a base reaches straight down from a spot, if nothing fixed is in the way and it is no pitfall. */
function landingBelow(course: Course, spot: Spot, storey: number): Place | undefined {
  const { cube, pitfall } = floorBeneath(course.ground, { ...spot, z: storey * CUBE });
  if (pitfall || cube.level > storey) return undefined;
  for (let passed = cube.level; passed < storey; passed++) {
    const near = course.fixed.byTile[course.tiles.at(spot.x, spot.y, passed)?.index ?? 0] ?? [];
    if (near.some((hurdle) => distanceTo(hurdle, spot) < hurdle.pad - TOLERANCE)) return undefined;
  }
  return passablePlace(course, spot, cube.level - 1);
}

function walledBeneath(course: Course, tile: Tile, edge: Edge, lower: Place): boolean {
  for (let level = lower.storey + 1; level < tile.cube.level; level++) {
    const barrier = course.ground.cell({ ...tile.cube, level }).barriers[edge];
    if (!barrier || barrier.kind === 'low-wall' || barrier.crumbles) return false;
  }
  return true;
}

/** An open edge can be left, or climbed to, at three places. */
function edgeLinks(course: Course, tile: Tile, edge: Edge): Junction[] {
  const { drop = -1, climb } = course.gait;
  const storey = tile.cube.level - 1;
  const { west, east, south, north } = sideOf(tile, edge);
  const middle = { x: (west + east) / 2, y: (south + north) / 2 };
  const half = (east - west + north - south) / 2;
  const onCubeEdge = (OFFSET[edge][0] ? west : south) % CUBE === 0;
  return (half > 1 ? [-1, 0, 1] : [0]).flatMap((step) => {
    const at = (out: number): Spot => offEdge(middle, edge, out, clamp(step, INSET - half, half - INSET));
    const beyond = at(INSET);
    if (course.tiles.place(beyond.x, beyond.y, storey)) return [];
    const upper = passablePlace(course, at(-INSET), storey);
    const lower = upper && landingBelow(course, at(standOff(course)), storey);
    if (!upper || !lower) return [];
    const height = upper.z - lower.z;
    const climbs: Way[] =
      climb !== undefined && onCubeEdge && walledBeneath(course, tile, edge, lower)
        ? [{ kind: 'climb', surcharge: climb * height }]
        : [];
    const drops: Way[] = height <= drop + TOLERANCE ? [{ kind: 'drop', surcharge: 0 }] : [];
    return join(upper, lower, [...drops, ...climbs], climbs);
  });
}

function ductwayLinks(course: Course, surcharge: number): Junction[] {
  const way: Way[] = [{ kind: 'ductway', surcharge }];
  return standingBarriers(course.ground)
    .filter(({ kind }) => kind === 'ductway')
    .flatMap((barrier) => {
      const mouth = (side: number): Place | undefined =>
        passablePlace(course, offEdge(edgeMiddle(barrier), barrier.edge, side * standOff(course)), barrier.at[2] - 1);
      return join(mouth(-1), mouth(1), way, way);
    });
}

/** The ends of the links that are built for the purpose, and that a mover's gait allows. */
export function builtLinks(course: Course): Junction[] {
  const { ladder, ductway } = course.gait;
  return [
    ...course.tiles.ramps.flatMap((tile) => rampLinks(course, tile)),
    ...(ladder === undefined ? [] : ladderLinks(course, ladder)),
    ...(ductway === undefined ? [] : ductwayLinks(course, ductway)),
  ];
}

/** The ends of the drops and climbs at a raised floor's edges. */
export function brinkLinks(course: Course, tile: Tile): Junction[] {
  const { drop, climb } = course.gait;
  if ((drop === undefined && climb === undefined) || isRamp(tile) || !isFloored(tile)) return [];
  return EDGES.flatMap((edge) => edgeLinks(course, tile, edge));
}
