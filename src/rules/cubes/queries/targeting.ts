// Which weapon may make which ranged attack on what, and with how many dice.
import { type Cube, cubeDistance, sameCube } from '../../../battlefield/geometry/grid';
import { type Answer, isTicked, type Target } from '../../../engine/choices';
import type { Modifier } from '../../../engine/facts';
import { when } from '../../../kit/modifiers';
import type { Acting } from '../actions/action';
import type { Model, RangedKind, View } from '../state';
import { diceFrom } from './abilities';
import { BASE_DICE, surviveTest, type Test, umpireDice } from './dice';
import {
  abilitiesOf,
  isCoverCube,
  isLoader,
  isPinnedOrWorse,
  isSeparated,
  isVehicle,
  modelOf,
  modelsIn,
  unitOf,
} from './models';
import { hasClearShot, hasSmoke, isCubeExposed, isNearSmoke, ModelSight, sightOf } from './sight';
import { veteranDie } from './veterans';
import { isOutOfArc, type RangedWeapon, rangedWeapons, readyRefusal, turretOf } from './weapons';

export interface DeclaredShot {
  kind: RangedKind;
  weapon: RangedWeapon;
  cube: Cube;
  /** The target of a Shoot; the other attacks aim at a cube. */
  target?: string;
}

export function isLobbed(kind: RangedKind): boolean {
  return kind === 'throw-grenade' || kind === 'indirect';
}

function hasAimed({ view, model }: Acting): boolean {
  const { activation } = view.state;
  return activation?.model === model.id && activation.used.includes('aim');
}

/** The weapons for which this kind of attack is worth a button, usable now or not. */
export function weaponsFor({ view, model }: Acting, kind: RangedKind): RangedWeapon[] {
  const weapons = rangedWeapons(view, model);
  if (isLobbed(kind)) return weapons.filter((weapon) => weapon.traits.some((trait) => trait.enables === kind));
  return weapons.filter((weapon) => !weapon.traits.some((trait) => trait.enables === 'throw-grenade'));
}

export function firerRefusal(acting: Acting, kind: RangedKind): string | undefined {
  const { view, model } = acting;
  if (unitOf(view, model).shoot === null) return 'It has no Shoot stat.';
  if (isSeparated(view, model)) return 'Separated crew cannot fire.';
  if (model.crew?.weaponIn) return 'The weapon lies where the gunner fell.';
  return kind === 'indirect' && hasAimed(acting) ? 'Indirect fire cannot follow Aim.' : undefined;
}

export function weaponRefusal(
  { view, model, free }: Acting,
  kind: RangedKind,
  weapon: RangedWeapon,
): string | undefined {
  const isTooLate =
    !free && (view.state.activation?.spent ?? 0) > 0 && weapon.traits.some((trait) => trait.takesLongAction);
  const ban = weapon.traits.map((trait) => trait.forbids?.[kind]).find(Boolean);
  return (
    ban ?? readyRefusal(view, model, weapon) ?? (isTooLate ? 'A Deliberate weapon needs a long action.' : undefined)
  );
}

type TargetRefusal = Pick<Target, 'refusal' | 'zone'>;

function rangeRefusal(model: Model, { kind, weapon, cube }: DeclaredShot): TargetRefusal | undefined {
  const distance = cubeDistance(model.cube, cube);
  const reach = isLobbed(kind) || weapon.traits.some((trait) => trait.noLongRange) ? weapon.range : 2 * weapon.range;
  if (distance > reach) return { refusal: `Out of range: ${distance} cubes, and it reaches ${reach}.` };
  if (kind === 'indirect' && distance <= weapon.range / 2) {
    return { refusal: `Too near: ${Math.floor(weapon.range / 2)} cubes or less.`, zone: 'too-near' };
  }
  return isOutOfArc(model, cube) && !turretOf(weapon)
    ? { refusal: 'Immobilised, it fires only straight ahead.' }
    : undefined;
}

