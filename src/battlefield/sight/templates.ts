import { type Body, outerRadius } from '../geometry/body';
import { between, nearestPoint, planDistance, pointDistance } from '../geometry/distance';
import { bodyFootprint, TOLERANCE } from '../geometry/footprint';
import { HEADINGS, OFFSET, type Point, type Spot } from '../geometry/grid';
import { leastAt } from '../geometry/minimum';
import { aboveFloor } from '../terrain/floors';
import type { Terrain } from '../terrain/terrain';
import { Shadows } from './shadows';
import { type Obstacle, type SolidTest, traceRay } from './sight';

/** It runs for `length` from its tip, through `towards`, and is `width` across at its widest. */
interface Aimed {
  tip: Point;
  towards: Point;
  length: number;
  width: number;
}

/**
 * A teardrop is the hull of two balls, one at each end. A disc reaches `reach` up and down.
 * A cone and a line are flat, with square ends, and slope towards their aim.
 */
export type Template =
  | { kind: 'sphere'; centre: Point; radius: number }
  | ({ kind: 'teardrop'; tipWidth?: number } & Aimed)
  | { kind: 'disc'; centre: Point; radius: number; reach: number }
  | ({ kind: 'cone'; tipWidth: number } & Aimed)
  | ({ kind: 'line' } & Aimed);

type Of<Kind extends Template['kind']> = Extract<Template, { kind: Kind }>;

/** Gives the point of a convex thing that is nearest to another point. */
type Nearest = (point: Point) => Point;

function along({ tip, towards }: Aimed, inches: number): Point {
  return between(tip, towards, inches / (pointDistance(tip, towards) || 1));
}

/** A teardrop is the union of the balls between its first and its last. */
function inTeardrop(template: Of<'teardrop'>, nearestTo: Nearest): Point | undefined {
  const [first, last] = [(template.tipWidth ?? 0) / 2, template.width / 2];
  const [start, end] = [along(template, first), along(template, template.length - last)];
  const outside = (share: number): number => {
    const centre = between(start, end, share);
    return pointDistance(centre, nearestTo(centre)) - first - (last - first) * share;
  };
  const share = leastAt(outside);
  return outside(share) <= TOLERANCE ? nearestTo(between(start, end, share)) : undefined;
}

/** A flat template is the union of its cross lines. */
function inFlat(template: Of<'cone' | 'line'>, nearestTo: Nearest): Point | undefined {
  const { tip, towards, width } = template;
  const run = planDistance(tip, towards);
  const [east, north] = run > 0 ? [(towards.y - tip.y) / run, (tip.x - towards.x) / run] : [1, 0];
  const first = template.kind === 'cone' ? template.tipWidth : width;
  const end = along(template, template.length);
  const gapAt = (point: Point): number => pointDistance(point, nearestTo(point));
  const nearestAcross = (share: number): Point => {
    const { x, y, z } = between(tip, end, share);
    const half = (first + (width - first) * share) / 2;
    const [left, right] = [-half, half].map((side) => ({ x: x + east * side, y: y + north * side, z })) as [
      Point,
      Point,
    ];
    return between(
      left,
      right,
      leastAt((across) => gapAt(between(left, right, across))),
    );
  };
  const point = nearestAcross(leastAt((share) => gapAt(nearestAcross(share))));
  return gapAt(point) <= TOLERANCE ? nearestTo(point) : undefined;
}

/** A point of a convex thing that lies inside a template, if any does. */
function pointInside(template: Template, nearestTo: Nearest): Point | undefined {
  if (template.kind === 'teardrop') return inTeardrop(template, nearestTo);
  if (template.kind === 'cone' || template.kind === 'line') return inFlat(template, nearestTo);
  const { centre, radius } = template;
  const point = nearestTo(centre);
  const inside =
    template.kind === 'sphere'
      ? pointDistance(centre, point) <= radius + TOLERANCE
      : planDistance(centre, point) <= radius + TOLERANCE && Math.abs(point.z - centre.z) <= template.reach + TOLERANCE;
  return inside ? point : undefined;
}

