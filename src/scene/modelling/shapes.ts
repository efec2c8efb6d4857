import {
  type BufferGeometry,
  type ColorRepresentation,
  IcosahedronGeometry,
  Matrix4,
  Quaternion,
  ShapeUtils,
  SphereGeometry,
  Vector2,
  Vector3,
} from 'three';
import { finished, type MeshSolid, type Part, place, type Vec, type Vec2 } from './part';

/** Below this radius nobody sees that a shadow has fewer sides than its solid. */
const SLENDER = 0.25;
const ROUGH_SIDES = 4;

function cornersOf(geometry: BufferGeometry): ArrayLike<number> {
  return (geometry.index ? geometry.toNonIndexed() : geometry).getAttribute('position').array;
}

function turnedCorners(profile: readonly Vec2[], sides: number): number[] {
  const corners: number[] = [];
  const add = ([radius, y]: Vec2, step: number): void => {
    // Half a step round, so that a flat side faces front.
    const angle = ((2 * step + 1) * Math.PI) / sides;
    corners.push(radius * Math.sin(angle), y, radius * Math.cos(angle));
  };
  profile.forEach((ring, index) => {
    const [below, above] = [profile[index - 1], profile[index + 1]];
    for (let step = 0; step < sides && ring[0] > 0; step++) {
      // Towards each neighbouring ring goes a triangle with two corners on this one. Where there is none, a lid.
      if (above || step < sides - 2) {
        add(ring, step);
        add(ring, step + 1);
        add(above ?? ring, above ? step : sides - 1);
      }
      if (below || step < sides - 2) {
        add(ring, step + 1);
        add(ring, step);
        add(below ?? ring, below ? step + 1 : sides - 1);
      }
    }
  });
  return corners;
}

/** A profile of [radius, y] points, from the bottom up, turned round the y axis and closed at both ends. */
export function lathe(profile: readonly Vec2[], colour: ColorRepresentation, sides = 8): MeshSolid {
  const turned = (count: number): MeshSolid => ({ corners: turnedCorners(profile, count), chamfers: 0, colour });
  const isSlender = sides > ROUGH_SIDES && profile.every(([radius]) => radius < SLENDER);
  return { ...turned(sides), rough: isSlender ? turned(ROUGH_SIDES) : undefined };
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

const balls = new Map<number, ArrayLike<number>>();

function ball(sides: number, colour: ColorRepresentation): MeshSolid {
  const corners = balls.get(sides) ?? cornersOf(new SphereGeometry(1, sides, Math.ceil(sides / 2) + 1));
  balls.set(sides, corners);
  return { corners, chamfers: 0, colour };
}

/** A low sphere, or with three radii an egg: 36 triangles at 6 sides, 64 at 8. */
export function sphere(radius: number | Vec, colour: ColorRepresentation, sides = 8): Part {
  const isSlender = [radius].flat().every((each) => each < SLENDER);
  return place({ scale: radius }, { ...ball(sides, colour), rough: isSlender ? ball(ROUGH_SIDES, colour) : undefined });
}

const LUMPS = [cornersOf(new IcosahedronGeometry(1, 0)), cornersOf(new IcosahedronGeometry(1, 1))] as const;

/** A faceted lump for rocks, leaves and clouds: 20 triangles at detail 0, 80 at 1. */
export function icosphere(radius: number | Vec, colour: ColorRepresentation, detail: 0 | 1 = 0): Part {
  return place({ scale: radius }, { corners: LUMPS[detail], chamfers: 0, colour });
}

/** An outline of [x, y] points, given depth along z and centred on z = 0. */
export function extrude(outline: readonly Vec2[], depth: number, colour: ColorRepresentation): MeshSolid {
  const points = outline.map((point) => new Vector2(...point));
  const ring = ShapeUtils.isClockWise(points) ? points.toReversed() : points;
  const corner = (index: number, face: number): number[] => [...(ring[index % ring.length] ?? []), (face * depth) / 2];
  const faces = ShapeUtils.triangulateShape([...ring], []).flatMap((triangle) => [
    ...triangle.map((index) => corner(index, 1)),
    ...triangle.toReversed().map((index) => corner(index, -1)),
  ]);
  const sides = ring.flatMap((_, index) => {
    const [back, nextFront] = [corner(index, -1), corner(index + 1, 1)];
    return [back, corner(index + 1, -1), nextFront, back, nextFront, corner(index, 1)];
  });
  return { corners: [...faces, ...sides].flat(), chamfers: 0, colour };
}

/** An outline of [x, y] points with no depth, facing +z: for markings that lie just proud of a surface. */
export function decal(outline: readonly Vec2[], colour: ColorRepresentation): Part {
  const points = outline.map((point) => new Vector2(...point));
  const corners = ShapeUtils.triangulateShape(points, [])
    .flat()
    .flatMap((index) => [...(outline[index] ?? [0, 0]), 0]);
  return finished({ ink: false, isRelief: true }, { corners, chamfers: 0, colour });
}

/** A fan of triangles from `hub` through the `rim` points, seen from both sides and never inked: capes and wings. */
export function sheet(hub: Vec, rim: readonly Vec[], colour: ColorRepresentation): Part {
  const corners = rim.flatMap((point, index) => {
    const next = rim[index + 1];
    return next ? [...hub, ...point, ...next, ...hub, ...next, ...point] : [];
  });
  return finished({ ink: false }, { corners, chamfers: 0, colour });
}
