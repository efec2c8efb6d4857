import type { ColorRepresentation } from 'three';
import type { MeshSolid, Vec, Vec2 } from './part';

const FIGURE_CHAMFER = 0.03;
export const TERRAIN_CHAMFER = 0.055;

export interface BoxOptions {
  /** 44 triangles with a chamfer, 12 with 0. A box too thin for its chamfer gets none. */
  chamfer?: number;
  /** The top's size as a share of the bottom's: one number, or x and z. */
  taper?: number | Vec2;
  /** How far the top is shifted in x and z. */
  lean?: Vec2;
}

const SIGNS = [-1, 1] as const;
const AXES = [0, 1, 2] as const;

/** A corner of the box (a sign for each axis), and the axis of the face that the point lies on. */
type Corner = readonly [signs: Vec, face: number];

/** Signs given from `axis` onwards, put back in x, y, z order. */
function from(axis: number, a: number, b: number, c: number): Vec {
  return axis === 0 ? [a, b, c] : axis === 1 ? [c, a, b] : [b, c, a];
}

function fan(corners: Corner[], winding: number): Corner[] {
  const ring = winding > 0 ? corners : corners.toReversed();
  return ring.flatMap((_, index) => (index < 2 ? [] : [...ring.slice(0, 1), ...ring.slice(index - 1, index + 1)]));
}

const FACES = AXES.flatMap((axis) =>
  SIGNS.flatMap((sign) => {
    const corner = (b: number, c: number): Corner => [from(axis, sign, b, c), axis];
    return fan([corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)], sign);
  }),
);

const CHAMFERS = SIGNS.flatMap((b) =>
  SIGNS.flatMap((c) => [
    ...AXES.flatMap((axis) => {
      const corner = (a: number, face: number): Corner => [from(axis, a, b, c), (axis + face) % 3];
      return fan([corner(-1, 1), corner(-1, 2), corner(1, 2), corner(1, 1)], b * c);
    }),
    ...SIGNS.flatMap((a) =>
      fan(
        AXES.map((face) => [[a, b, c], face]),
        a * b * c,
      ),
    ),
  ]),
);

const CHAMFERED = [...FACES, ...CHAMFERS];

function cornersOf([width, height, depth]: Vec, { chamfer, taper, lean }: Required<BoxOptions>): number[] {
  const [taperX, taperZ] = typeof taper === 'number' ? [taper, taper] : taper;
  const corners: number[] = [];
  for (const [signs, face] of chamfer > 0 ? CHAMFERED : FACES) {
    const x = signs[0] * (width / 2 - (face === 0 ? 0 : chamfer));
    const y = signs[1] * (height / 2 - (face === 1 ? 0 : chamfer));
    const z = signs[2] * (depth / 2 - (face === 2 ? 0 : chamfer));
    const rise = y / height + 0.5;
    corners.push(x * (1 + (taperX - 1) * rise) + lean[0] * rise, y, z * (1 + (taperZ - 1) * rise) + lean[1] * rise);
  }
  return corners;
}

/** A box centred on the origin, with a figure's chamfer unless told otherwise. */
export function box(size: Vec, colour: ColorRepresentation, options: BoxOptions = {}): MeshSolid {
  const { chamfer = FIGURE_CHAMFER, taper = 1, lean = [0, 0] } = options;
  const rough = { corners: cornersOf(size, { chamfer: 0, taper, lean }), chamfers: 0, colour };
  if (chamfer === 0 || Math.min(...size) <= chamfer * 2.5) return rough;
  return { corners: cornersOf(size, { chamfer, taper, lean }), chamfers: CHAMFERS.length / 3, colour, rough };
}
