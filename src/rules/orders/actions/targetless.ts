// Weapons that are aimed at a spot: smoke, which may also be a Dodge, and Templates that need no target.

import type { Body } from '../../../battlefield/geometry/body';
import type { Point } from '../../../battlefield/geometry/grid';
import type { Modifier } from '../../../engine/facts';
import { enemiesOf, modelOf } from '../../../kit/models';
import { actionOf, exemptionIn, traitsOf } from '../queries/abilities';
import { firstLegal, flightOf, lobOf, NO_LINE, OUT_OF_RANGE, shotEffort, underTemplate } from '../queries/aiming';
import type { Test } from '../queries/dice';
import { amended, chanceOfDie, type Effort, ifLegal, worthOf } from '../queries/efforts';
import { isCamouflaged } from '../queries/models';
import { lengthOf } from '../queries/sight';
import { stationsOf } from '../queries/stations';
import { circleAt, covers, directTemplate, impactTemplate, USER_UNDER_TEMPLATE } from '../queries/templates';
import { weaponPart, weaponWays } from '../queries/ways';
import {
  aimOf,
  aimsAtSpot,
  burstOf,
  findWeapon,
  gunsOf,
  isSmoke,
  kindOfWeapon,
  rangeModifier,
  rulesOfWeapon,
  type Weapon,
} from '../queries/weapons';
import type { Declaration, Model, View } from '../state';
import type { Action, Way } from './action';
import { canLobTo, landing, ROOFED, seesSpot, speckAt, spotsToTry } from './spots';

/** Smoke with no range is dropped underfoot. */
const UNDERFOOT: Weapon['bands'] = [[0, 0]];
const UNSEEN = 'It cannot see that spot.';

interface Throw {
  declaration: Declaration;
  shooter: Model;
  weapon: Weapon;
  to: Body;
  /** It is lobbed blind, with these MODs. */
  blind?: Modifier[];
}

/** A Direct Template is pointed at the spot, as it would be at someone standing there. */
function sprayEffort(view: View, shot: Throw): Effort | string {
  const { shooter, weapon, to } = shot;
  const stations = stationsOf(view, shooter).filter((from) => seesSpot(view, shooter, from, to));
  if (stations.length === 0) return UNSEEN;
  if (weapon.template !== 'circular' && stations.every((from) => lengthOf({ from, to }) <= 0))
    return 'Pick a spot beyond its own base.';
  return firstLegal(stations.toReversed(), (from) => {
    const line = { from, to: { ...from, at: to.at } };
    const certainHits = burstOf(view, shooter, weapon.burst);
    const effort = shotEffort(view, shot, { certainHits, flight: flightOf(line) });
    return underTemplate(view, effort, shooter, directTemplate(weapon, line));
  });
}

/** A throw of smoke, wherever it is aimed. */
export function smokeEffort(view: View, declaration: Declaration, weapon: Weapon): Effort {
  return amended(view, { declaration, kind: 'smoke', label: weapon.name, rules: rulesOfWeapon(weapon) }, weapon);
}

function landedEffort(view: View, shot: Throw, from: Body, test: Test): Effort | string {
  const { declaration, shooter, weapon, to, blind } = shot;
  if (isSmoke(weapon))
    return { ...smokeEffort(view, declaration, weapon), test, template: circleAt(to.at), flight: lobOf({ from, to }) };
  const isCircle = blind || weapon.template === 'circular';
  const template = isCircle ? circleAt(to.at) : impactTemplate(weapon, { from, to: { ...from, at: to.at } });
  if (isCircle && covers(view, template, from)) return USER_UNDER_TEMPLATE;
  const flight = (blind ? lobOf : flightOf)({ from, to });
  return underTemplate(view, shotEffort(view, shot, { test, flight, needsSight: !blind }), shooter, template);
}

/** From the point of its path that gives the best range MOD. */
function thrownEffort(view: View, shot: Throw): Effort | string {
  const { shooter, weapon, to, blind } = shot;
  const reached = stationsOf(view, shooter)
    .map((from) => ({ from, range: rangeModifier(weapon.bands ?? UNDERFOOT, lengthOf({ from, to })) }))
    .flatMap(({ from, range }) => (range === undefined ? [] : [{ from, range }]))
    .toSorted((a, b) => b.range - a.range);
  if (reached.length === 0) return OUT_OF_RANGE;
  const open = reached.filter(({ from }) =>
    blind ? canLobTo(view, shooter, to.at) : seesSpot(view, shooter, from, to),
  );
  if (open.length === 0) return blind ? ROOFED : UNSEEN;
  const dice = blind || isSmoke(weapon) ? 1 : burstOf(view, shooter, weapon.burst);
  return firstLegal(open, ({ from, range }) => {
    const modifiers = [{ rule: 'range', value: range }, ...(blind ?? [])];
    return landedEffort(view, shot, from, { ...aimOf(view, shooter, weapon), modifiers, dice });
  });
}

function spotEffort(view: View, declaration: Declaration): Effort | string {
  const shooter = modelOf(view, declaration.model);
  const weapon = findWeapon(view, shooter, declaration.weapon);
  if (!weapon || !declaration.at) return NO_LINE;
  const shot = {
    declaration,
    shooter,
    weapon,
    to: speckAt(declaration.at),
    blind: actionOf(declaration.action)?.lobsBlind,
  };
  const effort = (kindOfWeapon(weapon) === 'spray' ? sprayEffort : thrownEffort)(view, shot);
  if (typeof effort === 'string' || isSmoke(weapon)) return effort;
  return {
    ...effort,
    isUnaimed: true,
    rules: [...(effort.rules ?? []), exemptionIn(traitsOf(weapon), 'markers')],
  };
}

export function spotEfforts(view: View, declaration: Declaration): Effort[] {
  return ifLegal(spotEffort(view, declaration));
}

export function wayToSpot(view: View, { action, model }: Declaration, weapon: Weapon, wanted: Point): Way | string {
  const at = landing(view, wanted);
  if (!at) return 'That is off the table.';
  const declaration = { action, model, weapon: weapon.key, at };
  const effort = spotEffort(view, declaration);
  if (typeof effort === 'string') return effort;
  return {
    declaration,
    parts: weaponPart(weapon),
    worth: isSmoke(weapon) ? 0.3 * chanceOfDie(effort.test) : worthOf(view, effort),
  };
}

export const shootAtSpot: Action = {
  id: 'shoot-at-spot',
  label: 'Shoot at a spot',
  icon: 'bomb',
  rule: 'template',
  length: 'short',
  suits: (view, model) => gunsOf(view, model).some(aimsAtSpot),
  needsNoTarget: () => true,
  candidates: (view, model) =>
    enemiesOf(view, model).flatMap((enemy) => (!enemy.marker || isCamouflaged(enemy) ? enemy.id : [])),
  pointsFor: spotsToTry,
  ways(view, model, { at, target }) {
    const wanted = target === undefined ? at : modelOf(view, target).at;
    if (!wanted) return 'Pick a spot.';
    return weaponWays(gunsOf(view, model).filter(aimsAtSpot), (weapon) =>
      wayToSpot(view, { action: 'shoot-at-spot', model: model.id }, weapon, wanted),
    );
  },
  efforts: spotEfforts,
};
