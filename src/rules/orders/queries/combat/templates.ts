import { type Body, baseRadius } from '../../../../battlefield/geometry/body';
import { planDistance } from '../../../../battlefield/geometry/distance';
import { type Point, roundedPoint } from '../../../../battlefield/geometry/grid';
import { middleOf } from '../../../../battlefield/sight/silhouettes';
import { rimPoint, type Template, templateHits, templateTouches } from '../../../../battlefield/sight/templates';
import type { Model, View } from '../../state';
import { isImpersonating, onTable, opponentsOf } from '../models';
import { positionsOf } from '../movement/positions';
import { CIRCLE_RADIUS, type SightLine } from '../sight/lines';
import { fittingsIn, terrainIn } from '../table';
import type { Weapon } from './weapons';

const TEARDROPS = { 'small-teardrop': { length: 8.4, width: 2 }, 'large-teardrop': { length: 10.2, width: 3 } };

export const ALLY_UNDER_TEMPLATE = 'The Template would touch an ally.';
export const USER_UNDER_TEMPLATE = 'The Template would touch its user.';

export function reachOf({ template = 'circular' }: Pick<Weapon, 'template'>): number {
  return template === 'circular' ? CIRCLE_RADIUS : TEARDROPS[template].length;
}

export function circleAt(centre: Point): Template {
  return { kind: 'sphere', centre, radius: CIRCLE_RADIUS };
}

/** From the shooter's edge, at half its height. A circle lies on the shooter itself. */
export function directTemplate(
  { template = 'circular' }: Weapon,
  { from, to }: Pick<SightLine, 'from' | 'to'>,
): Template {
  if (template === 'circular') return circleAt(from.at);
  const tip = roundedPoint(rimPoint(from, to.at, from.shape.height / 2));
  return { kind: 'teardrop', tip, towards: roundedPoint(middleOf(to)), ...TEARDROPS[template] };
}

/** A circle on the target's base, or a teardrop from its near edge onwards. */
export function impactTemplate(
  { template = 'circular' }: Weapon,
  { from, to }: Pick<SightLine, 'from' | 'to'>,
): Template {
  if (template === 'circular') return circleAt(to.at);
  const tip = roundedPoint(rimPoint(to, from.at, to.shape.height / 2));
  const [start, end] = [middleOf(from), middleOf(to)];
  const towards = roundedPoint({ x: tip.x + end.x - start.x, y: tip.y + end.y - start.y, z: tip.z + end.z - start.z });
  return { kind: 'teardrop', tip, towards, ...TEARDROPS[template] };
}

export function covers(view: View, template: Template, body: Body): boolean {
  const [at, reach] = 'tip' in template ? [template.tip, template.length] : [template.centre, template.radius];
  if (planDistance(at, body.at) > reach + baseRadius(body.shape) + 0.1 || !templateTouches(template, body))
    return false;
  const doors = fittingsIn(view).filter(({ wall }) => wall);
  const above = (share: number): Body => ({
    ...body,
    at: { ...body.at, z: body.at.z + body.shape.height * share },
    shape: { ...body.shape, height: body.shape.height * (1 - share) },
  });
  // What shows over a low wall is tried apart, since the part deepest in the Template may be hidden.
  return [0, 0.67, 0.85].some((share) => templateHits(terrainIn(view), template, above(share), doors));
}

/** Everyone under a Template but its user, and everyone Engaged with them. */
export function caughtUnder(view: View, template: Template, user: Model): Model[] {
  const caught = new Map<string, Model>();
  for (const model of onTable(view).filter(({ id }) => id !== user.id)) {
    const position = positionsOf(view, model).find((body) => covers(view, template, body));
    const opponents = position && !model.marker ? opponentsOf(view, model, position) : [];
    for (const each of position ? [model, ...opponents] : []) if (each.id !== user.id) caught.set(each.id, each);
  }
  return [...caught.values()];
}

/** Enemies take an impersonator for one of their own. */
export function includesAlly(user: Model, caught: readonly Model[]): boolean {
  return caught.some((model) => (model.side === user.side ? model.kind === 'trooper' : isImpersonating(model)));
}
