// The lines of a preview that every attack shares.

import type { Chance, TestDisplay } from '../../../../display/previews';
import { percent } from '../../../../display/text';
import { breakingChance, FALLS } from '../../odds/harm';
import { emptyingChance } from '../../procedures/combat/ammo';
import type { Harm } from '../../procedures/combat/wound-odds';
import { atLeast, displayOf } from '../../queries/checks';
import { type Hit, substituteOf, usableSave, woundNeedOf } from '../../queries/combat/hits';
import { abilitiesOf } from '../../queries/models';
import { ruleName } from '../../queries/rules';
import { mostFirepower, type Weapon } from '../../queries/weapons';
import type { Model, View } from '../../state';

export function harmChances(harm: Harm, suffix = ''): Chance[] {
  const lines = [
    { label: 'Loses a Wound', chance: harm.wounded },
    { label: 'Flesh Wound', chance: harm.fleshWound },
    { label: 'Seriously Injured', chance: harm.serious },
    { label: 'Out of Action', chance: harm.out },
    ...harm.effects,
  ];
  return lines.filter(({ chance }) => chance > 1e-12).map(({ label, chance }) => ({ label: label + suffix, chance }));
}

/** Any of the harms, which exclude each other. */
export function hurtChance({ name }: Model, { wounded, fleshWound, serious, out }: Harm): Chance {
  return { label: `${name} is hurt`, chance: Math.min(1, wounded + fleshWound + serious + out) };
}

/** What may come of an attack later, or to others, which its chances do not follow. */
export function uncountedAfter(chances: readonly Chance[]): string[] {
  return [
    ...(chances.some(({ label }) => label.startsWith('Set on fire')) ? ['later damage from Blaze'] : []),
    ...(chances.some(({ label }) => label.startsWith(FALLS)) ? ['damage to anyone it lands on'] : []),
  ];
}

/** What the abilities of those who may be hit do besides. */
export function uncountedFor(view: View, targets: readonly Model[]): string[] {
  return [
    ...new Set(targets.flatMap((target) => abilitiesOf(view, target).flatMap(({ uncounted }) => uncounted ?? []))),
  ];
}

function fieldTest({ rule, need }: NonNullable<Hit['field']>): TestDisplay {
  return { title: ruleName(rule), base: need, baseName: 'Field', modifiers: [], total: `${need}+` };
}

/** The wound roll and the save that would follow a hit. */
export function hitTests(hit: Hit): TestDisplay[] {
  if (hit.isHarmless) return [];
  const need = woundNeedOf(hit);
  const save = usableSave(hit);
  const damage = substituteOf(hit) ? '' : `, Damage ${hit.damage}`;
  const wound = {
    title: 'To wound',
    base: need,
    baseName: hit.woundsOn ? 'By weight:' : `Str ${hit.strength} v T ${hit.toughness}:`,
    modifiers: [],
    total: `${need}+${damage}`,
  };
  return [
    ...(hit.field ? [fieldTest(hit.field)] : []),
    ...(hit.skipsWoundRoll ? [] : [wound]),
    ...(save ? [displayOf(save)] : []),
    ...hit.weapon.traits.flatMap((trait) => trait.test?.(hit) ?? []),
  ];
}

export function doorChances(view: View, door: string, weapons: readonly Weapon[], dice: number): Chance[] {
  return [{ label: 'The door breaks', chance: breakingChance(view, door, weapons, dice) }];
}

/** What firing these may do to them, and to their owner. */
export function ammoPreview(
  view: View,
  fighter: Model,
  weapons: readonly Weapon[],
  dice: number,
): { chances: Chance[]; warnings: string[] } {
  const diceOf = (weapon: Weapon): number => Math.min(dice, mostFirepower(weapon));
  const keeps = weapons.reduce(
    (chance, weapon) => chance * (1 - emptyingChance(view, fighter, weapon, diceOf(weapon))),
    1,
  );
  const label = weapons.some((weapon) => weapon.isThrown) ? 'Runs out' : 'Out of Ammo';
  const blowsUp = (weapon: Weapon): string =>
    percent((1 - (5 / 6) ** diceOf(weapon)) * (1 - atLeast(weapon.backfireSave ?? 1)));
  return {
    chances: keeps < 1 ? [{ label, chance: 1 - keeps, tone: 'bad' }] : [],
    warnings: weapons
      .filter((weapon) => weapon.backfireSave)
      .map(
        (weapon) => `${weapon.setBy.backfireSave?.name}: ${blowsUp(weapon)} chance that the firer goes Out of Action.`,
      ),
  };
}

/** Few lines, for each further victim. */
export function briefChances({ serious, out, effects }: Harm, suffix: string): Chance[] {
  const lines = [...(serious + out > 0 ? [{ label: 'Down or out', chance: serious + out }] : []), ...effects];
  return lines.map(({ label, chance }) => ({ label: label + suffix, chance }));
}
