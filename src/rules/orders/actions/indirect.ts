// Attacks that need no clear view of their target.

import type { Point } from '../../../battlefield/geometry/grid';
import { modifier } from '../../../kit/modifiers';
import type { TraitId } from '../abilities/traits';
import {
  blindness,
  lobOf,
  NO_LINE,
  OUT_OF_RANGE,
  onImpact,
  type Shot,
  shotAlong,
  shotEffort,
  underTemplate,
} from '../queries/aiming';
import { type Effort, plainTest, worthOf } from '../queries/efforts';
import { bodyOf, enemiesOf, hasTrait, isCamouflaged, isIn, modelOf, strongest } from '../queries/models';
import { lengthOf, linesOf, sees } from '../queries/sight';
import { stationsOf } from '../queries/stations';
import { circleAt, covers, USER_UNDER_TEMPLATE } from '../queries/templates';
import { hasTried, legalWays, weaponPart, weaponWays } from '../queries/ways';
import {
  aimOf,
  aimsAtSpot,
  findWeapon,
  kindOfWeapon,
  rangeModifier,
  readyWeapons,
  type Weapon,
} from '../queries/weapons';
import type { Declaration, Model, View } from '../state';
import type { Action, Picked } from './action';
import { enemyIds, gunsOf, markerRefusal } from './shooting';
import { canLobTo, landing, ROOFED, speckAt, spotsToTry } from './spots';
import { billow, spotEfforts, wayToSpot } from './targetless';

const MOST_GUIDED = 5;

type Attempt = (view: View, shot: Shot) => Effort | string;

/** The parts of an action that follow from a weapon's trait and from how one attempt with it is judged. */
function attackWith(action: string, trait: TraitId, attempt: Attempt) {
  const weapons = (view: View, model: Model): Weapon[] => gunsOf(view, model).filter((gun) => hasTrait(gun, trait));
  const effortOf = (view: View, declaration: Declaration): Effort | string => {
    const shooter = modelOf(view, declaration.model);
    const weapon = findWeapon(view, shooter, declaration.weapon);
    const target = modelOf(view, declaration.target);
    return weapon && target.status === 'on-table'
      ? attempt(view, { declaration, shooter, target, weapon, dice: 1 })
      : NO_LINE;
  };
  const ways: Action['ways'] = (view, model, pick) => {
    return weaponWays(weapons(view, model), (weapon) => {
      const declaration = { action, model: model.id, weapon: weapon.key, ...pick };
      const effort = effortOf(view, declaration);
      return typeof effort === 'string'
        ? effort
        : { declaration, parts: weaponPart(weapon), worth: worthOf(view, effort) };
    });
  };
  const efforts = (view: View, declaration: Declaration): Effort[] =>
    [effortOf(view, declaration)].filter((each) => typeof each !== 'string');
  return {
    id: action,
    rule: trait,
    ways,
    efforts,
    suits: (view: View, model: Model) => weapons(view, model).length > 0,
  };
}

const intuition = attackWith('intuitive', 'intuitive-attack', (view, shot) => {
  const lines = linesOf(view, shot.shooter, shot.target);
  const effort = lines.length > 0 ? shotAlong(view, shot, lines) : blindness(view, shot.shooter, shot.target);
  if (typeof effort === 'string') return effort;
  return { ...effort, test: plainTest(view, shot.shooter, 'wip'), bystanders: [], needsSight: false };
});

export const intuitive: Action = {
  ...intuition,
  label: 'Intuitive Attack',
  icon: 'flame',
  unpickable: 'It needs a camouflage marker, or an enemy that only smoke hides.',
  length: 'entire',
  direct: ['model'],
  candidates: (view, model) =>
    enemiesOf(view, model)
      .filter(
        (enemy) => isCamouflaged(enemy) || (!enemy.marker && view.state.smoke.length > 0 && !sees(view, model, enemy)),
      )
      .map(({ id }) => id),
  ways: (view, model, pick) =>
    hasTried(view, 'intuitive', model, pick.target)
      ? 'It has tried that target this turn.'
      : intuition.ways(view, model, pick),
};

const lob = attackWith('speculative', 'speculative-fire', (view, shot) => {
  const { shooter, target, weapon, declaration } = shot;
  const line = { from: bodyOf(shooter), to: bodyOf(target) };
  const at = declaration.at ?? target.at;
  const range = rangeModifier(weapon.bands, lengthOf(line));
  if (range === undefined) return OUT_OF_RANGE;
  if (!canLobTo(view, shooter, at) && !(at === target.at && sees(view, shooter, target))) return ROOFED;
  if (covers(view, circleAt(at), line.from)) return USER_UNDER_TEMPLATE;
  const blind = isIn(target, 'targeted') ? modifier('targeted', 3) : modifier('speculative-fire', -6);
  const test = { ...aimOf(view, shooter, weapon), modifiers: [{ rule: 'range', value: range }, ...blind], dice: 1 };
  const flight = lobOf({ from: line.from, to: speckAt(at) });
  return underTemplate(view, { ...shotEffort(view, shot), test, flight }, shooter, circleAt(at));
});

