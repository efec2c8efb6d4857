// Weapons that are aimed at a spot on the floor: smoke, and Templates that need no target.

import { inArc } from '../../../battlefield/geometry/arcs';
import type { Body } from '../../../battlefield/geometry/body';
import { type Point, roundInches } from '../../../battlefield/geometry/grid';
import { floorBeneath, onTable as isOnTable, underOpenSky } from '../../../battlefield/terrain/floors';
import type { Modifier } from '../../../engine/facts';
import { actionOf, exemptionIn, traitsOf } from '../queries/abilities';
import {
  firstLegal,
  flightOf,
  lobOf,
  NO_LINE,
  OUT_OF_RANGE,
  shotAttempt,
  underTemplate,
} from '../queries/combat/aiming';
import { type Attempt, amended, chanceOfDie, ifLegal, worthOf } from '../queries/combat/attempts';
import type { Test } from '../queries/combat/dice';
import { circleAt, covers, directTemplate, impactTemplate, USER_UNDER_TEMPLATE } from '../queries/combat/templates';
import {
  aimOf,
  aimsAtSpot,
  findWeapon,
  firingOf,
  gunsOf,
  isSmoke,
  kindOfWeapon,
  rangeModifier,
  rulesOfWeapon,
  type Weapon,
} from '../queries/combat/weapons';
import { bodyOf, enemiesOf, isCamouflaged, modelOf, onTable } from '../queries/models';
import { positionsOf } from '../queries/movement/positions';
import { FRONT_ARC, lengthOf, lookoutOf, seesAllRound } from '../queries/sight/lines';
import { terrainIn } from '../queries/table';
import { variantWith, weaponVariants } from '../queries/turns/variants';
import type { Declaration, Model, View } from '../state';
import type { Action, Variant } from './action';

/** A spot on the floor, as something to look at and measure to. */
export function spotBody(at: Point): Body {
  return { shape: { kind: 'cylinder', radius: 0.05, height: 0.1 }, at, facing: 0 };
}

/** The floor under a click, if that is on the table. */
export function floorUnder(view: View, { x, y, z }: Point): Point | undefined {
  const terrain = terrainIn(view);
  if (!isOnTable(terrain, { x, y })) return undefined;
  const { at } = floorBeneath(terrain, { x: roundInches(x), y: roundInches(y), z: Math.max(0, z) + 0.05 });
  return { ...at, z: roundInches(at.z) };
}

function seesSpot(view: View, model: Model, from: Body, to: Body): boolean {
  if (lengthOf({ from, to }) <= 0) return true;
  const isAhead = seesAllRound(view, model) || inArc(from, FRONT_ARC, to);
  // Whoever stands on the spot does not hide it.
  const occupant = onTable(view).find((other) => other.id !== model.id && lengthOf({ from: bodyOf(other), to }) <= 0);
  return isAhead && lookoutOf(view, model, occupant?.id)(from, to)?.smoke === false;
}

export const ROOFED = 'A roof is in the way, and the spot is out of sight.';

/** Whether something lobbed from here can come down there: it is in sight, or both are under open sky. */
export function canLobTo(view: View, model: Model, at: Point): boolean {
  const isOpenAbove = [model.at, at].every((point) => underOpenSky(terrainIn(view), point));
  return isOpenAbove || seesSpot(view, model, bodyOf(model), spotBody(at));
}

/** For bots: its own feet, and part of the way to each enemy. */
export function spotsToTry(view: View, model: Model): Point[] {
  const { at } = model;
  return [
    at,
    ...enemiesOf(view, model).map((enemy) => ({
      x: (2 * at.x + enemy.at.x) / 3,
      y: (2 * at.y + enemy.at.y) / 3,
      z: at.z,
    })),
  ];
}

/** Smoke with no range is dropped underfoot. */
const UNDERFOOT: Weapon['bands'] = [[0, 0]];
const UNSEEN = 'It cannot see that spot.';

interface SpotAttack {
  declaration: Declaration;
  shooter: Model;
  weapon: Weapon;
  to: Body;
  /** It is lobbed blind, with these MODs. */
  blind?: Modifier[];
}

/** A Direct Template is pointed at the spot, as it would be at someone standing there. */
function sprayAttempt(view: View, shot: SpotAttack): Attempt | string {
  const { shooter, weapon, to } = shot;
  const positions = positionsOf(view, shooter).filter((from) => seesSpot(view, shooter, from, to));
  if (positions.length === 0) return UNSEEN;
  if (weapon.template !== 'circular' && positions.every((from) => lengthOf({ from, to }) <= 0))
    return 'Pick a spot beyond its own base.';
  return firstLegal(positions.toReversed(), (from) => {
    const line = { from, to: { ...from, at: to.at } };
    const certainHits = firingOf(view, shooter, weapon).dice;
    const attempt = shotAttempt(view, shot, { certainHits, flight: flightOf(line) });
    return underTemplate(view, attempt, shooter, directTemplate(weapon, line));
  });
}

