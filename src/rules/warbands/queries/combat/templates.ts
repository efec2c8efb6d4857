import type { Body } from '../../../../battlefield/geometry/body';
import { roundInches } from '../../../../battlefield/geometry/grid';
import { isLowCover } from '../../../../battlefield/sight/sightlines';
import { caughtBy, type Template, templateTouches } from '../../../../battlefield/sight/templates';
import type { Detail } from '../../../../engine/facts';
import type { AttackKind } from '../../abilities/hooks';
import type { Model, View } from '../../state';
import { nearestFirst } from '../contact';
import { bodyOf, onTable, terrainIn } from '../models';
import { hiddenFrom, shutDoors } from '../sight';

/** How far a circle reaches above and below its target's base. */
const CIRCLE_REACH = 1.5;

export function circleOn({ at }: Body, across: number): Template {
  return { kind: 'disc', centre: at, radius: across / 2, reach: CIRCLE_REACH };
}

/** A body at the height of a target's base, for templates that cross layers or lie off the ground. */
export function levelWith(target: Model, body: Body): Body {
  return { ...body, at: { ...body.at, z: target.at.z } };
}

/** Every model of the target's layer under a template, nearest first. Only a circle can catch its maker. */
export function caughtUnder(
  view: View,
  template: Template,
  aim: { by: Model; target: Model; kind: AttackKind },
): Model[] {
  const { by, target, kind } = aim;
  const isCircle = template.kind === 'disc';
  const exposed = onTable(view).filter(
    (model) =>
      model.layer === target.layer &&
      (isCircle || model.id !== by.id) &&
      (model.id === target.id || !hiddenFrom(view, model, { by, kind, caught: true })),
  );
  const isShielded = target.layer === 'ground' && (isCircle || by.layer === 'ground');
  const placed = exposed.map((model) => ({ model, body: bodyOf(view, model) }));
  const caught = isShielded
    ? caughtBy(terrainIn(view), template, placed, shutDoors(view), isLowCover)
    : placed.filter(({ body }) =>
        templateTouches(template, target.layer === 'ground' ? body : levelWith(target, body)),
      );
  const others = caught.map(({ model }) => model).filter(({ id }) => id !== target.id);
  return nearestFirst(view, isCircle ? target : by, [target, ...others]);
}

/** A template as a fact carries it, for the table to show. */
export function templateDetail(template: Template): Detail {
  return JSON.parse(JSON.stringify(template, (_, value) => (typeof value === 'number' ? roundInches(value) : value)));
}
