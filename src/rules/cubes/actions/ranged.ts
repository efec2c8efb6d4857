import { uniqBy } from 'es-toolkit';
import { CUBE, cubeDistance, cubeKey, floorCentre, type Point } from '../../../battlefield/geometry/grid';
import { terrainOf } from '../../../battlefield/terrain/terrain';
import { type Answer, isOpen, type Row, type Target, targetAt, toggleRow } from '../../../engine/choices';
import { opponentOf } from '../../../engine/sides';
import { duckersOf } from '../odds/shots';
import { cardRow, supposedCardRow } from '../procedures/cards';
import { attackOf, openFire } from '../procedures/shooting';
import { limitOn } from '../queries/limits';
import { bodyOf, modelOf, onTable } from '../queries/models';
import { ruleName } from '../queries/rules';
import { armRefusal, armsFor, firerRefusal, hindranceTo, isLobbed, type Shot } from '../queries/targeting';
import { burstOf, type RangedArm, unreadiness } from '../queries/weapons';
import type { RangedAttack, View } from '../state';
import { record } from '../state/record';
import type { Acting, Action } from './action';

type Mark = Pick<Shot, 'cube' | 'target'>;

function marksFor({ view, model }: Acting, kind: RangedAttack): Mark[] {
  if (isLobbed(kind)) return terrainOf(view.setup.battlefield).floored.map((cube) => ({ cube }));
  const enemies = onTable(view, opponentOf(model.side));
  if (kind === 'shoot') return enemies.map(({ id, cube }) => ({ cube, target: id }));
  return uniqBy(enemies, ({ cube }) => cubeKey(cube)).map(({ cube }) => ({ cube }));
}

function targetsFor(acting: Acting, kind: RangedAttack): Target[] {
  const arms = armsFor(acting, kind).filter((arm) => !armRefusal(acting, kind, arm));
  return marksFor(acting, kind).map((mark) => {
    const hindrances = arms.map((arm) => hindranceTo(acting, { ...mark, kind, arm }));
    return {
      cube: mark.cube,
      model: mark.target,
      ...(hindrances.includes(undefined) ? { zone: 'aim' } : hindrances[0]),
    };
  });
}

function markOf({ view, model }: Acting, kind: RangedAttack, { target, cube }: Answer): Mark {
  return kind === 'shoot' ? { target, cube: modelOf(view, target).cube } : { cube: cube ?? model.cube };
}

function weaponRow(acting: Acting, kind: RangedAttack, answer: Answer): Row {
  const mark = markOf(acting, kind, answer);
  const isPoorChoice = (arm: RangedArm): number =>
    Number(burstOf(arm) === 'smoke' || arm.range < cubeDistance(acting.model.cube, mark.cube));
  const options = armsFor(acting, kind)
    .sort((a, b) => isPoorChoice(a) - isPoorChoice(b))
    .map((arm) => ({
      id: arm.id,
      label: arm.name,
      refusal: armRefusal(acting, kind, arm) ?? hindranceTo(acting, { ...mark, kind, arm })?.refusal,
    }));
  return { id: 'weapon', label: 'Weapon', options, value: answer.rows?.weapon ?? options.find(isOpen)?.id ?? '' };
}

export function shotOf(acting: Acting, kind: RangedAttack, answer: Answer): Shot | undefined {
  const id = answer.rows?.weapon ?? weaponRow(acting, kind, answer).value;
  const arm = armsFor(acting, kind).find((each) => each.id === id);
  return arm && { ...markOf(acting, kind, answer), kind, arm };
}

export function legalShot(acting: Acting, kind: RangedAttack, answer: Answer): Shot {
  const shot = shotOf(acting, kind, answer);
  if (!shot) throw new Error('The answer names no weapon.');
  return shot;
}

function slowTrait(shot: Shot | undefined): string | undefined {
  return shot?.arm.traits.find((trait) => trait.takesLongAction)?.id;
}

