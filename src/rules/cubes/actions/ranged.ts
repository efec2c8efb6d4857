import { uniqBy } from 'es-toolkit';
import { CUBE, cubeDistance, cubeKey, floorCentre, type Point } from '../../../battlefield/geometry/grid';
import { terrainOf } from '../../../battlefield/terrain/terrain';
import { type Answer, isOpen, type Row, type Target, targetAt, toggleRow } from '../../../engine/choices';
import type { Procedure } from '../../../engine/procedure';
import { opponentOf } from '../../../engine/sides';
import { cardRow, supposedCardRow } from '../procedures/cards';
import { attackOf, duckersOf, openFire } from '../procedures/combat/shooting';
import { scoringKillsBy } from '../procedures/missions';
import { limitOn } from '../queries/limits';
import { bodyOf, modelOf, onTable } from '../queries/models';
import { ruleName } from '../queries/rules';
import {
  type DeclaredShot,
  firerRefusal,
  isLobbed,
  targetRefusal,
  weaponRefusal,
  weaponsFor,
} from '../queries/targeting';
import { veteranRow } from '../queries/veterans';
import { burstOf, type RangedWeapon, readyRefusal } from '../queries/weapons';
import type { RangedKind, View } from '../state';
import { record } from '../state/record';
import type { Acting, Action } from './action';

type AimedAt = Pick<DeclaredShot, 'cube' | 'target'>;

function possibleAims({ view, model }: Acting, kind: RangedKind): AimedAt[] {
  if (isLobbed(kind)) return terrainOf(view.setup.battlefield).floored.map((cube) => ({ cube }));
  const enemies = onTable(view, opponentOf(model.side));
  if (kind === 'shoot') return enemies.map(({ id, cube }) => ({ cube, target: id }));
  return uniqBy(enemies, ({ cube }) => cubeKey(cube)).map(({ cube }) => ({ cube }));
}

function targetsFor(acting: Acting, kind: RangedKind): Target[] {
  const weapons = weaponsFor(acting, kind).filter((weapon) => !weaponRefusal(acting, kind, weapon));
  return possibleAims(acting, kind).map((aimedAt) => {
    const refusals = weapons.map((weapon) => targetRefusal(acting, { ...aimedAt, kind, weapon }));
    return {
      cube: aimedAt.cube,
      model: aimedAt.target,
      ...(refusals.includes(undefined) ? { zone: 'aim' } : refusals[0]),
    };
  });
}

function aimOf({ view, model }: Acting, kind: RangedKind, { target, cube }: Answer): AimedAt {
  return kind === 'shoot' ? { target, cube: modelOf(view, target).cube } : { cube: cube ?? model.cube };
}

function weaponRow(acting: Acting, kind: RangedKind, answer: Answer): Row {
  const aimedAt = aimOf(acting, kind, answer);
  const isPoorChoice = (weapon: RangedWeapon): number =>
    Number(burstOf(weapon) === 'smoke' || weapon.range < cubeDistance(acting.model.cube, aimedAt.cube));
  const options = weaponsFor(acting, kind)
    .sort((a, b) => isPoorChoice(a) - isPoorChoice(b))
    .map((weapon) => ({
      id: weapon.id,
      label: weapon.name,
      refusal: weaponRefusal(acting, kind, weapon) ?? targetRefusal(acting, { ...aimedAt, kind, weapon })?.refusal,
    }));
  return { id: 'weapon', label: 'Weapon', options, value: answer.rows?.weapon ?? options.find(isOpen)?.id ?? '' };
}

export function shotOf(acting: Acting, kind: RangedKind, answer: Answer): DeclaredShot | undefined {
  const id = answer.rows?.weapon ?? weaponRow(acting, kind, answer).value;
  const weapon = weaponsFor(acting, kind).find((each) => each.id === id);
  return weapon && { ...aimOf(acting, kind, answer), kind, weapon };
}

export function legalShot(acting: Acting, kind: RangedKind, answer: Answer): DeclaredShot {
  const shot = shotOf(acting, kind, answer);
  if (!shot) throw new Error('The answer names no weapon.');
  return shot;
}

function slowTrait(shot: DeclaredShot | undefined): string | undefined {
  return shot?.weapon.traits.find((trait) => trait.takesLongAction)?.id;
}

