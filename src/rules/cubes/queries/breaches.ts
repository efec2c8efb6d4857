// The rules for making a force. One that breaks them can still be played.
import { compact, uniq } from 'es-toolkit';
import { costOf, listOf } from '../../../kit/set-up/muster';
import type { Trait } from '../abilities/hooks';
import { ABILITIES } from '../state/abilities';
import type { Force, Unit } from '../state/force';
import { abilitiesNamed, traitsNamed } from './abilities';
import { SIZES, unitsFielded } from './muster';

function unitBreaches(unit: Unit): string[] {
  const isInert = (traits: Trait[]): boolean =>
    traits.some(({ enables }) => enables) && !traits.some(({ bursts }) => bursts);
  const working = abilitiesNamed(unit.abilities);
  const idle = ABILITIES.all().filter((ability) => unit.abilities.includes(ability.id) && !working.includes(ability));
  const drives = working.some(({ movement }) => movement === 'drives');
  return [
    ...idle.map(({ name }) => `${unit.name} has ${name}, which another of its abilities switches off.`),
    ...(drives && !unit.hull ? [`${unit.name} is a Vehicle with no hull number.`] : []),
    ...unit.weapons
      .filter(({ traits }) => isInert(traitsNamed(traits)))
      .map(({ name }) => `${name} needs Blast, Frag or Smoke.`),
  ];
}

export function breachesOf(force: Force, sizeId: string): string[] {
  const size = SIZES.find(({ id }) => id === sizeId);
  if (!size || listOf(force, size.id).length === 0) return [];
  const units = unitsFielded(force, size.id);
  const count = (...types: Unit['type'][]): number => units.filter(({ type }) => types.includes(type)).length;
  return compact([
    ...listOf(force, size.id)
      .filter((id) => !units.some((unit) => unit.id === id))
      .map((id) => `It lists "${id}", which is not one of its units.`),
    costOf(units) > size.points && `It costs ${costOf(units)} points, and the limit is ${size.points}.`,
    count('leader') !== 1 && 'It needs exactly one Leader.',
    count('specialist', 'rare', 'unique') > count('trooper') &&
      'Specialists, Rares and Uniques outnumber its Troopers.',
    ...uniq(units.flatMap(unitBreaches)),
  ]);
}
