import { type Builder, UNTITLED, type UnitSheet } from '../../../forces/builder';
import { bothLists, draftHeading, unitFields } from '../../../forces/conversion';
import { fieldedIn, plainList } from '../../../forces/drafts';
import { idFrom } from '../../../forces/field-text';
import { numbersIn, unlessEmpty } from '../../../forces/fields';
import { headingOf } from '../../../forces/force-file';
import { nameOn, partsOn, textOn } from '../../../forces/sheets';
import { abilitiesNamed, isCrewServed, traitsNamed } from '../queries/abilities';
import { shapeOf } from '../queries/models';
import { SIZES } from '../queries/muster';
import { type Force, forceSchema, type Unit } from '../state/force';
import { UNIT } from './forms';

function sheetOf({ id, weapons, command, hull, notes, loaderMiniature, ...values }: Unit): UnitSheet {
  return {
    id,
    values: {
      ...values,
      command: command?.join('-') ?? null,
      hull: hull ?? null,
      notes: notes ?? [],
      loaderMiniature: loaderMiniature ?? null,
    },
    parts: { weapons: weapons.map(({ id, ...values }) => ({ id, values })) },
  };
}

function unitFrom(sheet: UnitSheet): unknown {
  const { shoot, fight } = sheet.values;
  const ids: string[] = [];
  for (const weapon of partsOn(sheet, 'weapons')) ids.push(idFrom(weapon.id ?? nameOn(weapon), ids));
  return {
    ...unitFields(sheet),
    shoot,
    fight,
    command: unlessEmpty(numbersIn(textOn(sheet, 'command'))) ?? null,
    weapons: partsOn(sheet, 'weapons').map(({ values }, index) => ({ ...values, id: ids[index] })),
  };
}

function unitIn(force: Force, id: string): Unit[] {
  return force.units.filter((unit) => unit.id === id).slice(0, 1);
}

export const builder: Builder<Force> = {
  unit: UNIT,
  rankKey: 'type',
  forceFields: [],
  mostModels: 150,
  listRulesOf(size) {
    const limit = SIZES.find(({ id }) => id === size)?.points;
    return {
      limit,
      rules: [
        `Spend up to ${limit} points.`,
        'Field exactly one Leader.',
        'Specialists, Rares and Uniques together may not outnumber the Troopers.',
      ],
    };
  },
  blankForce: () => forceSchema.parse({ ...headingOf('cubes', UNTITLED), units: [], lists: bothLists(() => []) }),
  draftOf: (force) => ({ ...draftHeading(force, plainList), units: force.units.map(sheetOf) }),
  fileOf: (draft) => ({
    ...headingOf('cubes', draft),
    units: draft.units.map(unitFrom),
    lists: bothLists((size) => fieldedIn(draft, size)),
  }),
  figuresOf: (force, id) =>
    unitIn(force, id).flatMap((unit) =>
      [unit.miniature, ...(isCrewServed(unit.abilities) ? [unit.loaderMiniature ?? unit.miniature] : [])].map(
        (miniature) => ({ miniature, shape: shapeOf(unit) }),
      ),
    ),
  impliedBy: (force, id) =>
    unitIn(force, id)
      .flatMap(({ abilities, weapons }) => [
        ...abilitiesNamed(abilities),
        ...traitsNamed(weapons.flatMap(({ traits }) => traits)),
      ])
      .map((rule) => rule.id),
};
