import type { Body } from './body';
import { nearestPoint, pointDistance } from './distance';
import { TOLERANCE } from './footprint';
import { cubeHolding, HEADINGS, OFFSET, type Point } from './grid';
import { type Obstacle, traceRay } from './sight';
import type { Terrain } from './terrain';

/** A teardrop is the hull of its tip and a sphere `width` across whose far side lies `length` from the tip. */
export type Template =
  | { kind: 'sphere'; centre: Point; radius: number }
  | { kind: 'teardrop'; tip: Point; towards: Point; length: number; width: number };

/** Rays from a blast start this far above the floor, which would otherwise stop those that skim it. */
const BLAST_LIFT = 0.05;

interface Ball {
  centre: Point;
  radius: number;
}

/** A template is the union of its balls, from share 0 to share 1. */
function ballAt(template: Template, share: number): Ball {
  if (template.kind === 'sphere') return template;
  const { tip, towards, length, width } = template;
  const scale = (share * (length - width / 2)) / (pointDistance(tip, towards) || 1);
  const along = (axis: keyof Point): number => tip[axis] + (towards[axis] - tip[axis]) * scale;
  return { centre: { x: along('x'), y: along('y'), z: along('z') }, radius: (share * width) / 2 };
}

/** The point of a convex thing that lies deepest inside a template, if any is inside. */
function deepestPoint(template: Template, nearestTo: (centre: Point) => Point): Point | undefined {
  const outside = (share: number): number => {
    const { centre, radius } = ballAt(template, share);
    return pointDistance(centre, nearestTo(centre)) - radius;
  };
  // `outside` is convex in the share, so each round can drop a third of the range.
  let [low, high] = [0, template.kind === 'sphere' ? 0 : 1];
  while (high - low > 1e-9) {
    const third = (high - low) / 3;
    if (outside(low + third) < outside(high - third)) high -= third;
    else low += third;
  }
  return outside(low) <= TOLERANCE ? nearestTo(ballAt(template, low).centre) : undefined;
}

/** A body's axis and eight points round its outline, at its foot, middle and top. */
function samplePoints(body: Body): Point[] {
  const { at, shape } = body;
  const far = shape.kind === 'cylinder' ? shape.radius : shape.width + shape.length;
  const outwards = [[0, 0] as const, ...HEADINGS.map((heading) => OFFSET[heading])];
  return [0.1, 0.5, 1].flatMap((share) =>
    outwards.map(([east, north]) =>
      nearestPoint(body, { x: at.x + east * far, y: at.y + north * far, z: at.z + shape.height * share }),
    ),
  );
}

function focusOf(terrain: Terrain, template: Template): Point {
  const focus = template.kind === 'sphere' ? template.centre : template.tip;
  const floor = terrain.heightAt(terrain.floorBelow(cubeHolding(focus)), focus);
  return { ...focus, z: Math.max(focus.z, floor + BLAST_LIFT) };
}

/** Whether a template covers a part of a body that neither terrain nor `shields` hide from its centre or tip. */
export function templateHits(terrain: Terrain, template: Template, body: Body, shields?: readonly Obstacle[]): boolean {
  const deepest = deepestPoint(template, (centre) => nearestPoint(body, centre));
  if (!deepest) return false;
  const focus = focusOf(terrain, template);
  const open = (point: Point): boolean => !traceRay(terrain, focus, point, shields);
  return open(deepest) || samplePoints(body).some((point) => open(point) && deepestPoint(template, () => point));
}
