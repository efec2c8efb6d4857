import { range, sumBy } from 'es-toolkit';
import { type Answer, pickRow, type Row } from '../../../engine/choices';
import { kill } from '../procedures/damage';
import { type BsAttack, takeShot } from '../queries/combat/aiming';
import { type Attempt, worthOf } from '../queries/combat/attempts';
import { blastOf } from '../queries/combat/mines';
import {
  findWeapon,
  firingOf,
  gunsOf,
  isCoordinated,
  isGun,
  kindOfWeapon,
  type Weapon,
} from '../queries/combat/weapons';
import { enemiesOf, findModel, isImpersonating, isNull, modelName, modelOf } from '../queries/models';
import { hasMoved } from '../queries/movement/positions';
import { variantWith, weaponVariants } from '../queries/turns/variants';
import type { Declaration, Model, View } from '../state';
import type { Action, Variant } from './action';

export function enemyIds(view: View, model: Model): string[] {
  return enemiesOf(view, model).map(({ id }) => id);
}

export function markerRefusal(target: Model): string | undefined {
  if (!target.marker) return undefined;
  return isImpersonating(target)
    ? 'It passes for a friend until it is Discovered.'
    : 'A marker must be Discovered first.';
}

function shotOf(view: View, declaration: Declaration): BsAttack | undefined {
  const shooter = modelOf(view, declaration.model);
  const carried = findWeapon(view, shooter, declaration.weapon);
  if (!carried) return undefined;
  const { weapon, dice } = firingOf(view, shooter, carried);
  return { declaration, shooter, target: modelOf(view, declaration.target), weapon, dice };
}

function isDiscovering({ state }: View, model: Model, target: Model): boolean {
  const isAtIt = (each: Declaration): boolean =>
    each.action === 'discover' && each.model === model.id && each.target === target.id;
  return target.marker !== 'impersonation-1' && (state.order?.declarations.some(isAtIt) ?? false);
}

function shotVariant(view: View, model: Model, target: Model, weapon: Weapon): Variant | string {
  const declaration = { action: 'shoot', model: model.id, target: target.id, weapon: weapon.key };
  const shot = shotOf(view, declaration);
  const attempt = shot ? takeShot(view, shot) : 'It has no such weapon.';
  return variantWith(weapon, attempt, (legal) => worthOf(view, legal) * (legal.bystanders?.length ? 0.2 : 1));
}

/** A row for each other enemy that could take some of the Burst. */
function splitRows(view: View, shot: BsAttack, answer: Answer): Row[] {
  if (shot.dice < 2 || isCoordinated(view)) return [];
  const options = range(shot.dice).map((dice) => ({ id: `${dice}`, label: `${dice}` }));
  return enemiesOf(view, shot.shooter)
    .filter(
      (other) =>
        other.id !== shot.target.id && !other.marker && typeof takeShot(view, { ...shot, target: other }) !== 'string',
    )
    .toSorted((a, b) => Number(isNull(a)) - Number(isNull(b)))
    .map((other) =>
      pickRow(answer, {
        id: `at-${other.id}`,
        label: `${kindOfWeapon(shot.weapon) === 'spray' ? 'Shots' : 'Dice'} at ${modelName(view, other)}`,
        options,
        model: other.id,
      }),
    );
}

function fromRow(view: View, shot: BsAttack, answer: Answer): Row {
  const ends = (['start', 'end'] as const).map((from) => {
    const attempt = takeShot(view, { ...shot, declaration: { ...shot.declaration, from } });
    return {
      id: from,
      label: from === 'start' ? 'Start' : 'End',
      refusal: typeof attempt === 'string' ? attempt : undefined,
    };
  });
  return pickRow(answer, { id: 'from', label: 'Shoot from', options: [{ id: 'best', label: 'Best point' }, ...ends] });
}

export const shoot: Action = {
  id: 'shoot',
  label: 'Shoot',
  icon: 'crosshair',
  hotkey: 3,
  rule: 'bs-attack',
  length: 'short',
  attack: 'shot',
  direct: ['model'],
  reactsTo: ['sight', 'smoke'],
  uses: isGun,
  suits: (view, model) => gunsOf(view, model).length > 0,
  candidates: enemyIds,
  variants(view, model, pick) {
    const target = modelOf(view, pick.target);
    const refusal = isDiscovering(view, model, target) ? undefined : markerRefusal(target);
    return refusal ?? weaponVariants(gunsOf(view, model), (weapon) => shotVariant(view, model, target, weapon));
  },
  details(view, declared, answer) {
    const plain = shotOf(view, declared);
    if (!plain) return { rows: [], declaration: declared };
    const place = hasMoved(view, plain.shooter) ? fromRow(view, plain, answer) : undefined;
    const from = (['start', 'end'] as const).find((end) => end === place?.value);
    const rows = splitRows(view, { ...plain, declaration: { ...declared, from } }, answer);
    const split = rows.flatMap(({ model = '', value }) =>
      Number(value) > 0 ? [{ target: model, dice: Number(value) }] : [],
    );
    const isOverspent = sumBy(split, ({ dice }) => dice) >= plain.dice;
    return {
      rows: [...(place ? [place] : []), ...rows],
      declaration: { ...declared, ...(from && { from }), ...(split.length > 0 && { split }) },
      refusal: isOverspent ? `The Burst is ${plain.dice}, and the main target needs one of it.` : undefined,
    };
  },
  attempts(view, declaration) {
    const shot = shotOf(view, declaration);
    if (!shot) return [];
    const { split = [] } = declaration;
    const kept = split.reduce((left, { dice }) => left - dice, shot.dice);
    const rules = [(split.length > 0 || shot.dice > 1) && 'burst'];
    return [{ target: shot.target.id, dice: kept }, ...split].flatMap(({ target: id, dice }): Attempt[] => {
      const target = findModel(view, id);
      const attempt = target?.status === 'on-table' && dice > 0 ? takeShot(view, { ...shot, target, dice }) : '';
      return typeof attempt === 'string' ? [] : [{ ...attempt, rules: [...(attempt.rules ?? []), ...rules] }];
    });
  },
};

export const detonate: Action = {
  id: 'detonate',
  label: 'Detonate',
  icon: 'bomb',
  section: 'situational',
  rule: 'mine',
  length: 'short',
  onlyReacts: true,
  variants: () => 'Only a mine does that.',
  attempts: blastOf,
  settle: (game, { model }) => kill(game, model, 'mine'),
};