function sightRefusal({ view, model }: Acting, { kind, cube, target }: DeclaredShot): TargetRefusal | undefined {
  const modelSight = sightOf(view, model);
  if (isLobbed(kind)) {
    if (isCubeExposed(view, cube, model.side) || (kind === 'throw-grenade' && modelSight.seesCube(cube)))
      return undefined;
    return {
      refusal: kind === 'indirect' ? 'Sheltered: not visible from above.' : 'Sheltered, and not in sight.',
      zone: 'sheltered',
    };
  }
  if (modelsIn(view, cube).some(({ side }) => side === model.side)) return { refusal: 'A friend is in that cube.' };
  if (target) return modelSight.sees(modelOf(view, target)) ? undefined : { refusal: 'Not in sight.' };
  return (hasSmoke(view, cube) ? new ModelSight(view, model, cube) : modelSight).seesCube(cube)
    ? undefined
    : { refusal: 'Not in sight.' };
}

/** Why a usable weapon cannot make this shot. */
export function targetRefusal(acting: Acting, shot: DeclaredShot): TargetRefusal | undefined {
  const { view, model, free } = acting;
  if (shot.target && isLoader(modelOf(view, shot.target)))
    return { refusal: 'A loader cannot be targeted separately.' };
  const cause = free?.target === undefined ? undefined : modelOf(view, free.target);
  if (cause && (shot.target ? shot.target !== cause.id : !sameCube(shot.cube, cause.cube))) {
    return { refusal: `A reaction must attack ${cause.name}.` };
  }
  return rangeRefusal(model, shot) ?? sightRefusal(acting, shot);
}

function directFireModifiers(acting: Acting, { weapon, cube, target }: DeclaredShot, answer: Answer): Modifier[] {
  const { view, model } = acting;
  const isClear = target !== undefined && hasClearShot(view, model, modelOf(view, target));
  return [
    ...when(target !== undefined && (hasAimed(acting) || isTicked(answer, 'aim')), 'aim', 1),
    ...when(isClear, 'clear-shot', 2),
    ...when(cubeDistance(model.cube, cube) > weapon.range, 'long-range', -2),
    ...when(hasSmoke(view, cube), 'smoke', -2),
    ...when(isNearSmoke(view, cube), 'smoke', -1),
    ...when(model.faults.includes('scanners'), 'scanners-shot', -1),
    ...when(isTicked(answer, 'ammo'), 'ammo', 1),
  ];
}

const LABELS: Record<RangedKind, string> = {
  shoot: 'Shoot',
  'blaze-away': 'Blaze Away',
  'throw-grenade': 'Throw',
  indirect: 'Indirect',
};

export function attackTest(acting: Acting, shot: DeclaredShot, answer: Answer): Test {
  const { view, model } = acting;
  const { kind, weapon, cube } = shot;
  const modifiers = [
    ...(isLobbed(kind)
      ? when(!sightOf(view, model).seesCube(cube), 'unseen', -1)
      : directFireModifiers(acting, shot, answer)),
    ...when(model.cube.level > cube.level, 'higher-level', 1),
    ...when(model.injuries > 0 && !isVehicle(view, model), 'injured', -1),
    ...when(model.aggression === 'enraged', 'enraged', -1),
    ...diceFrom([...abilitiesOf(view, model), ...weapon.traits], kind === 'indirect' ? 'throw-grenade' : kind),
    ...when(answer.rows?.card === 'steady', 'steady', 1),
    ...veteranDie(view, model, answer),
    ...umpireDice(view, model.side),
  ];
  const need = unitOf(view, model).shoot ?? 8;
  return { label: LABELS[kind], rule: kind, side: model.side, model: model.id, base: BASE_DICE, need, modifiers };
}

/** Who rolls against a Shoot or Blaze Away: the target, or the best Survive in the cube. */
export function defenderOf(view: View, { cube, target }: DeclaredShot): Model {
  const [best] = modelsIn(view, cube).sort((a, b) => unitOf(view, a).survive - unitOf(view, b).survive);
  return modelOf(view, target ?? best?.id);
}

export function defenceTest(view: View, shot: DeclaredShot): Test {
  const defender = defenderOf(view, shot);
  const inCover = isCoverCube(view, shot.cube);
  return surviveTest(view, defender, shot.kind, [
    ...when(inCover, 'cover-cube', 1),
    ...when(inCover && shot.kind === 'shoot' && isPinnedOrWorse(defender.aggression), 'pinned-in-cover', 1),
  ]);
}