/** The enemy figure nearest the middle of a circle. */
function pickUnder(view: View, model: Model, wanted: Point): Picked | undefined {
  const at = landing(view, wanted);
  const gap = (enemy: Model): number => lengthOf({ from: speckAt(wanted), to: bodyOf(enemy) });
  const [nearest] = enemiesOf(view, model)
    .filter((enemy) => at && !enemy.marker && covers(view, circleAt(at), bodyOf(enemy)))
    .toSorted((a, b) => gap(a) - gap(b));
  return nearest && { target: nearest.id, at };
}

/** Its weapons that can be lobbed at a spot with nobody on it. */
function lobbedAtSpots(view: View, model: Model): Weapon[] {
  return readyWeapons(view, model).filter((weapon) => hasTrait(weapon, 'speculative-fire') && aimsAtSpot(weapon));
}

export const speculative: Action = {
  ...lob,
  label: 'Speculative Fire',
  icon: 'bomb',
  length: 'entire',
  direct: ['model'],
  suits: (view, model) => lob.suits(view, model) || lobbedAtSpots(view, model).length > 0,
  needsNoTarget: (view, model) => lobbedAtSpots(view, model).length > 0,
  candidates: (view, model) => (lob.suits(view, model) ? enemyIds(view, model) : []),
  pointsFor: (view, model) => (lobbedAtSpots(view, model).length > 0 ? spotsToTry(view, model) : []),
  ways(view, model, { target, at }) {
    if (target) return markerRefusal(modelOf(view, target)) ?? lob.ways(view, model, { target });
    if (!at) return 'Pick an enemy or a spot.';
    const pick = pickUnder(view, model, at);
    const aimed = pick && lob.suits(view, model) ? lob.ways(view, model, pick) : [];
    const isAimed = ({ key }: Weapon): boolean =>
      typeof aimed !== 'string' && aimed.some(({ declaration }) => declaration.weapon === key);
    const unaimed = lobbedAtSpots(view, model)
      .filter((weapon) => !isAimed(weapon))
      .map((weapon) => wayToSpot(view, { action: 'speculative', model: model.id }, weapon, at));
    return legalWays([aimed, unaimed].flat(), 'The Template must cover an enemy figure.');
  },
  efforts: (view, declaration) => (declaration.target ? lob.efforts : spotEfforts)(view, declaration),
  settle: billow,
};

const homing = attackWith('guided', 'guided', (view, shot) => {
  const { shooter, target, weapon } = shot;
  const lines = stationsOf(view, shooter).map((from) => ({ from, to: bodyOf(target) }));
  const line = lines.find((each) => rangeModifier(weapon.bands, lengthOf(each)) !== undefined);
  if (!line) return OUT_OF_RANGE;
  const diverts = view.state.order?.declarations.filter(({ action }) => action === 'divert').length ?? 0;
  const jamming = strongest(view, target, 'jams');
  const modifiers = [...modifier('guided', 6), ...(jamming ? [jamming] : []), ...modifier('hack-divert', -3 * diverts)];
  const effort = {
    ...shotEffort(view, shot),
    test: { ...aimOf(view, shooter, weapon), modifiers, dice: 1 },
    flight: lobOf(line),
  };
  const unopposed = kindOfWeapon(weapon) !== 'blast' && !sees(view, target, shooter);
  return onImpact(view, { ...effort, unopposed }, shot, line);
});

export const guided: Action = {
  ...homing,
  label: 'Guided',
  icon: 'rocket',
  unpickable: 'It needs a Targeted enemy figure.',
  length: 'short',
  direct: ['model'],
  candidates: (view, model) =>
    enemiesOf(view, model).flatMap((enemy) => (!enemy.marker && isIn(enemy, 'targeted') ? enemy.id : [])),
  ways(view, model, pick) {
    const firing = view.state.order?.members.filter((id) => homing.suits(view, modelOf(view, id))) ?? [];
    const before = view.state.turn.guided + Math.max(0, firing.indexOf(model.id));
    return before >= MOST_GUIDED
      ? `Only ${MOST_GUIDED} Guided attacks may be made in a turn.`
      : homing.ways(view, model, pick);
  },
};