/** Rules out, cheaply, a body that is well clear of a template. */
function farFrom(template: Template, { at, shape }: Body): boolean {
  const outer = outerRadius(shape) + TOLERANCE;
  if ('centre' in template) return planDistance(template.centre, at) > template.radius + outer;
  const { tip } = template;
  const end = along(template, template.length);
  const run = planDistance(tip, end) ** 2;
  const share = run > 0 ? ((at.x - tip.x) * (end.x - tip.x) + (at.y - tip.y) * (end.y - tip.y)) / run : 0;
  return planDistance(between(tip, end, Math.max(0, Math.min(1, share))), at) > template.width / 2 + outer;
}

function touchedPoint(template: Template, body: Body): Point | undefined {
  return farFrom(template, body) ? undefined : pointInside(template, (point) => nearestPoint(body, point));
}

const SAMPLE_HEIGHTS = [0.1, 0.5, 1] as const;

/** A body's axis and eight points round its outline, at its foot, middle and top. */
function samplePoints(body: Body): Point[] {
  const { at, shape } = body;
  const far = shape.kind === 'cylinder' ? shape.radius : shape.width + shape.length;
  const outwards = [[0, 0] as const, ...HEADINGS.map((heading) => OFFSET[heading])];
  const points: Point[] = [];
  for (const share of SAMPLE_HEIGHTS)
    for (const [east, north] of outwards)
      points.push(nearestPoint(body, { x: at.x + east * far, y: at.y + north * far, z: at.z + shape.height * share }));
  return points;
}

/** Of an upright box round a body's samples. The shadow of one solid is convex, so it hides them all if it hides these. */
function cornersRound({ at, shape }: Body): Point[] {
  const reach = outerRadius(shape);
  const points: Point[] = [];
  for (const z of [at.z + shape.height, at.z + shape.height * SAMPLE_HEIGHTS[0]])
    for (const x of [at.x - reach, at.x + reach]) points.push({ x, y: at.y - reach, z }, { x, y: at.y + reach, z });
  return points;
}

function originOf(template: Template): Point {
  return 'centre' in template ? template.centre : template.tip;
}

/** Whether a template covers any part of a body, whatever lies between. */
export function templateTouches(template: Template, body: Body): boolean {
  return touchedPoint(template, body) !== undefined;
}

/** Whether a template covers a part of a body that neither terrain nor `shields` hide from its centre or tip. */
export function templateHits(
  terrain: Terrain,
  template: Template,
  body: Body,
  shields?: readonly Obstacle[],
  ignore?: SolidTest,
): boolean {
  const touched = touchedPoint(template, body);
  if (!touched) return false;
  const focus = aboveFloor(terrain, originOf(template));
  const open = (point: Point): boolean => !traceRay(terrain, focus, point, shields, ignore);
  const blocker = traceRay(terrain, focus, touched, shields, ignore);
  if (!blocker) return true;
  const shadows = new Shadows(terrain, shields);
  shadows.add(blocker);
  const isShaded = (point: Point): boolean => shadows.casterOn(focus, point) !== undefined;
  if (cornersRound(body).every(isShaded)) return false;
  // A flat template has no thickness for a sample to lie in, so each sample stands for the upright line through it.
  const flat = template.kind === 'cone' || template.kind === 'line';
  const covered = (point: Point): boolean =>
    pointInside(template, flat ? ({ z }) => ({ ...point, z }) : () => point) !== undefined;
  return samplePoints(body).some((point) => !isShaded(point) && open(point) && covered(point));
}

/** Those that a template hits, the nearest to its centre or tip first. */
export function caughtBy<T extends { body: Body }>(
  terrain: Terrain,
  template: Template,
  items: readonly T[],
  shields?: readonly Obstacle[],
  ignore?: SolidTest,
): T[] {
  const origin = originOf(template);
  const distance = ({ body }: T): number => pointDistance(origin, nearestPoint(body, origin));
  return items
    .filter(({ body }) => templateHits(terrain, template, body, shields, ignore))
    .sort((a, b) => distance(a) - distance(b));
}

/** Where the line from a body's centre to a spot leaves its base, `height` up. */
export function rimPoint(body: Body, towards: Spot, height: number): Point {
  const { x, y, radius, halfWidth, halfLength, sin, cos } = bodyFootprint(body);
  const length = planDistance(body.at, towards);
  const [east, north] = length > 0 ? [(towards.x - x) / length, (towards.y - y) / length] : [sin, cos];
  const out =
    radius || Math.min(halfWidth / Math.abs(east * cos - north * sin), halfLength / Math.abs(east * sin + north * cos));
  return { x: x + east * out, y: y + north * out, z: body.at.z + height };
}
