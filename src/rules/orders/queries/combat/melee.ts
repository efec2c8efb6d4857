// The CC Attack, with its dice and styles.

import { sumBy, uniq } from 'es-toolkit';
import type { Option } from '../../../../engine/choices';
import type { Modifier } from '../../../../engine/facts';
import { modifier } from '../../../../kit/modifiers';
import type { Style } from '../../abilities/hooks';
import type { Action, Variant } from '../../actions/action';
import type { Declaration, Model, View } from '../../state';
import { declarableOf } from '../abilities';
import { abilitiesOf, enemiesOf, isActive, isNull, modelOf, opponentsOf, touches, unitOf } from '../models';
import { positionsOf } from '../movement/positions';
import { weaponPart } from '../turns/variants';
import { type Attempt, amended, worthOf } from './attempts';
import { chanceToWin, poolOf } from './dice';
import { findWeapon, harmOf, isBlade, readyWeapons, rulesOfWeapon } from './weapons';

/** The enemy figures that it touches at some point of the Order. */
export function touchedBy(view: View, model: Model): Model[] {
  const meets = (enemy: Model): boolean =>
    positionsOf(view, enemy).some((to) => positionsOf(view, model).some((from) => touches(from, to)));
  return enemiesOf(view, model).filter((enemy) => !enemy.marker && meets(enemy));
}

export function stylesOf(view: View, model: Model): Style[] {
  return abilitiesOf(view, model).flatMap(({ style }) => style ?? []);
}

function stylesIn(view: View, { model, styles = [] }: Declaration): Style[] {
  return stylesOf(view, modelOf(view, model)).filter(({ id }) => styles.includes(id));
}

function total(styles: readonly Style[], field: 'damage' | 'burst'): number {
  return sumBy(styles, (style) => style[field] ?? 0);
}

/** The allies whose presence adds dice. */
function helpersOf(view: View, model: Model, target: Model): Model[] {
  const { members = [], declarations = [] } = view.state.order ?? {};
  const engaged = opponentsOf(view, { ...target, wounds: 1 }).filter(({ id }) => id !== model.id);
  if (!isActive(view, model)) return engaged.filter(({ id }) => !declarations.some((each) => each.model === id));
  return members.length > 1 ? engaged.filter(({ id }) => members.includes(id)) : engaged;
}

function diceOf(view: View, declaration: Declaration, target: Model): number {
  const [model, styles] = [modelOf(view, declaration.model), stylesIn(view, declaration)];
  const own = 1 + total(styles, 'burst') + helpersOf(view, model, target).length;
  if (isActive(view, model) || !styles.some(({ sweeps }) => sweeps)) return own;
  const attack = view.state.order?.declarations.find(
    (each) =>
      each.model === target.id &&
      declarableOf(each.action)?.attack === 'blow' &&
      targetsOf(view, each).some(({ id }) => id === model.id),
  );
  const isFaceToFace = attack && ![...styles, ...stylesIn(view, attack)].some(({ unopposed }) => unopposed);
  return isFaceToFace ? diceOf(view, attack, model) : own;
}

function targetsOf(view: View, declaration: Declaration): Model[] {
  const model = modelOf(view, declaration.model);
  const main = touchedBy(view, model).filter(({ id }) => id === declaration.target);
  const sweeps = isActive(view, model) && stylesIn(view, declaration).some((style) => style.sweeps);
  return [...main, ...(sweeps ? opponentsOf(view, model).filter(({ id }) => id !== declaration.target) : [])];
}

function blowAt(view: View, declaration: Declaration, target: Model, more: Modifier[]): Attempt[] {
  const model = modelOf(view, declaration.model);
  const weapon = findWeapon(view, model, declaration.weapon);
  if (!weapon) return [];
  const [styles, harm] = [stylesIn(view, declaration), harmOf(view, model, weapon, true)];
  const helpers = helpersOf(view, model, target).length;
  const isCoordinated = isActive(view, model) && (view.state.order?.members.length ?? 0) > 1;
  const bonus = typeof weapon.damage === 'string' ? total(styles, 'damage') + (isCoordinated ? helpers : 0) : 0;
  const modifiers = [...styles.flatMap(({ id, attack }) => modifier(id, attack)), ...more];
  const attempt: Attempt = {
    declaration,
    kind: 'blow',
    label: weapon.name,
    test: { attribute: 'CC', base: unitOf(view, model).cc, modifiers, dice: diceOf(view, declaration, target) },
    victims: [target.id],
    harm: { ...harm, damage: harm.damage === undefined ? undefined : harm.damage + bonus },
    imposes: styles.flatMap(({ id, opponent }) => modifier(id, opponent)),
    unopposed: styles.some(({ unopposed }) => unopposed),
    rules: [...rulesOfWeapon(weapon), ...styles.map(({ id }) => id)],
  };
  return [amended(view, attempt, weapon)];
}

export function blowsOf(view: View, declaration: Declaration, more: Modifier[] = []): Attempt[] {
  return targetsOf(view, declaration).flatMap((target) => blowAt(view, declaration, target, more));
}

/** Its worth against an enemy that strikes back with plain CC. */
function worthInMelee(view: View, blow: Attempt): number {
  const target = modelOf(view, blow.victims?.[0]);
  const own = poolOf(blow.test);
  const modifiers = blow.unopposed ? [] : [...(blow.imposes ?? []), ...(blow.surprise ?? [])];
  const enemy = poolOf(
    isNull(target) ? undefined : { attribute: 'CC', base: unitOf(view, target).cc, modifiers, dice: 1 },
  );
  const [wins, loses] = blow.unopposed
    ? [chanceToWin(own), chanceToWin(enemy)]
    : [chanceToWin(own, enemy), chanceToWin(enemy, own)];
  return Math.max(0.01, worthOf(view, blow) * (wins - loses / 2));
}

/** Every way to take one line or none from each chart. */
function mixesOf(styles: readonly Style[]): Record<string, Option>[] {
  return uniq(styles.map(({ chart }) => chart.id)).reduce<Record<string, Option>[]>(
    (mixes, row) => {
      const levels = styles.filter(({ chart }) => chart.id === row).map(({ id, label }) => ({ id, label }));
      return mixes.flatMap((mix) =>
        [{ id: 'none', label: 'None' }, ...levels.toReversed()].map((level) => ({ ...mix, [row]: level })),
      );
    },
    [{}],
  );
}

/** `skill` is the CC Attack, or another that ends in one. */
export function strikeVariants(
  view: View,
  skill: Pick<Action, 'id' | 'attempts'>,
  model: Model,
  target: Model,
  usable = stylesOf(view, model),
): Variant[] {
  const mixes = mixesOf(usable);
  return readyWeapons(view, model)
    .filter(isBlade)
    .flatMap((weapon) =>
      mixes.map((mix) => {
        const styles = Object.values(mix).flatMap(({ id }) => (id === 'none' ? [] : id));
        const declaration = {
          action: skill.id,
          model: model.id,
          target: target.id,
          weapon: weapon.key,
          ...(styles.length > 0 && { styles }),
        };
        const worth = sumBy(skill.attempts?.(view, declaration) ?? [], (blow) => worthInMelee(view, blow));
        return { declaration, parts: { ...weaponPart(weapon), ...mix }, worth };
      }),
    );
}
