import { uniq } from 'es-toolkit';
import { traitOf } from '../queries/abilities';
import { damageOf, isBlade, type Weapon } from '../queries/combat/weapons';
import type { Model, View } from '../state';
import type { Skill } from './hooks';

/** The higher Damage, with the effects of both. */
function pairOf(view: View, model: Model, first: Weapon, second: Weapon): Weapon {
  const isSecondHeavier = (damageOf(view, model, second) ?? 0) > (damageOf(view, model, first) ?? 0);
  const [heavier, lighter] = isSecondHeavier ? [second, first] : [first, second];
  const isShared = (trait: string): boolean => first.traits.includes(trait) && second.traits.includes(trait);
  const { state, duration } = heavier.state || !lighter.state ? heavier : lighter;
  return {
    ...heavier,
    key: `${first.key}+${second.key}`,
    items: [...first.items, ...second.items],
    name: `${first.name} + ${second.name}`,
    ammo: uniq([...first.ammo, ...second.ammo]),
    traits: uniq([...first.traits, ...second.traits]).filter(
      (trait) => !traitOf(trait).needsBothBlades || isShared(trait),
    ),
    state,
    duration,
    rule: 'dual-wield',
  };
}

function pairedBlades(view: View, model: Model, carried: Weapon[]): Weapon[] {
  const blades = carried.filter(isBlade);
  return blades.flatMap((first, at) =>
    blades
      .slice(at + 1)
      .filter((second) => second.items[0] !== first.items[0])
      .map((second) => pairOf(view, model, first, second)),
  );
}

export const DUAL_WIELD: Skill = {
  id: 'dual-wield',
  name: 'Dual Wield',
  text: 'Strikes with two CC weapons as one, with the higher Damage and the ammunition of both.',
  weapons: pairedBlades,
};
