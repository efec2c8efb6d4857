// A large table has millions of corners, so these loops write straight into their arrays and allocate nothing.
import { sumBy } from 'es-toolkit';
import { Box3, BufferAttribute, BufferGeometry, Color, type ColorRepresentation, Triangle, Vector3 } from 'three';
import { type Part, type PlacedSolid, solidsOf } from './part';

const HIGHLIGHT = new Color('#fff4dc');

const [triangle, facing, point, bounds] = [new Triangle(), new Vector3(), new Vector3(), new Box3()];
const [plain, edge] = [new Color(), new Color()];
const parsed = new Map<string, Color>();

function colourOf(colour: ColorRepresentation): Color {
  if (typeof colour !== 'string') return new Color(colour);
  const known = parsed.get(colour) ?? new Color(colour);
  parsed.set(colour, known);
  return known;
}

/** Vector3's own `toArray` is handed arrays of every kind, which makes it several times slower. */
function write(array: Float32Array, offset: number, { x, y, z }: Vector3): void {
  array[offset] = x;
  array[offset + 1] = y;
  array[offset + 2] = z;
}

function read(array: ArrayLike<number>, offset: number, vector: Vector3): Vector3 {
  return vector.set(array[offset] ?? 0, array[offset + 1] ?? 0, array[offset + 2] ?? 0);
}

/** Nine numbers a triangle, solid after solid. */
function placedCorners(solids: readonly PlacedSolid[]): Float32Array {
  const position = new Float32Array(sumBy(solids, ({ solid }) => solid.corners.length));
  let start = 0;
  for (const { solid, matrix } of solids) {
    // A mirror turns triangles inside out, so their last two corners change places.
    const swap = matrix.determinant() < 0 ? 3 : 0;
    for (let offset = 0; offset < solid.corners.length; offset += 3) {
      const shift = offset % 9 === 0 ? 0 : offset % 9 === 3 ? swap : -swap;
      write(position, start + offset + shift, read(solid.corners, offset, point).applyMatrix4(matrix));
    }
    start += solid.corners.length;
  }
  return position;
}

function readTriangle(position: Float32Array, offset: number): void {
  read(position, offset, triangle.a);
  read(position, offset + 3, triangle.b);
  read(position, offset + 6, triangle.c);
  triangle.getNormal(facing);
}

function geometryOf(attributes: Record<string, Float32Array>): BufferGeometry {
  const geometry = new BufferGeometry();
  for (const [name, values] of Object.entries(attributes)) geometry.setAttribute(name, new BufferAttribute(values, 3));
  return geometry;
}

export function boundsOf(part: Part): Box3 {
  return new Box3().setFromArray(placedCorners(solidsOf(part)));
}

function longestSide({ solid: { corners }, matrix }: PlacedSolid): number {
  bounds.makeEmpty();
  for (let offset = 0; offset < corners.length; offset += 3) bounds.expandByPoint(read(corners, offset, point));
  return Math.max(...bounds.applyMatrix4(matrix).getSize(point));
}

/** The solids that make up its outline, each in its rough form. Those shorter than `slightest` every way are left out. */
export function roughly(part: Part, slightest: number): Part {
  return solidsOf(part)
    .filter(({ finish }) => !finish.isRelief)
    .map((placed) => ({ ...placed, solid: placed.solid.rough ?? placed.solid }))
    .filter((placed) => longestSide(placed) >= slightest)
    .map(({ solid, matrix, finish }) => ({ inside: solid, matrix, finish }));
}

/** Positions alone, which is all that a shadow needs. */
export function bare(part: Part): BufferGeometry {
  return geometryOf({ position: placedCorners(solidsOf(part)) });
}

type Arrays = Record<'position' | 'normal' | 'color', Float32Array>;

function paint({ solid, finish }: PlacedSolid, start: number, { position, normal, color }: Arrays): void {
  const end = start + solid.corners.length;
  let [bottom, top] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (let offset = start + 1; offset < end; offset += 3) {
    bottom = Math.min(bottom, position[offset] ?? 0);
    top = Math.max(top, position[offset] ?? 0);
  }
  const fading = top - bottom > 1e-4 ? (1 - finish.wash) / (top - bottom) : 0;
  plain.copy(colourOf(solid.colour)).multiplyScalar(finish.tone);
  edge.copy(plain).multiplyScalar(1.25).lerp(HIGHLIGHT, 0.1);
  for (let first = start; first < end; first += 9) {
    readTriangle(position, first);
    const { r, g, b } = first >= end - 9 * solid.chamfers && facing.y > 0.3 ? edge : plain;
    for (let offset = first; offset < first + 9; offset += 3) {
      write(normal, offset, facing);
      const wash = 1 - fading * (top - (position[offset + 1] ?? 0));
      write(color, offset, point.set(r * wash, g * wash, b * wash));
    }
  }
}

/**
 * One flat-shaded geometry (position, normal, color; no index). The wash and the edge highlights are painted here,
 * after placing, so that they follow the table's up however a solid was turned.
 */
export function bake(...parts: Part[]): BufferGeometry {
  const solids = solidsOf(parts);
  const position = placedCorners(solids);
  const arrays = { position, normal: new Float32Array(position.length), color: new Float32Array(position.length) };
  let start = 0;
  for (const placed of solids) {
    paint(placed, start, arrays);
    start += placed.solid.corners.length;
  }
  return geometryOf(arrays);
}

/** Moves each corner along its faces' mean normal, weighted by angle so that how a face was cut is of no account. */
function swell(position: Float32Array, thickness: number): void {
  const welded = new Map<string, Vector3>();
  const outwards: Vector3[] = [];
  const add = (corner: Vector3, left: Vector3, right: Vector3): void => {
    const key = `${Math.round(corner.x * 1e4)},${Math.round(corner.y * 1e4)},${Math.round(corner.z * 1e4)}`;
    const angle = left.clone().sub(corner).angleTo(point.subVectors(right, corner));
    const outward = (welded.get(key) ?? new Vector3()).addScaledVector(facing, angle);
    welded.set(key, outward);
    outwards.push(outward);
  };
  const { a, b, c } = triangle;
  for (let first = 0; first < position.length; first += 9) {
    readTriangle(position, first);
    add(a, b, c);
    add(b, c, a);
    add(c, a, b);
  }
  outwards.forEach((outward, index) => {
    write(position, index * 3, read(position, index * 3, point).addScaledVector(outward.normalize(), thickness));
  });
}

/** A swollen copy of the inked solids (position only), whose back faces are drawn unlit as an outline. */
export function inkShell(part: Part, thickness: number): BufferGeometry {
  const solids = solidsOf(part).filter(({ finish }) => finish.ink);
  const position = placedCorners(solids);
  let start = 0;
  for (const { solid } of solids) {
    swell(position.subarray(start, start + solid.corners.length), thickness);
    start += solid.corners.length;
  }
  return geometryOf({ position });
}
