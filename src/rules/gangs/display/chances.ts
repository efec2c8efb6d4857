// The lines of a preview that every attack shares.
import type { Preview, TestDisplay } from '../../../engine/display';
import { displayOf } from '../dice';
import { type Hit, substituteOf, woundNeed } from '../hits';
import type { Harm } from '../odds';

type Chances = NonNullable<Preview['chances']>;

export function harmChances(harm: Harm, suffix = ''): Chances {
  const lines = [
    { label: 'Loses a Wound', chance: harm.wounded },
    { label: 'Flesh Wound', chance: harm.fleshWound },
    { label: 'Seriously Injured', chance: harm.serious },
    { label: 'Out of Action', chance: harm.out },
  ];
  return lines.filter(({ chance }) => chance > 1e-12).map(({ label, chance }) => ({ label: label + suffix, chance }));
}

/** The wound roll and the save that would follow a hit. */
export function hitTests(hit: Hit): TestDisplay[] {
  if (hit.isHarmless) return [];
  const need = woundNeed(hit.strength, hit.toughness);
  const damage = substituteOf(hit) ? '' : `, Damage ${hit.damage}`;
  const wound = {
    title: 'To wound',
    base: need,
    baseName: `Str ${hit.strength} against T ${hit.toughness}`,
    modifiers: [],
    total: `${need}+${damage}`,
  };
  return [...(hit.woundRolls === 'none' ? [] : [wound]), ...(hit.save ? [displayOf(hit.save)] : [])];
}
