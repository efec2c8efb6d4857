import { pick } from 'es-toolkit';
import { type Armoury, armedUnits, armouryOf } from '../../../forces/armoury';
import { type Builder, UNTITLED, type UnitSheet } from '../../../forces/builder';
import { bothLists, draftHeading, unitFields } from '../../../forces/conversion';
import { fieldedIn, plainList } from '../../../forces/drafts';
import { filled } from '../../../forces/fields';
import { headingOf } from '../../../forces/force-file';
import { listOn, nameOn, partsOn, type Sheet } from '../../../forces/sheets';
import { CREDITS, QUICK_CREW } from '../queries/breaches';
import { shapeOf } from '../queries/models';
import { type Force, forceSchema, MOST_FIGHTERS, type Profile, type Unit, type WeaponEntry } from '../state/force';
import { STOCK } from './armoury';
import { UNIT } from './forms';

/** What a gang brings to a campaign. The builder has no fields for these, and keeps them as they are. */
const HOLDINGS = ['credits', 'reputation', 'turf', 'territories', 'stash'] as const;

export function profileSheet({ name, range: [short, long], accuracy, ammo, traits, ...values }: Profile): Sheet {
  return {
    values: {
      ...{ ...values, name: name ?? null, short, long, shortAccuracy: accuracy[0], longAccuracy: accuracy[1] },
      ...{ ammo: ammo ?? null, traits: traits.map((trait) => trait.replace(':', '/')) },
    },
  };
}

export function profileFrom(sheet: Sheet): unknown {
  const { short, long, shortAccuracy, longAccuracy, strength } = sheet.values;
  return {
    ...filled(sheet.values),
    range: [short, long],
    accuracy: [shortAccuracy, longAccuracy],
    strength,
    traits: listOn(sheet, 'traits').map((trait) => trait.replace('/', ':')),
  };
}

function weaponSheet({ id, name, profiles }: WeaponEntry): Sheet {
  return { id, values: { name }, parts: { profiles: profiles.map(profileSheet) } };
}

function sheetOf({ id, stats, title, base, weapons: _, wargear, notes, ...values }: Unit): UnitSheet {
  return {
    id,
    values: {
      ...values,
      ...stats,
      title: title ?? null,
      wideBase: base > 1,
      personalGear: wargear,
      notes: notes ?? [],
    },
  };
}

function unitFrom(sheet: UnitSheet, armoury: Armoury): unknown {
  return {
    ...unitFields(sheet),
    // The schema keeps only the stats.
    stats: sheet.values,
    base: sheet.values.wideBase ? 1.25 : 1,
    wargear: listOn(sheet, 'personalGear'),
    weapons: armoury.carriedBy(sheet),
  };
}

export const builder: Builder<Force> = {
  unit: UNIT,
  rankKey: 'rank',
  forceFields: [],
  stock: STOCK.map(weaponSheet),
  mostModels: MOST_FIGHTERS,
  areIndividuals: true,
  listRulesOf: (size) => ({
    limit: CREDITS,
    rules: [
      size === 'quick'
        ? `Field up to ${QUICK_CREW} fighters, for up to ${CREDITS} credits.`
        : `Spend up to ${CREDITS} credits.`,
      'Field exactly one Leader, and up to two Champions.',
      'At least half of the fighters are Gangers.',
      'Each carries up to three weapons. An Unwieldy one counts as two, and grenades as none.',
      'A fighter’s cost includes its weapons and armour, so change it when you change them.',
    ],
  }),
  blankForce: () =>
    forceSchema.parse({ ...headingOf('gangs', UNTITLED), weapons: [], fighters: [], lists: bothLists(() => []) }),
  draftOf: (force) => ({
    ...draftHeading(force, plainList),
    values: pick(force, HOLDINGS),
    ...armedUnits(force.weapons.map(weaponSheet), force.fighters, ({ weapons }) => weapons, sheetOf),
  }),
  fileOf(draft) {
    const armoury = armouryOf(draft);
    return {
      ...headingOf('gangs', draft),
      ...pick(draft.values, HOLDINGS),
      weapons: armoury.weapons.map((weapon) => ({
        id: weapon.id,
        name: nameOn(weapon),
        profiles: partsOn(weapon, 'profiles').map(profileFrom),
      })),
      fighters: draft.units.map((unit) => unitFrom(unit, armoury)),
      lists: bothLists((size) => fieldedIn(draft, size)),
    };
  },
  figuresOf: (force, id) =>
    force.fighters
      .filter((each) => each.id === id)
      .map((unit) => ({ miniature: unit.miniature, shape: shapeOf(unit) })),
};
