// Blasts and flames: where they lie and who they catch.

import { baseRadius } from '../../../../battlefield/geometry/body';
import { type Point, roundInches } from '../../../../battlefield/geometry/grid';
import { isLowCover } from '../../../../battlefield/sight/sightlines';
import { middleOf } from '../../../../battlefield/sight/silhouettes';
import { caughtBy, rimPoint, type Template } from '../../../../battlefield/sight/templates';
import { floorBeneath } from '../../../../battlefield/terrain/floors';
import type { Model, View } from '../../state';
import { bodyOf, onTable, othersOf } from '../models';
import { raisedBy, shutDoors, terrainIn } from '../table';
import { isBlast, isFlame, type Weapon } from '../weapons';
import type { HitSource } from './hits';
import { isAtMouth, mouthTowards, type RangedAttack, rangeTo } from './targeting';

/** Degrees either side of its facing within which a fighter can point a flame. */
export const FLAME_SWING = 35;
export const FLAME_LENGTH = 8;
const FLAME_LIFT = 0.5;

function caughtIn(view: View, template: Template, fighters: readonly Model[]): Model[] {
  const items = fighters.map((fighter) => ({ fighter, body: bodyOf(view, fighter) }));
  return caughtBy(terrainIn(view), template, items, shutDoors(view), isLowCover).map(({ fighter }) => fighter);
}

export function flameOf(view: View, { shooter, at }: Pick<RangedAttack, 'shooter' | 'at'>): Template {
  const tip = rimPoint(bodyOf(view, shooter), at, FLAME_LIFT);
  return { kind: 'teardrop', tip, towards: raisedBy(at, FLAME_LIFT), length: FLAME_LENGTH, width: 2.5, tipWidth: 0.5 };
}

/** Through a ductway there is no template: the flame fills the space round the far mouth. */
export function scorchedBy(view: View, attack: Pick<RangedAttack, 'shooter' | 'at' | 'mode' | 'target'>): Model[] {
  const { shooter, target, mode } = attack;
  const others = othersOf(view, shooter);
  if (mode !== 'ductway') return caughtIn(view, flameOf(view, attack), others);
  const mouth = target && mouthTowards(view, shooter, target);
  return mouth ? others.filter((other) => isAtMouth(view, other, mouth, 2)) : [];
}

/** Whether the Blast or flame that a hit came from would catch a fighter, which may have moved since. */
export function wouldCatch(
  view: View,
  { weapon, delivery, attacker, from, towards }: HitSource,
  fighter: Model,
): boolean {
  const shooter = view.state.fighters[attacker ?? ''];
  const flame = shooter && towards && flameOf(view, { shooter, at: towards });
  const template = delivery === 'flame' ? flame : from && sphereOf(weapon, from);
  return !template || caughtIn(view, template, [fighter]).length > 0;
}

export function sphereOf(weapon: Weapon, centre: Point): Template {
  return { kind: 'sphere', centre, radius: weapon.radius };
}

export function blastedAmong(view: View, weapon: Weapon, centre: Point, fighters: readonly Model[]): Model[] {
  return weapon.onLanding ? [] : caughtIn(view, sphereOf(weapon, centre), fighters);
}

export function blastedBy(view: View, weapon: Weapon, centre: Point): Model[] {
  return blastedAmong(view, weapon, centre, onTable(view));
}

/** A spot beyond Long range is pulled back along the line of fire, and drops to the floor there. */
function pulledIntoRange(view: View, shooter: Model, weapon: Weapon, at: Point): Point {
  if (rangeTo(view, shooter, at) <= weapon.long) return at;
  const [from, body] = [shooter.at, bodyOf(view, shooter)];
  const whole = Math.sqrt((at.x - from.x) ** 2 + (at.y - from.y) ** 2 + (at.z - from.z) ** 2);
  const share = (weapon.long + baseRadius(body.shape)) / whole;
  const along = (axis: keyof Point, start = from[axis]): number => roundInches(start + (at[axis] - start) * share);
  return floorBeneath(terrainIn(view), { x: along('x'), y: along('y'), z: along('z', middleOf(body).z) }).at;
}

export function blastSource(weapon: Weapon, centre: Point, attacker?: string): HitSource & { from: Point } {
  return { weapon, delivery: 'blast', from: centre, attacker };
}

/** A blast that cannot reach its target is aimed at the farthest spot on the way. */
export function withinRange(view: View, attack: RangedAttack): RangedAttack {
  const [weapon] = attack.weapons;
  if (!isBlast(weapon) || attack.mode === 'ductway' || attack.door) return attack;
  const at = pulledIntoRange(view, attack.shooter, weapon, attack.at);
  return at === attack.at ? attack : { ...attack, at, target: undefined };
}

/** Who a flame catches, or a blast that lands where it is aimed. */
export function caughtByAttack(view: View, attack: RangedAttack): Model[] {
  const [weapon] = attack.weapons;
  return isFlame(weapon) ? scorchedBy(view, attack) : blastedBy(view, weapon, attack.at);
}
