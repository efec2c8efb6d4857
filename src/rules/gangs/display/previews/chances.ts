// The lines of a preview that every attack shares.
import type { Chance, TestDisplay } from '../../../../display/previews';
import { percent } from '../../../../display/text';
import { FALLS, type Outlook } from '../../odds/fates';
import { emptyingChance } from '../../procedures/ammo';
import { displayOf } from '../../procedures/dice';
import { breakingChance } from '../../procedures/doors';
import { type Arm, has, mostFirepower } from '../../queries/arms';
import { type Hit, substituteOf, woundNeed } from '../../queries/hits';
import type { Model, View } from '../../state';

export function outlookChances({ harm, effects }: Outlook, suffix = ''): Chance[] {
  const lines = [
    { label: 'Loses a Wound', chance: harm.wounded },
    { label: 'Flesh Wound', chance: harm.fleshWound },
    { label: 'Seriously Injured', chance: harm.serious },
    { label: 'Out of Action', chance: harm.out },
    ...effects,
  ];
  return lines.filter(({ chance }) => chance > 1e-12).map(({ label, chance }) => ({ label: label + suffix, chance }));
}

/** What may come of an attack later, or to others, which its chances do not follow. */
export function uncountedAfter(arms: readonly Arm[], chances: readonly Chance[]): string[] {
  return [
    ...(arms.some(({ traits }) => traits.some(({ id }) => id === 'blaze')) ? ['what a fire does later'] : []),
    ...(chances.some(({ label }) => label.startsWith(FALLS)) ? ['harm to anyone that it falls on'] : []),
  ];
}

/** The wound roll and the save that would follow a hit. */
export function hitTests(hit: Hit): TestDisplay[] {
  if (hit.isHarmless) return [];
  const need = woundNeed(hit.strength, hit.toughness);
  const damage = substituteOf(hit) ? '' : `, Damage ${hit.damage}`;
  const wound = {
    title: 'To wound',
    base: need,
    baseName: `Str ${hit.strength} v T ${hit.toughness}:`,
    modifiers: [],
    total: `${need}+${damage}`,
  };
  return [
    ...(hit.woundRolls === 'none' ? [] : [wound]),
    ...(hit.save ? [displayOf(hit.save)] : []),
    ...(substituteOf(hit)?.shown?.(hit) ?? []),
  ];
}

export function doorChances(view: View, door: string, arms: readonly Arm[], dice: number): Chance[] {
  return [{ label: 'The door breaks', chance: breakingChance(view, door, arms, dice) }];
}

/** What firing these may do to them, and to their owner. */
export function ammoPreview(
  view: View,
  fighter: Model,
  arms: readonly Arm[],
  dice: number,
): { chances: Chance[]; warnings: string[] } {
  const diceOf = (arm: Arm): number => Math.min(dice, mostFirepower(arm));
  const keeps = arms.reduce((chance, arm) => chance * (1 - emptyingChance(view, fighter, arm, diceOf(arm))), 1);
  const label = arms.some((arm) => has(arm, 'grenade')) ? 'It is the last one' : 'Out of Ammo';
  const blowsUp = (arm: Arm): string => percent((1 - (5 / 6) ** diceOf(arm)) / 2);
  return {
    chances: keeps < 1 ? [{ label, chance: 1 - keeps }] : [],
    warnings: arms
      .filter((arm) => has(arm, 'unstable'))
      .map((arm) => `Unstable: ${blowsUp(arm)} chance that the firer goes Out of Action.`),
  };
}
