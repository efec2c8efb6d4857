import {
  type BufferGeometry,
  type ColorRepresentation,
  ExtrudeGeometry,
  IcosahedronGeometry,
  LatheGeometry,
  Matrix4,
  Quaternion,
  Shape,
  ShapeUtils,
  SphereGeometry,
  Triangle,
  Vector2,
  Vector3,
} from 'three';
import { finished, type Part, place, type Solid, type Vec, type Vec2 } from './part';

/** Any three.js geometry as a solid. Triangles without area, which lathes leave on their axis, are dropped. */
export function solid(geometry: BufferGeometry, colour: ColorRepresentation): Solid {
  const position = (geometry.index ? geometry.toNonIndexed() : geometry).getAttribute('position');
  const triangle = new Triangle();
  const corners: number[] = [];
  for (let first = 0; first < position.count; first += 3) {
    triangle.setFromAttributeAndIndices(position, first, first + 1, first + 2);
    if (triangle.getArea() > 1e-9) corners.push(...triangle.a, ...triangle.b, ...triangle.c);
  }
  return { corners, chamfers: 0, colour };
}

/** A profile of [radius, y] points, from the bottom up, turned round the y axis and closed at both ends. */
export function lathe(profile: readonly Vec2[], colour: ColorRepresentation, sides = 8): Solid {
  const closed: Vec2[] = [[0, profile[0]?.[1] ?? 0], ...profile, [0, profile.at(-1)?.[1] ?? 0]];
  const points = closed.map((point) => new Vector2(...point));
  // Half a step round, so that a flat side faces front.
  return solid(new LatheGeometry(points, sides, Math.PI / sides), colour);
}

export interface Girth {
  /** One radius, or the radius at each end: 0 makes a spike. */
  radius: number | Vec2;
  sides: number;
}

/** A rod between two points, six-sided unless told otherwise. */
export function limb(from: Vec, to: Vec, girth: Girth | Girth['radius'], colour: ColorRepresentation): Part {
  const { radius, sides } = typeof girth === 'object' && 'sides' in girth ? girth : { radius: girth, sides: 6 };
  const [near, far] = typeof radius === 'number' ? [radius, radius] : radius;
  const along = new Vector3(...to).sub(new Vector3(...from));
  const foot: Vec2 = [near, 0];
  const rod = lathe([foot, [far, along.length()]], colour, sides);
  const rotation = new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), along.normalize());
  return place(new Matrix4().makeRotationFromQuaternion(rotation).setPosition(...from), rod);
}

/** A low sphere, or with three radii an egg: 36 triangles at 6 sides, 64 at 8. */
export function sphere(radius: number | Vec, colour: ColorRepresentation, sides = 8): Part {
  return place({ scale: radius }, solid(new SphereGeometry(1, sides, Math.ceil(sides / 2) + 1), colour));
}

/** A faceted lump for rocks, leaves and clouds: 20 triangles at detail 0, 80 at 1. */
export function icosphere(radius: number | Vec, colour: ColorRepresentation, detail = 0): Part {
  return place({ scale: radius }, solid(new IcosahedronGeometry(1, detail), colour));
}

/** An outline of [x, y] points, given depth along z and centred on z = 0. */
export function extrude(outline: readonly Vec2[], depth: number, colour: ColorRepresentation): Solid {
  const shape = new Shape(outline.map((point) => new Vector2(...point)));
  return solid(new ExtrudeGeometry(shape, { depth, bevelEnabled: false }).translate(0, 0, -depth / 2), colour);
}

/** An outline of [x, y] points with no depth, facing +z: for markings that lie just proud of a surface. */
export function decal(outline: readonly Vec2[], colour: ColorRepresentation): Part {
  const points = outline.map((point) => new Vector2(...point));
  const corners = ShapeUtils.triangulateShape(points, [])
    .flat()
    .flatMap((index) => [...(outline[index] ?? [0, 0]), 0]);
  return finished({ ink: false }, { corners, chamfers: 0, colour });
}

/** A fan of triangles from `hub` through the `rim` points, seen from both sides and never inked: capes and wings. */
export function sheet(hub: Vec, rim: readonly Vec[], colour: ColorRepresentation): Part {
  const corners = rim.flatMap((point, index) => {
    const next = rim[index + 1];
    return next ? [...hub, ...point, ...next, ...hub, ...next, ...point] : [];
  });
  return finished({ ink: false }, { corners, chamfers: 0, colour });
}
