// Finds each door of a map its cube edges. A door is first traced as a wall, so that it seals what it sealed.
import type { Spot } from '../../battlefield/geometry/grid';
import { lengthOf } from './framing';
import { cubesBeside, edgesAt, type GridEdge, middleOf, nearestCorner, type Tracing } from './tracing';
import type { Segment } from './vtt';

/** In cubes: how far to look on each side of a door for the room that it opens into. */
const PACES = [0.14, 0.27, 0.4];

export interface MapDoorway {
  edges: GridEdge[];
  /** False if no edge near the door lies between the two rooms that it joined. */
  isTrue: boolean;
}

export function centreOf([from, to]: Segment): Spot {
  return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
}

function roomsBeside(tracing: Tracing, door: Segment): (number | undefined)[] {
  const [[from, to], { x, y }, length] = [door, centreOf(door), lengthOf(door)];
  const normal = { x: (from.y - to.y) / length, y: (to.x - from.x) / length };
  return [1, -1].map((side) =>
    PACES.map((pace) => tracing.roomAt({ x: x + normal.x * pace * side, y: y + normal.y * pace * side })).find(Boolean),
  );
}

/** The walled edges round a door, nearest first. One that lies across it counts as further off. */
function wallsNear(tracing: Tracing, door: Segment): GridEdge[] {
  const [[from, to], centre] = [door, centreOf(door)];
  const { x, y } = nearestCorner(centre);
  const runs = Math.abs(to.x - from.x) >= Math.abs(to.y - from.y) ? 'right' : 'down';
  const cost = (edge: GridEdge): number => lengthOf([middleOf(edge), centre]) + (edge.runs === runs ? 0 : 0.5);
  return [-1, 0, 1]
    .flatMap((down) => [-1, 0, 1].flatMap((right) => edgesAt({ x: x + right, y: y + down })))
    .filter((edge) => tracing.has(edge))
    .sort((a, b) => cost(a) - cost(b));
}

/** `traced` are the edges that the door became. A door that is narrower than a cube may have none, and takes a wall's. */
export function doorwayFor(tracing: Tracing, door: Segment, traced: readonly GridEdge[]): MapDoorway {
  const [one, other] = roomsBeside(tracing, door);
  const joins = (edge: GridEdge): boolean => {
    const [near, far] = cubesBeside(edge).map((cube) => tracing.roomOfCube(cube));
    return (near === one && far === other) || (near === other && far === one);
  };
  const own = traced.filter((edge) => tracing.has(edge));
  if (own.some(joins)) return { edges: own.filter(joins), isTrue: true };
  const near = wallsNear(tracing, door);
  const joining = near.find(joins);
  if (joining) return { edges: [joining], isTrue: true };
  return { edges: own.length > 0 ? own : near.slice(0, 1), isTrue: false };
}
