// Armour, wargear and sights that a spreadsheet lists among a fighter's weapons or equipment.
import { uniq } from 'es-toolkit';
import { type Guesswork, NOT_ENFORCED } from '../../../../forces/guesswork';
import type { Fitting } from '../../../../forces/roster';
import { listOn, nameOn, partsOn, type Sheet, withParts, withValues } from '../../../../forces/sheets';
import { ACCESSORIES, type Accessory } from '../../abilities/wargear/accessories';
import { WARGEAR } from '../../state/abilities';
import { profileSchema } from '../../state/force';
import { profileFrom, profileSheet } from '..';
import { fit } from './kit';
import { AMMUNITION, ARMOURS, GEAR_READINGS, likelyReading, WEAPONS } from './readings';

const READINGS = GEAR_READINGS.filter(({ id }) => !WEAPONS.has(id) && id !== AMMUNITION.id);

function withAccessory(unit: Sheet, accessory: Accessory): Sheet | undefined {
  const sheets = partsOn(unit, 'weapons');
  const weapons = sheets.map((sheet) => ({
    name: nameOn(sheet),
    profiles: partsOn(sheet, 'profiles').flatMap((each) => profileSchema.safeParse(profileFrom(each)).data ?? []),
  }));
  const before = [...weapons];
  if (!fit(accessory, { weapons })) return undefined;
  const fitted = sheets.map((sheet, at) =>
    weapons[at] === before[at] ? sheet : withParts(sheet, 'profiles', weapons[at]?.profiles.map(profileSheet) ?? []),
  );
  return withParts(unit, 'weapons', fitted);
}

function withReading(unit: Sheet, reading: string): Sheet | undefined {
  const accessory = ACCESSORIES.find(({ id }) => id === reading);
  if (accessory) return withAccessory(unit, accessory);
  if (reading === 'respirator') return withValues(unit, { respirator: true });
  if (WARGEAR.find(reading))
    return withValues(unit, { personalGear: uniq([...listOn(unit, 'personalGear'), reading]) });
  const best = ARMOURS.find((kind) => kind === reading || kind === unit.values.armour);
  return best === reading ? withValues(unit, { armour: best }) : undefined;
}

export function fittingFor(subject: string, model: string, guesswork: Guesswork): Fitting | undefined {
  const guessed = likelyReading(subject);
  if (guessed === NOT_ENFORCED.id || !READINGS.some(({ id }) => id === guessed)) return undefined;
  const reading = guesswork.pick(model, { topic: 'Wargear', subject, readings: READINGS, guessed });
  return (unit) => withReading(unit, reading);
}
