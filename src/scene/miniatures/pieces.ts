import {
  at,
  type BoxOptions,
  boundsOf,
  box,
  extrude,
  finished,
  lathe,
  limb,
  type Part,
  pair,
  place,
  sphere,
  type Vec,
  type Vec2,
} from '../modelling';
import { BONE, EMBER, FIRE } from './livery';

// Miniatures are sculpted standing on y = 0 and facing +z, so their right hand is on -x.

/** What stands on a base, before it is fitted to a body. */
export interface Sculpt {
  part: Part;
  /** The height that becomes the body's top. Crests, aerials and raised weapons may rise past it. */
  height: number;
  /** Given for a low thing, which is scaled so that this becomes the base's radius, however tall the body. */
  radius?: number;
}

const LEAST_REACH = 0.91;

/** A sculpt's usual height, or less where a bare head or an empty mount would stop well short of the body's top. */
export function reachedBy(part: Part, height: number): number {
  return Math.min(height, boundsOf(part).max.y / LEAST_REACH);
}

/** Reads "0,0 1,0 1,1", as an SVG polygon is written. */
export function points(list: string): Vec2[] {
  return list.split(' ').map((point) => {
    const [across, up] = point.split(',');
    return [Number(across), Number(up)];
  });
}

export function block(centre: Vec, size: Vec, colour: string, options?: BoxOptions): Part {
  return at(centre, box(size, colour, options));
}

export function ball(centre: Vec, radius: number | Vec, colour: string, sides?: number): Part {
  return at(centre, sphere(radius, colour, sides));
}

/** A detail too small for a chamfer or for ink. */
export function fleck(centre: Vec, size: Vec, colour: string): Part {
  return finished({ ink: false, wash: 0.9 }, block(centre, size, colour, { chamfer: 0 }));
}

/** Painted as if lit from inside. */
export function glowing(...parts: Part[]): Part {
  return finished({ ink: false, wash: 1, tone: 1.5 }, parts);
}

export function lamp(centre: Vec, size: Vec, colour: string): Part {
  return glowing(block(centre, size, colour, { chamfer: 0 }));
}

/** An outline of z,y points as seen from the side, given a width along x. */
export function profile(outline: string, width: number, colour: string): Part {
  return place({ turn: [0, -90, 0] }, extrude(points(outline), width, colour));
}

/** Radius,y points turned round the y axis. */
export function turned(outline: string, colour: string, sides?: number): Part {
  return lathe(points(outline), colour, sides);
}

/** Radius,z points turned round the z axis. */
export function barrel(outline: string, colour: string, sides?: number): Part {
  return place({ turn: [90, 0, 0] }, turned(outline, colour, sides));
}

export function spike(from: Vec, to: Vec, radius: number, colour: string): Part {
  return limb(from, to, { radius: [radius, 0], sides: 5 }, colour);
}

/** Rods through the joints, thinning evenly from the first radius to the second: horns, tails, hoses and legs. */
export function chain([first, last]: Vec2, colour: string, ...joints: Vec[]): Part {
  const radius = (index: number): number => first + ((last - first) * index) / (joints.length - 1);
  return joints.map((joint, index) => {
    const next = joints[index + 1];
    return next && limb(joint, next, { radius: [radius(index), radius(index + 1)], sides: 5 }, colour);
  });
}

/** A tongue of fire, as tall as `height`, standing on `foot`. */
export function flame(foot: Vec, height: number): Part {
  const tongue = (colour: string): Part => turned('0.14,0 0.3,0.25 0.16,0.6 0,1', colour, 5);
  return place(
    { at: foot, scale: height },
    glowing(
      place({ at: [0, 0.12, 0], scale: 0.88 }, tongue(FIRE)),
      place({ turn: [0, 36, 0], scale: [1.05, 0.6, 1.05] }, tongue(EMBER)),
      place({ at: [0.08, 0.15, 0], turn: [0, 0, -24], scale: 0.62 }, tongue(FIRE)),
    ),
  );
}

/** The outline of a row of saw teeth that point along +x from `x`, between two heights. */
export function teeth(x: number, from: number, to: number, count: number): string {
  const edge = Array.from(
    { length: count * 2 + 1 },
    (_, step) => `${x + (step % 2) * 0.08},${from + ((to - from) * step) / (count * 2)}`,
  );
  return [...edge, `${x - 0.02},${to}`, `${x - 0.02},${from}`].join(' ');
}

/** A pair, rising from either side of the origin. */
export function antlers(): Part {
  return pair(
    chain([0.04, 0], BONE, [0.08, 0, 0], [0.26, 0.12, -0.03], [0.36, 0.36, -0.06]),
    spike([0.16, 0.05, -0.01], [0.14, 0.28, 0.04], 0.028, BONE),
    spike([0.26, 0.12, -0.03], [0.46, 0.18, 0], 0.028, BONE),
  );
}

/** On an axle along x. */
export function wheel(centre: Vec, radius: number, width: number, tyre: string, hub: string): Part {
  return place(
    { at: centre, turn: [0, 0, 90], scale: [radius, width / 2, radius] },
    turned('1,-1 1,1', tyre, 10),
    turned('0.62,-1.25 0.62,1.25', hub, 6),
  );
}
