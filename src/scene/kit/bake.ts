import { Box3, BufferGeometry, Color, Float32BufferAttribute, Triangle, Vector3 } from 'three';
import { type Part, type PlacedSolid, solidsOf } from './part';

export const INK_COLOUR = '#12151d';
const INK_THICKNESS = 0.026;
const HIGHLIGHT = new Color('#fff4dc');
const CORNERS = ['a', 'b', 'c'] as const;

function trianglesOf({ solid, matrix }: PlacedSolid): Triangle[] {
  const corner = (offset: number): Vector3 => new Vector3().fromArray(solid.corners, offset).applyMatrix4(matrix);
  // A mirror turns triangles inside out.
  const [second, third] = matrix.determinant() < 0 ? [6, 3] : [3, 6];
  return Array.from(
    { length: solid.corners.length / 9 },
    (_, index) => new Triangle(corner(index * 9), corner(index * 9 + second), corner(index * 9 + third)),
  );
}

function boxRound(triangles: readonly Triangle[]): Box3 {
  const bounds = new Box3();
  for (const { a, b, c } of triangles) bounds.expandByPoint(a).expandByPoint(b).expandByPoint(c);
  return bounds;
}

export function boundsOf(part: Part): Box3 {
  return boxRound(solidsOf(part).flatMap(trianglesOf));
}

function geometryOf(attributes: Record<string, number[]>): BufferGeometry {
  const geometry = new BufferGeometry();
  for (const [name, values] of Object.entries(attributes)) {
    geometry.setAttribute(name, new Float32BufferAttribute(values, 3));
  }
  return geometry;
}

/**
 * One flat-shaded geometry (position, normal, color; no index). The wash and the edge highlights are painted here,
 * after placing, so that they follow the table's up however a solid was turned.
 */
export function bake(...parts: Part[]): BufferGeometry {
  const [position, normal, color]: [number[], number[], number[]] = [[], [], []];
  const facing = new Vector3();
  for (const placed of solidsOf(parts)) {
    const { solid, finish } = placed;
    const triangles = trianglesOf(placed);
    const { min, max } = boxRound(triangles);
    const plain = new Color(solid.colour).multiplyScalar(finish.tone);
    const edge = plain.clone().multiplyScalar(1.25).lerp(HIGHLIGHT, 0.1);
    triangles.forEach((triangle, index) => {
      triangle.getNormal(facing);
      const { r, g, b } = index >= triangles.length - solid.chamfers && facing.y > 0.3 ? edge : plain;
      for (const corner of CORNERS) {
        const { x, y, z } = triangle[corner];
        const depth = max.y - min.y > 1e-4 ? (max.y - y) / (max.y - min.y) : 0;
        const wash = 1 - (1 - finish.wash) * depth;
        position.push(x, y, z);
        normal.push(facing.x, facing.y, facing.z);
        color.push(r * wash, g * wash, b * wash);
      }
    });
  }
  return geometryOf({ position, normal, color });
}

function weld({ x, y, z }: Vector3): string {
  return `${Math.round(x * 1e4)},${Math.round(y * 1e4)},${Math.round(z * 1e4)}`;
}

/** Each corner's faces, weighted by their angle there so that the way a face was cut into triangles is of no account. */
function weldedNormals(triangles: readonly Triangle[]): Map<string, Vector3> {
  const normals = new Map<string, Vector3>();
  for (const triangle of triangles) {
    const { a, b, c } = triangle;
    const facing = triangle.getNormal(new Vector3());
    const add = (corner: Vector3, left: Vector3, right: Vector3): void => {
      const key = weld(corner);
      const angle = left.clone().sub(corner).angleTo(right.clone().sub(corner));
      normals.set(key, (normals.get(key) ?? new Vector3()).addScaledVector(facing, angle));
    };
    add(a, b, c);
    add(b, c, a);
    add(c, a, b);
  }
  for (const normal of normals.values()) normal.normalize();
  return normals;
}

/** A swollen copy of the inked solids (position only). Draw its back faces, unlit, in `INK_COLOUR`. */
export function inkShell(part: Part, thickness = INK_THICKNESS): BufferGeometry {
  const position: number[] = [];
  for (const placed of solidsOf(part).filter(({ finish }) => finish.ink)) {
    const triangles = trianglesOf(placed);
    const normals = weldedNormals(triangles);
    for (const corner of triangles.flatMap(({ a, b, c }) => [a, b, c])) {
      const outward = normals.get(weld(corner)) ?? new Vector3();
      position.push(...corner.addScaledVector(outward, thickness));
    }
  }
  return geometryOf({ position });
}
