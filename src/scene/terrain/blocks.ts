import { bearingOf, type Cube, type Edge, floorCentre } from '../../battlefield/geometry/grid';
import { edgeMiddle, type Panel, TRIM, WALL_THICKNESS } from '../../battlefield/terrain/pieces';
import { toScene } from '../axes';
import { at, box, finished, lathe, type Part, place, TERRAIN_CHAMFER, type Vec, type Vec2 } from '../modelling';
import { LAMP } from './palette';

/** The most that a barrier's mesh may measure through, trim included. */
export const TRIMMED = WALL_THICKNESS + 2 * TRIM;

/** A chamfered box, by its middle and size. */
export function block(middle: Vec, size: Vec, colour: string): Part {
  return at(middle, box(size, colour, { chamfer: TERRAIN_CHAMFER }));
}

/** A plain box, for whatever is too thin to show a chamfer. */
export function strip(middle: Vec, size: Vec, colour: string): Part {
  return at(middle, box(size, colour, { chamfer: 0 }));
}

export function panelBlock({ from, to, bottom, top }: Panel, thickness: number, colour: string): Part {
  return block([(from + to) / 2, (bottom + top) / 2, 0], [to - from, top - bottom, thickness], colour);
}

export function panelStrip({ from, to, bottom, top }: Panel, thickness: number, colour: string): Part {
  return strip([(from + to) / 2, (bottom + top) / 2, 0], [to - from, top - bottom, thickness], colour);
}

/** A panel that swells from its edges to each face: a dressed stone, at under half the triangles of a block. */
export function pillow({ from, to, bottom, top }: Panel, thickness: number, colour: string): Part {
  const outline = (inset: number, z: number): Vec[] => [
    [from + inset, bottom + inset, z],
    [to - inset, bottom + inset, z],
    [to - inset, top - inset, z],
    [from + inset, top - inset, z],
  ];
  const [rim, face] = [outline(0, 0), outline(0.04, thickness / 2)];
  const front = [0, 1, 2, 0, 2, 3].map((corner) => face[corner]);
  const slopes = rim.flatMap((corner, index) => {
    const next = (index + 1) % 4;
    return [corner, rim[next], face[next], corner, face[next], face[index]];
  });
  const half = { corners: [...front, ...slopes].flatMap((corner) => corner ?? []), chamfers: 8, colour };
  return [half, place({ scale: [1, 1, -1] }, half)];
}

export function drum(radius: number, [bottom, top]: Vec2, colour: string): Part {
  return lathe(
    [
      [radius, bottom],
      [radius, top],
    ],
    colour,
    radius > 0.5 ? 14 : 10,
  );
}

/** The parts, and the same again facing -z. */
export function bothFaces(...parts: Part[]): Part {
  return [parts, place({ turn: [0, 180, 0] }, parts)];
}

/** Painted as if lit from inside. */
export function lit(...parts: Part[]): Part {
  return finished({ tone: 1.5, wash: 1 }, parts);
}

export function glowing(middle: Vec, size: Vec): Part {
  return finished({ tone: 2.2, wash: 1, isRelief: true }, strip(middle, size, LAMP));
}

/** Turns parts so that their +z points towards an edge. */
export function towards(edge: Edge, ...parts: Part[]): Part {
  return place({ turn: [0, 180 - bearingOf(edge), 0] }, parts);
}

/** Stands parts on the middle of an edge: x runs along it, and +z points out of the cube. */
export function onEdge(piece: Parameters<typeof edgeMiddle>[0], ...parts: Part[]): Part {
  return at(toScene(edgeMiddle(piece)), towards(piece.edge, parts));
}

/** Stands parts on the middle of a cube's floor. */
export function inCube(cube: Cube, ...parts: Part[]): Part {
  return at(toScene(floorCentre(cube)), parts);
}
