// Most pairs of models on a dense table have a wall squarely between them. Proving that is cheaper than a ray each.
import { CUBE, type Point } from '../geometry/grid';
import { derivedFrom } from '../memo';
import { type Bounds, DOORWAY, type Hole, LOW_WALL_HEIGHT, WINDOW } from '../terrain/pieces';
import type { Terrain } from '../terrain/terrain';
import { tilesOf } from '../terrain/tiles';

type Axis = keyof Point;

const CLOSED: Hole = { width: 0, bottom: 0, top: 0 };
const OPEN: Hole = { width: 2 * CUBE, bottom: -CUBE, top: 2 * CUBE };
const OPENINGS = {
  wall: CLOSED,
  ductway: CLOSED,
  window: WINDOW,
  door: DOORWAY,
  'low-wall': { ...OPEN, bottom: LOW_WALL_HEIGHT },
};

/** By `Tile.index`: the hole in each cube's west, south and bottom face. */
const facesOf = derivedFrom((terrain: Terrain): Record<Axis, Hole[]> => {
  const { all } = tilesOf(terrain);
  const side = (edge: 'W' | 'S'): Hole[] =>
    all.map(({ cube }) => {
      const barrier = terrain.cell(cube).barriers[edge];
      return barrier ? OPENINGS[barrier.crumbles && barrier.kind === 'wall' ? 'low-wall' : barrier.kind] : OPEN;
    });
  return { x: side('W'), y: side('S'), z: all.map(({ floor }) => (floor === 'full' ? CLOSED : OPEN)) };
});

/** The least value on the way from one to another, between two shares of it. With the shares swapped, the most. */
function least(from: number, to: number, early: number, late: number): number {
  return from + (to - from) * (to > from ? early : late);
}

/** The bounds of every point that lies between two shares of the way from one box to another. */
function sliceOf(a: Bounds, b: Bounds, early: number, late: number): Bounds {
  return { min: cornerOf(a.min, b.min, early, late), max: cornerOf(a.max, b.max, late, early) };
}

function cornerOf(a: Point, b: Point, early: number, late: number): Point {
  return { x: least(a.x, b.x, early, late), y: least(a.y, b.y, early, late), z: least(a.z, b.z, early, late) };
}

/** Whether the faces in a slice of one plane of the grid leave no hole within it. */
function closed(terrain: Terrain, axis: Axis, { min, max }: Bounds): boolean {
  const faces = facesOf(terrain)[axis];
  const { cols, rows, levels } = terrain;
  if (min.x < 0 || min.y < 0 || min.z < 0 || max.x >= cols * CUBE || max.y >= rows * CUBE || max.z >= levels * CUBE)
    return false;
  for (let storey = Math.floor(min.z / CUBE); storey * CUBE <= max.z; storey++)
    for (let row = Math.floor(min.y / CUBE); row * CUBE <= max.y; row++)
      for (let col = Math.floor(min.x / CUBE); col * CUBE <= max.x; col++) {
        const hole = faces[(storey * rows + row) * cols + col] as Hole;
        if (hole === CLOSED) continue;
        if (hole === OPEN) return false;
        const middle = ((axis === 'x' ? row : col) + 0.5) * CUBE;
        const [first, last] = axis === 'x' ? [min.y, max.y] : [min.x, max.x];
        const beside = last < middle - hole.width / 2 || first > middle + hole.width / 2;
        if (!beside && max.z > storey * CUBE + hole.bottom && min.z < storey * CUBE + hole.top) return false;
      }
  return true;
}

function sealedAlong(terrain: Terrain, axis: Axis, one: Bounds, other: Bounds): boolean {
  const [a, b] = one.min[axis] < other.min[axis] ? [one, other] : [other, one];
  const [nearA, farA, nearB, farB] = [a.max[axis], a.min[axis], b.min[axis], b.max[axis]];
  const margin = 0.001;
  for (let plane = Math.ceil((nearA + margin) / CUBE) * CUBE; plane < nearB - margin; plane += CUBE) {
    const slice = sliceOf(a, b, (plane - nearA) / (farB - nearA), (plane - farA) / (nearB - farA));
    slice.min[axis] = plane;
    slice.max[axis] = plane;
    if (plane > 0 && closed(terrain, axis, slice)) return true;
  }
  return false;
}

/** True only if one plane of walls or floors blocks every ray between two boxes. False proves nothing. */
export function sealedOff(terrain: Terrain, a: Bounds, b: Bounds): boolean {
  return sealedAlong(terrain, 'x', a, b) || sealedAlong(terrain, 'y', a, b) || sealedAlong(terrain, 'z', a, b);
}
