// Weapons that are aimed at a spot: smoke, which may also be a Dodge, and Templates that need no target.

import type { Body } from '../../../battlefield/geometry/body';
import type { Point } from '../../../battlefield/geometry/grid';
import type { Procedure } from '../../../engine/procedure';
import { modifier } from '../../../kit/modifiers';
import { firstLegal, flightOf, lobOf, NO_LINE, OUT_OF_RANGE, shotEffort, underTemplate } from '../queries/aiming';
import { countOf, type Hits, type Test } from '../queries/dice';
import { chanceOfDie, type Effort, worthOf } from '../queries/efforts';
import { enemiesOf, hasTrait, isCamouflaged, modelOf } from '../queries/models';
import { isBlindedBy, lengthOf } from '../queries/sight';
import { stationsOf } from '../queries/stations';
import { circleAt, covers, directTemplate, impactTemplate, USER_UNDER_TEMPLATE } from '../queries/templates';
import { legalWays, weaponPart, weaponWays } from '../queries/ways';
import {
  aimOf,
  aimsAtSpot,
  durationOf,
  findWeapon,
  kindOfWeapon,
  rangeModifier,
  readyWeapons,
  rulesOfWeapon,
  type Weapon,
} from '../queries/weapons';
import type { Declaration, Model, View } from '../state';
import { record } from '../state/record';
import type { Action, Way } from './action';
import { burstOf, gunsOf } from './shooting';
import { canLobTo, landing, ROOFED, seesSpot, speckAt, spotsToTry } from './spots';

/** Smoke with no range is dropped underfoot. */
const UNDERFOOT: Weapon['bands'] = [[0, 0]];
const UNSEEN = 'It cannot see that spot.';

interface Throw {
  declaration: Declaration;
  shooter: Model;
  weapon: Weapon;
  to: Body;
  isSpeculative: boolean;
}

export function isSmoke(weapon: Weapon): boolean {
  return kindOfWeapon(weapon) === 'smoke';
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
    const effort = { ...shotEffort(view, shot), certainHits, flight: flightOf(line) };
    return underTemplate(view, effort, shooter, directTemplate(weapon, line));
  });
}

function landedEffort(view: View, shot: Throw, from: Body, test: Test): Effort | string {
  const { declaration, shooter, weapon, to, isSpeculative } = shot;
  if (isSmoke(weapon))
    return {
      declaration,
      kind: 'smoke',
      label: weapon.name,
      test,
      template: circleAt(to.at),
      flight: lobOf({ from, to }),
      unopposed: !hasTrait(weapon, 'dodge'),
      reflective: hasTrait(weapon, 'reflective'),
      rules: rulesOfWeapon(weapon),
    };
  const isCircle = isSpeculative || weapon.template === 'circular';
  const template = isCircle ? circleAt(to.at) : impactTemplate(weapon, { from, to: { ...from, at: to.at } });
  if (isCircle && covers(view, template, from)) return USER_UNDER_TEMPLATE;
  const flight = (isSpeculative || hasTrait(weapon, 'throwing-weapon') ? lobOf : flightOf)({ from, to });
  return underTemplate(
    view,
    { ...shotEffort(view, shot), test, flight, needsSight: !isSpeculative },
    shooter,
    template,
  );
}

/** From the point of its path that gives the best range MOD. */
function thrownEffort(view: View, shot: Throw): Effort | string {
  const { shooter, weapon, to, isSpeculative } = shot;
  const reached = stationsOf(view, shooter)
    .map((from) => ({ from, range: rangeModifier(weapon.bands ?? UNDERFOOT, lengthOf({ from, to })) }))
    .flatMap(({ from, range }) => (range === undefined ? [] : [{ from, range }]))
    .toSorted((a, b) => b.range - a.range);
  if (reached.length === 0) return OUT_OF_RANGE;
  const open = reached.filter(({ from }) =>
    isSpeculative ? canLobTo(view, shooter, to.at) : seesSpot(view, shooter, from, to),
  );
  if (open.length === 0) return isSpeculative ? ROOFED : UNSEEN;
  const dice = isSpeculative || isSmoke(weapon) ? 1 : burstOf(view, shooter, weapon.burst);
  return firstLegal(open, ({ from, range }) => {
    const modifiers = [{ rule: 'range', value: range }, ...modifier('speculative-fire', isSpeculative && -6)];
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
    isSpeculative: declaration.action === 'speculative',
  };
  const effort = (kindOfWeapon(weapon) === 'spray' ? sprayEffort : thrownEffort)(view, shot);
  if (typeof effort === 'string' || isSmoke(weapon)) return effort;
  return {
    ...effort,
    isUnaimed: true,
    rules: [...(effort.rules ?? []), hasTrait(weapon, 'indiscriminate') && 'indiscriminate'],
  };
}

export function spotEfforts(view: View, declaration: Declaration): Effort[] {
  return [spotEffort(view, declaration)].filter((each) => typeof each !== 'string');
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

export function* billow(game: View, { model, weapon: key, at }: Declaration, hits: Hits): Procedure {
  const weapon = findWeapon(game, modelOf(game, model), key);
  if (!at || !weapon || !isSmoke(weapon)) return;
  if (countOf(hits) === 0) return yield* record({ name: 'no-smoke', rule: 'smoke', model });
  const cloud = {
    at,
    reflective: hasTrait(weapon, 'reflective'),
    lastTurn: game.state.turn.number + (durationOf(weapon) ?? 1) - 1,
  };
  yield* record({ name: 'smoked', rule: 'smoke', model, at, patch: { smoke: [...game.state.smoke, cloud] } });
}

function smokesOf(view: View, model: Model): Weapon[] {
  return readyWeapons(view, model).filter(isSmoke);
}

export const smoke: Action = {
  id: 'smoke',
  label: 'Smoke',
  icon: 'cloud',
  rule: 'smoke',
  length: 'short',
  reactsTo: ['sight'],
  uses: isSmoke,
  suits: (view, model) => smokesOf(view, model).length > 0,
  pointsFor: spotsToTry,
  ways(view, model, { at, target }) {
    const tried = smokesOf(view, model).map((weapon) => {
      // A reacting trooper drops it at its own feet, where it cuts every line.
      const way = wayToSpot(view, { action: 'smoke', model: model.id }, weapon, at ?? model.at);
      const blinds =
        !target || isBlindedBy(view, modelOf(view, target), { reflective: hasTrait(weapon, 'reflective') });
      return blinds || typeof way === 'string' ? way : { ...way, worth: 0 };
    });
    return legalWays(tried, 'It has no smoke.');
  },
  efforts: spotEfforts,
  settle: billow,
};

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
