import '../abilities';
import { type Armoury, armedUnits, armouryOf } from '../../../forces/armoury';
import { type Builder, type Draft, type List, UNTITLED, type UnitSheet } from '../../../forces/builder';
import { bothLists, draftHeading } from '../../../forces/conversion';
import { fieldedIn, listIn } from '../../../forces/drafts';
import { filled, numbersIn, unlessEmpty } from '../../../forces/fields';
import { headingOf } from '../../../forces/force-file';
import { listOn, type Sheet, textOn } from '../../../forces/sheets';
import { TRAITS } from '../abilities/traits';
import { traitOf, withGranted } from '../queries/abilities';
import { fullWounds, shapeOf } from '../queries/models';
import { groupsOf, MOST_IN_GROUP, SIZES } from '../queries/set-up/muster';
import {
  type Force,
  forceSchema,
  type Item,
  MOST_GROUPS,
  needsTemplate,
  type Unit,
  usesNeededBy,
} from '../state/force';
import { bandsIn, bandsText, UNIT } from './forms';

function itemSheet({ id, bands, damage, template, uses, state, duration, traits, ...values }: Item): Sheet {
  return {
    id,
    values: {
      ...{ ...values, bands: bands ? bandsText(bands) : null, damage: damage ?? null, template: template ?? null },
      ...{ uses: uses ?? null, state: state ?? null, duration: duration ?? null },
      traits: traits.filter((trait) => !traitOf(trait).figure),
    },
  };
}

/** A trait that needs a Template or a number of uses brings the usual one with it. */
function itemFrom(sheet: Sheet): unknown {
  const { state, template } = sheet.values;
  const traits = listOn(sheet, 'traits');
  const uses = sheet.values.uses ?? usesNeededBy(traits)?.uses;
  const isLobbed =
    !traits.includes('direct-template') && (traits.includes('targetless') || traits.includes('speculative-fire'));
  const usual = isLobbed ? 'circular' : 'small-teardrop';
  return {
    ...filled(sheet.values),
    id: sheet.id,
    bands: unlessEmpty(bandsIn(textOn(sheet, 'bands'))),
    template: template ?? (needsTemplate(traits) ? usual : undefined),
    uses,
    traits: [...traits, ...TRAITS.flatMap(({ id, figure }) => (figure && { uses, state }[figure] ? id : []))],
  };
}

function sheetOf(unit: Unit): UnitSheet {
  const { id, mov, str, items: _, notes, ...values } = unit;
  return {
    id,
    values: { ...values, mov: mov.join('-'), w: fullWounds(unit), hasStructure: str !== undefined, notes: notes ?? [] },
  };
}

function unitFrom(sheet: UnitSheet, armoury: Armoury): unknown {
  const { w, hasStructure, ...values } = sheet.values;
  return {
    ...values,
    id: sheet.id,
    mov: numbersIn(textOn(sheet, 'mov')),
    [hasStructure ? 'str' : 'w']: w,
    items: armoury.carriedBy(sheet),
    notes: unlessEmpty(listOn(sheet, 'notes')),
  };
}

const GROUP = 'Combat Group';

function listSheet(list: Force['lists']['quick']): List {
  const troops = groupsOf(list).map((units, at) => ({ name: `${GROUP} ${at + 1}`, units }));
  return { troops, commander: list.lieutenant };
}

/** Until the player names a Lieutenant, it is the first trooper that may be one. */
function listFrom(draft: Draft, size: string): Force['lists']['quick'] {
  const troopers = fieldedIn(draft, size);
  const named = troopers.find((id) => id === listIn(draft, size).commander);
  const able = troopers.find((id) => draft.units.some((unit) => unit.id === id && unit.values.type !== 'remote'));
  const groups = listIn(draft, size)
    .troops.map(({ units }) => units.length)
    .filter((count) => count > 0);
  const isSplit = groups.length > 1 || troopers.length > MOST_IN_GROUP;
  return { lieutenant: named ?? able, troopers, ...(isSplit && { groups }) };
}

function impliedBy({ units, items }: Force, id: string): string[] {
  const unit = units.find((each) => each.id === id);
  const carried = items.filter((item) => unit?.items.includes(item.id));
  const skills = withGranted([...(unit?.skills ?? []), ...carried.flatMap(({ grants }) => grants)]);
  return [
    ...skills.map((skill) => skill.id),
    ...carried.flatMap(({ traits }) => traits),
    ...skills.flatMap(({ programs = [] }) => programs).map((program) => program.id),
  ];
}

export const builder: Builder<Force> = {
  unit: UNIT,
  rankKey: 'type',
  forceFields: [],
  mostModels: 30,
  commander: 'Lieutenant',
  troops: {
    noun: GROUP,
    most: MOST_GROUPS,
    areNumbered: true,
    homeFor(_, groups) {
      const at = groups.findIndex(({ units }) => units.length < MOST_IN_GROUP);
      return at < 0 ? undefined : at;
    },
  },
  listRulesOf(size) {
    const limit = SIZES.find(({ id }) => id === size)?.points;
    return {
      limit,
      rules: [
        `Spend up to ${limit} points, on Combat Groups of up to ${MOST_IN_GROUP} troopers. Each group has its own Orders.`,
        'One of them is the Lieutenant, and it may not be a remote. With secrets hidden, you choose again as the battle begins.',
      ],
    };
  },
  blankForce: () =>
    forceSchema.parse({
      ...headingOf('orders', UNTITLED),
      items: [],
      units: [],
      lists: bothLists(() => ({ troopers: [] })),
    }),
  draftOf: (force) => ({
    ...draftHeading(force, listSheet),
    ...armedUnits(force.items.map(itemSheet), force.units, ({ items }) => items, sheetOf),
  }),
  fileOf(draft) {
    const armoury = armouryOf(draft);
    return {
      ...headingOf('orders', draft),
      items: armoury.weapons.map(itemFrom),
      units: draft.units.map((unit) => unitFrom(unit, armoury)),
      lists: bothLists((size) => listFrom(draft, size)),
    };
  },
  figuresOf: (force, id) =>
    force.units
      .filter((unit) => unit.id === id)
      .map(({ miniature, silhouette }) => ({ miniature, shape: shapeOf(silhouette) })),
  impliedBy,
};