/** A throw of smoke, wherever it is aimed. */
export function smokeAttempt(view: View, declaration: Declaration, weapon: Weapon): Attempt {
  return amended(view, { declaration, kind: 'smoke', label: weapon.name, rules: rulesOfWeapon(weapon) }, weapon);
}

function landedAttempt(view: View, shot: SpotAttack, from: Body, test: Test): Attempt | string {
  const { declaration, shooter, weapon, to, blind } = shot;
  if (isSmoke(weapon))
    return { ...smokeAttempt(view, declaration, weapon), test, template: circleAt(to.at), flight: lobOf({ from, to }) };
  const isCircle = blind || weapon.template === 'circular';
  const template = isCircle ? circleAt(to.at) : impactTemplate(weapon, { from, to: { ...from, at: to.at } });
  if (isCircle && covers(view, template, from)) return USER_UNDER_TEMPLATE;
  const flight = (blind ? lobOf : flightOf)({ from, to });
  return underTemplate(view, shotAttempt(view, shot, { test, flight, needsSight: !blind }), shooter, template);
}

/** From the point of its path that gives the best range MOD. */
function thrownAttempt(view: View, shot: SpotAttack): Attempt | string {
  const { shooter, weapon, to, blind } = shot;
  const reached = positionsOf(view, shooter)
    .map((from) => ({ from, range: rangeModifier(weapon.bands ?? UNDERFOOT, lengthOf({ from, to })) }))
    .flatMap(({ from, range }) => (range === undefined ? [] : [{ from, range }]))
    .toSorted((a, b) => b.range - a.range);
  if (reached.length === 0) return OUT_OF_RANGE;
  const open = reached.filter(({ from }) =>
    blind ? canLobTo(view, shooter, to.at) : seesSpot(view, shooter, from, to),
  );
  if (open.length === 0) return blind ? ROOFED : UNSEEN;
  const dice = blind || isSmoke(weapon) ? 1 : firingOf(view, shooter, weapon).dice;
  return firstLegal(open, ({ from, range }) => {
    const modifiers = [{ rule: 'range', value: range }, ...(blind ?? [])];
    return landedAttempt(view, shot, from, { ...aimOf(view, shooter, weapon), modifiers, dice });
  });
}

function spotAttempt(view: View, declaration: Declaration): Attempt | string {
  const shooter = modelOf(view, declaration.model);
  const weapon = findWeapon(view, shooter, declaration.weapon);
  if (!weapon || !declaration.at) return NO_LINE;
  const blind = actionOf(declaration.action)?.lobsBlind;
  const shot = { declaration, shooter, weapon, to: spotBody(declaration.at), blind };
  const attempt = (kindOfWeapon(weapon) === 'spray' ? sprayAttempt : thrownAttempt)(view, shot);
  if (typeof attempt === 'string' || isSmoke(weapon)) return attempt;
  const rules = [...(attempt.rules ?? []), exemptionIn(traitsOf(weapon), 'markers')];
  return { ...attempt, isUnaimed: true, rules };
}

export function spotAttempts(view: View, declaration: Declaration): Attempt[] {
  return ifLegal(spotAttempt(view, declaration));
}

export function spotVariant(
  view: View,
  { action, model }: Declaration,
  weapon: Weapon,
  wanted: Point,
): Variant | string {
  const at = floorUnder(view, wanted);
  if (!at) return 'That is off the table.';
  const attempt = spotAttempt(view, { action, model, weapon: weapon.key, at });
  return variantWith(weapon, attempt, (legal) =>
    isSmoke(weapon) ? 0.3 * chanceOfDie(legal.test) : worthOf(view, legal),
  );
}

export const shootAtSpot: Action = {
  id: 'shoot-at-spot',
  label: 'Shoot at a spot',
  icon: 'bomb',
  section: 'situational',
  rule: 'template',
  isWarlike: true,
  length: 'short',
  suits: (view, model) => gunsOf(view, model).some(aimsAtSpot),
  needsNoTarget: () => true,
  candidates: (view, model) =>
    enemiesOf(view, model).flatMap((enemy) => (!enemy.marker || isCamouflaged(enemy) ? enemy.id : [])),
  pointsFor: spotsToTry,
  variants(view, model, { at, target }) {
    const wanted = target === undefined ? at : modelOf(view, target).at;
    if (!wanted) return 'Pick a spot.';
    return weaponVariants(gunsOf(view, model).filter(aimsAtSpot), (weapon) =>
      spotVariant(view, { action: 'shoot-at-spot', model: model.id }, weapon, wanted),
    );
  },
  attempts: spotAttempts,
};