function rowsFor(acting: Acting, kind: RangedAttack, answer: Answer): Row[] {
  const { view, model, free } = acting;
  const shot = shotOf(acting, kind, answer);
  if (!shot) return [weaponRow(acting, kind, answer)];
  const burst = burstOf(shot.arm);
  const canAim =
    kind === 'shoot' && !free && !view.state.activation?.spent && !slowTrait(shot) && !limitOn(acting, AIM);
  const ammo = !isLobbed(kind) && (model.item === 'ammo' || model.item === 'ap-ammo') ? [model.item] : [];
  return [
    weaponRow(acting, kind, answer),
    ...(canAim ? [toggleRow(answer, { id: 'aim', label: 'Aim first' })] : []),
    ...ammo.map((id) => toggleRow(answer, { id, label: `Spend ${ruleName(id)}` })),
    ...cardRow(view, model, answer, burst === 'smoke' || burst === 'blast' ? ['steady'] : ['steady', 'weak-spot']),
    ...duckersOf(view, attackOf(acting, shot, answer)).flatMap((victim) =>
      supposedCardRow(view, victim, answer, 'duck'),
    ),
  ];
}

/** Where the picture of a shot ends: the target's middle, or the cube's. */
export function aimPoint(view: View, { cube, target }: Mark): Point {
  if (!target)
    return { ...floorCentre(cube), z: terrainOf(view.setup.battlefield).heightAt(cube, floorCentre(cube)) + CUBE / 6 };
  const { at, shape } = bodyOf(view, modelOf(view, target));
  return { ...at, z: at.z + shape.height / 2 };
}

function rangedAttack(kind: RangedAttack, details: Pick<Action, 'label' | 'icon' | 'noTarget'>): Action {
  return {
    ...details,
    id: kind,
    counts: kind === 'indirect' ? 'throw-grenade' : kind,
    length: 'short',
    picks: kind === 'shoot' ? 'model' : 'cube',
    direct: ['model'],
    unpickable: isLobbed(kind) ? 'That cube has no floor.' : 'No enemy is there.',
    suits: (acting) => armsFor(acting, kind).length > 0,
    offerRefusal(acting) {
      const refusals = armsFor(acting, kind).map((arm) => armRefusal(acting, kind, arm));
      return firerRefusal(acting, kind) ?? (refusals.every(Boolean) ? refusals[0] : undefined);
    },
    targets: (acting) => targetsFor(acting, kind),
    refusedTargets({ view, model }) {
      const arms = armsFor({ view, model }, kind).filter((arm) => !arm.traits.some((trait) => trait.forbids?.[kind]));
      const isUnloaded = arms.length > 0 && arms.every((arm) => unreadiness(view, model, arm));
      return isUnloaded ? onTable(view, opponentOf(model.side)).map((enemy) => targetAt(enemy)) : [];
    },
    rows: (acting, answer) => rowsFor(acting, kind, answer),
    lengthenedBy: (acting, answer) => slowTrait(shotOf(acting, kind, answer)),
    perform: (acting, answer) => openFire(acting, legalShot(acting, kind, answer), answer),
  };
}

export const SHOOT = rangedAttack('shoot', {
  label: 'Shoot',
  icon: 'crosshair',
  noTarget: 'No enemy is in sight and in range.',
});
export const BLAZE_AWAY = rangedAttack('blaze-away', {
  label: 'Blaze Away',
  icon: 'blaze',
  noTarget: 'No enemy’s cube is in sight and in range.',
});
export const THROW_GRENADE = rangedAttack('throw-grenade', {
  label: 'Throw',
  icon: 'grenade',
  noTarget: 'No cube can be reached.',
});
export const INDIRECT = rangedAttack('indirect', {
  label: 'Indirect',
  icon: 'mortar',
  noTarget: 'No open cube is far enough and in range.',
});

export const AIM: Action = {
  id: 'aim',
  label: 'Aim',
  icon: 'aim',
  counts: 'aim',
  length: 'short',
  suits: (acting) => armsFor(acting, 'shoot').length > 0,
  offerRefusal: (acting) =>
    armsFor(acting, 'shoot').every((arm) => arm.traits.some((trait) => trait.forbids?.shoot))
      ? 'Aim helps only a Shoot, which its weapons cannot make.'
      : undefined,
  perform: ({ model }) => record({ name: 'aims', rule: 'aim', model: model.id }),
};