function rowsFor(acting: Acting, kind: RangedKind, answer: Answer): Row[] {
  const { view, model, free } = acting;
  const shot = shotOf(acting, kind, answer);
  if (!shot) return [weaponRow(acting, kind, answer)];
  const burst = burstOf(shot.weapon);
  const canAim =
    kind === 'shoot' && !free && !view.state.activation?.spent && !slowTrait(shot) && !limitOn(acting, AIM);
  const ammo = !isLobbed(kind) && (model.item === 'ammo' || model.item === 'ap-ammo') ? [model.item] : [];
  return [
    weaponRow(acting, kind, answer),
    ...(canAim ? [toggleRow(answer, { id: 'aim', label: 'Aim first' })] : []),
    ...ammo.map((id) => toggleRow(answer, { id, label: `Spend ${ruleName(id)}` })),
    ...veteranRow(view, model, answer),
    ...cardRow(view, model, answer, burst === 'smoke' || burst === 'blast' ? ['steady'] : ['steady', 'weak-spot']),
    ...duckersOf(view, attackOf(acting, shot, answer)).flatMap((victim) =>
      supposedCardRow(view, victim, answer, 'duck'),
    ),
  ];
}

/** Where the picture of a shot ends: the target's middle, or the cube's. */
export function aimPoint(view: View, { cube, target }: AimedAt): Point {
  if (!target)
    return { ...floorCentre(cube), z: terrainOf(view.setup.battlefield).heightAt(cube, floorCentre(cube)) + CUBE / 6 };
  const { at, shape } = bodyOf(view, modelOf(view, target));
  return { ...at, z: at.z + shape.height / 2 };
}

function rangedAttack(kind: RangedKind, details: Pick<Action, 'label' | 'icon' | 'hotkey' | 'noTarget'>): Action {
  return {
    ...details,
    id: kind,
    counts: kind === 'indirect' ? 'throw-grenade' : kind,
    length: 'short',
    picks: kind === 'shoot' ? 'model' : 'cube',
    direct: ['model'],
    unpickable: isLobbed(kind) ? 'That cube has no floor.' : 'No enemy is there.',
    suits: (acting) => weaponsFor(acting, kind).length > 0,
    offerRefusal(acting) {
      const refusals = weaponsFor(acting, kind).map((weapon) => weaponRefusal(acting, kind, weapon));
      return firerRefusal(acting, kind) ?? (refusals.every(Boolean) ? refusals[0] : undefined);
    },
    targets: (acting) => targetsFor(acting, kind),
    refusedTargets({ view, model }) {
      const weapons = weaponsFor({ view, model }, kind).filter(
        (weapon) => !weapon.traits.some((trait) => trait.forbids?.[kind]),
      );
      const isUnloaded = weapons.length > 0 && weapons.every((weapon) => readyRefusal(view, model, weapon));
      return isUnloaded ? onTable(view, opponentOf(model.side)).map((enemy) => targetAt(enemy)) : [];
    },
    rows: (acting, answer) => rowsFor(acting, kind, answer),
    lengthenedBy: (acting, answer) => slowTrait(shotOf(acting, kind, answer)),
    perform(acting, answer) {
      const attack = (): Procedure => openFire(acting, legalShot(acting, kind, answer), answer);
      return kind === 'indirect' ? scoringKillsBy(acting.view, acting.model, kind, attack) : attack();
    },
  };
}

export const SHOOT = rangedAttack('shoot', {
  label: 'Shoot',
  icon: 'crosshair',
  hotkey: 3,
  noTarget: 'No enemy is in sight and in range.',
});
export const BLAZE_AWAY = rangedAttack('blaze-away', {
  label: 'Blaze Away',
  icon: 'blaze',
  hotkey: 4,
  noTarget: 'No enemy’s cube is in sight and in range.',
});
export const THROW_GRENADE = rangedAttack('throw-grenade', {
  label: 'Throw',
  icon: 'grenade',
  hotkey: 5,
  noTarget: 'No cube can be reached.',
});
export const INDIRECT = rangedAttack('indirect', {
  label: 'Indirect',
  icon: 'mortar',
  hotkey: 8,
  noTarget: 'No open cube is far enough and in range.',
});

export const AIM: Action = {
  id: 'aim',
  label: 'Aim',
  icon: 'aim',
  hotkey: 6,
  counts: 'aim',
  length: 'short',
  suits: (acting) => weaponsFor(acting, 'shoot').length > 0,
  offerRefusal: (acting) =>
    weaponsFor(acting, 'shoot').every((weapon) => weapon.traits.some((trait) => trait.forbids?.shoot))
      ? 'Aim only helps a Shoot, and it has no weapon that can.'
      : undefined,
  perform: ({ model }) => record({ name: 'aims', rule: 'aim', model: model.id }),
};
