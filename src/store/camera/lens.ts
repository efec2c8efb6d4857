// The arithmetic of a camera that looks one way: what it has in frame, and where it must stand to hold some points.
import { clamp } from 'es-toolkit';
import type { Point } from '../../battlefield/geometry/grid';

export const FIELD_OF_VIEW = 24;
const RADIANS = Math.PI / 180;
/** How many inches the window's height spans, for each inch of distance. */
const SPREAD = 2 * Math.tan((FIELD_OF_VIEW / 2) * RADIANS);
/** However much the panels take, this share of the window's width and height is used. */
const LEAST_ROOM = 0.45;
/** The share of any spare room that goes to one side. The rest keeps the subject off the frame's edge. */
const LEAN = 0.8;
const ROUNDING = 1e-6;

/** Degrees round from due south towards the east, and up from the horizon. */
export interface Angles {
  azimuth: number;
  elevation: number;
}

/** The canvas, and what panels take up along each of its edges, in pixels. */
export interface Viewport {
  width: number;
  height: number;
  margins: { left: number; top: number; right: number; bottom: number };
}

/** The point of the table top that the camera looks at, and from how far. */
export interface Focus {
  target: Point;
  distance: number;
}

/** A place along the camera's own axes. */
export interface Station {
  right: number;
  up: number;
  back: number;
}

/** The frame's two edges along one axis, in inches from its middle for each inch of distance. */
type Edges = readonly [low: number, high: number];

function edgesOf(pixels: number, before: number, after: number, height: number): Edges {
  const squeeze = Math.min(1, (pixels * (1 - LEAST_ROOM)) / (before + after));
  return [((before * squeeze - pixels / 2) * SPREAD) / height, ((pixels / 2 - after * squeeze) * SPREAD) / height];
}

const dot = (a: Point, b: Point): number => a.x * b.x + a.y * b.y + a.z * b.z;

export class Lens {
  private readonly axes: Record<keyof Station, Point>;
  private readonly edges: Record<'right' | 'up', Edges>;

  constructor({ azimuth, elevation }: Angles, { width, height, margins }: Viewport) {
    const [east, south] = [Math.sin(azimuth * RADIANS), Math.cos(azimuth * RADIANS)];
    const [rise, run] = [Math.sin(elevation * RADIANS), Math.cos(elevation * RADIANS)];
    this.axes = {
      right: { x: south, y: east, z: 0 },
      up: { x: -east * rise, y: south * rise, z: run },
      back: { x: east * run, y: -south * run, z: rise },
    };
    this.edges = {
      right: edgesOf(width, margins.left, margins.right, height),
      up: edgesOf(height, margins.bottom, margins.top, height),
    };
  }

  stationOf(point: Point): Station {
    return { right: dot(point, this.axes.right), up: dot(point, this.axes.up), back: dot(point, this.axes.back) };
  }

  cameraAt({ target, distance }: Focus): Station {
    const station = this.stationOf(target);
    return { ...station, back: station.back + distance };
  }

  /** Its line of sight is followed to the table top, so that orbiting turns about the table. */
  focusOf(camera: Station): Focus {
    const { right, up, back } = this.axes;
    const along = (axis: keyof Point): number =>
      camera.right * right[axis] + camera.up * up[axis] + camera.back * back[axis];
    const distance = along('z') / back.z;
    return { target: { x: along('x') - distance * back.x, y: along('y') - distance * back.y, z: 0 }, distance };
  }

  holds(camera: Station, point: Station): boolean {
    return (['right', 'up'] as const).every((axis) => {
      const slope = (point[axis] - camera[axis]) / (camera.back - point.back);
      const [low, high] = this.edges[axis];
      return point.back < camera.back && slope >= low - ROUNDING && slope <= high + ROUNDING;
    });
  }

  /** The nearest camera that holds all the points and stands at least `leastBack`. Any room to spare goes mostly `towards` a place. */
  fit(points: readonly Station[], leastBack = Number.NEGATIVE_INFINITY, towards?: Station): Station {
    const [across, upwards] = [this.fitAlong('right', points), this.fitAlong('up', points)];
    const back = Math.max(leastBack, across.back, upwards.back);
    return { right: across.placeAt(back, towards), up: upwards.placeAt(back, towards), back };
  }

  /** Each edge of the frame is a plane through the camera. Pushed up against the points, two of them meet at its place. */
  private fitAlong(
    axis: 'right' | 'up',
    points: readonly Station[],
  ): { back: number; placeAt(back: number, towards?: Station): number } {
    const [low, high] = this.edges[axis];
    let [least, most] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
    for (const point of points) {
      least = Math.min(least, point[axis] + low * point.back);
      most = Math.max(most, point[axis] + high * point.back);
    }
    const placeAt = (back: number, towards?: Station): number => {
      const [first, last] = [most - high * back, least - low * back];
      const [middle, slack] = [(first + last) / 2, (LEAN * Math.max(0, last - first)) / 2];
      if (!towards) return middle;
      return clamp(towards[axis] - ((low + high) / 2) * (back - towards.back), middle - slack, middle + slack);
    };
    return { back: (most - least) / (high - low), placeAt };
  }
}

/** The distance at which something of this size fills this share of the window's height. */
export function distanceToFill(inches: number, share: number): number {
  return inches / (share * SPREAD);
}
