// Small Universal VTT files, and what a player would check on the tables made of them.
import { cubeAt, cubeKey, EDGES, neighbour } from '../../../battlefield/geometry/grid';
import { terrainOf } from '../../../battlefield/terrain/terrain';
import { closestScale, wholeOf } from '../framing';
import { firstChoices, tableFrom } from '../table';
import { readVtt } from '../vtt';

const base64 = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part, 'latin1'))).toString('base64');
const bigEndian = (number) => [24, 16, 8, 0].map((shift) => (number >>> shift) & 255);

/** Only the first bytes of a picture, which give its type and size. */
export const pngOf = (width, height) =>
  base64('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', bigEndian(width), bigEndian(height), [8, 2, 0, 0, 0, 255, 255, 251]);
export const JPEG = base64([0xff, 0xd8, 0xff, 0xc0, 0, 17, 8, 0, 40, 0, 60, 3]);
export const WEBP = base64('RIFF\x16\0\0\0WEBPVP8X\x0a\0\0\0', [0, 0, 0, 0, 59, 0, 0, 39, 0, 0]);

const spots = (line) => line.map(([x, y]) => ({ x, y }));

export const box = (left, top, right, bottom) => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
  [left, top],
];

export function vtt({ size = [10, 10], origin = [0, 0], walls = [], doors = [], open = [], objects = [], ...rest }) {
  const portal = (closed) => (ends) => ({ bounds: spots(ends), closed, freestanding: false });
  return {
    format: 0.3,
    resolution: { map_origin: spots([origin])[0], map_size: spots([size])[0], pixels_per_grid: 64 },
    line_of_sight: walls.map(spots),
    objects_line_of_sight: objects.map(spots),
    portals: [...doors.map(portal(true)), ...open.map(portal(false))],
    lights: [],
    image: pngOf(60, 40),
    ...rest,
  };
}

const mapOf = (plan) => readVtt(JSON.stringify(vtt(plan)), 'test.uvtt').map;

/** With no choice made. */
export function importedAsOffered(plan) {
  const map = mapOf(plan);
  return tableFrom(map, firstChoices(map));
}

/** The whole map, unless a part is chosen. */
export function imported(plan, choices = {}) {
  const map = mapOf(plan);
  const part = wholeOf(map);
  return tableFrom(map, { part, squaresPerCube: closestScale(part), openPortals: 'windows', ...choices });
}

/** The edges of one kind, each as its two ends in cubes from the top left corner: "2,4-2,5". */
export function edgesOf({ barriers, size }, kind) {
  const named = ({ at: [col, row], edge }) => {
    const [left, top] = [col - 1, size[1] - row];
    const [x, y] = [edge === 'E' ? left + 1 : left, edge === 'S' ? top + 1 : top];
    return edge === 'N' || edge === 'S' ? `${x},${y}-${x + 1},${y}` : `${x},${y}-${x},${y + 1}`;
  };
  return barriers
    .filter((barrier) => barrier.kind === kind)
    .map(named)
    .sort();
}

/** Whether one spot can be walked to from another, both in cubes from the top left corner. */
export function canWalk(battlefield, from, to, { throughDoors }) {
  const terrain = terrainOf(battlefield);
  const cubeOf = ([x, y]) => cubeAt(Math.floor(x) + 1, terrain.rows - Math.floor(y), 1);
  const reached = new Map([[cubeKey(cubeOf(from)), cubeOf(from)]]);
  for (const cube of reached.values())
    for (const edge of EDGES) {
      const [next, barrier] = [neighbour(cube, edge), terrain.cell(cube).barriers[edge]];
      if (terrain.contains(next) && (!barrier || (throughDoors && barrier.kind === 'door')))
        reached.set(cubeKey(next), next);
    }
  return reached.has(cubeKey(cubeOf(to)));
}
