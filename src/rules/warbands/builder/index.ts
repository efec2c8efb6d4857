import {
  type Builder,
  type Draft,
  type DraftTroop,
  type List,
  UNTITLED,
  type UnitSheet,
} from '../../../forces/builder';
import { bothLists, draftHeading, unitFields } from '../../../forces/conversion';
import { listIn } from '../../../forces/drafts';
import { numbersIn, unlessEmpty } from '../../../forces/fields';
import { headingOf } from '../../../forces/force-file';
import { listOn, partsOn, type Sheet, textOn } from '../../../forces/sheets';
import { ABILITIES, forceSchema } from '../abilities';
import { shapeOf, tracksOf } from '../queries/models';
import { INSTRUMENT_COST, MOST_IN_FORCE, SIZES } from '../queries/muster';
import { spellsKnown } from '../queries/spells';
import { LEADERS } from '../queries/units';
import { ABILITY_GROUPS, type Force, type TroopList, type Unit } from '../state/force';
import { ALIGNMENT, UNIT } from './forms';
import { spellFile, spellSheet } from './spells';

const UNSTATED: Sheet['values'] = { rng: 0, ra: 0, rav: 0, cp: 0, special: 0 };
const LARGEST_BAND = 6;

function sheetOf(unit: Unit): UnitSheet {
  const { id, name, rank, race, cost, base, miniature, capacity } = unit;
  return {
    id,
    values: {
      ...{ name, rank, race, cost, base, miniature, alignment: unit.alignment ?? null, unique: unit.unique ?? false },
      ...{ sp: unit.sp ?? null, tomes: unit.tomes ?? [], notes: unit.notes ?? [] },
      capacity: capacity ? `${capacity.soldiers.join('-')}/${capacity.elites}` : null,
      ...Object.fromEntries(ABILITY_GROUPS.map((group) => [group, unit.abilities?.[group] ?? []])),
    },
    parts: { tracks: tracksOf(unit).map((values) => ({ values })), spells: unit.spells?.map(spellSheet) ?? [] },
  };
}

/** A file gives only what each track changes. */
function changesIn(tracks: readonly Sheet[]): unknown[] {
  return tracks.map(({ values }, index) => {
    const before = tracks[index - 1]?.values ?? UNSTATED;
    return Object.fromEntries(Object.entries(values).filter(([key, value]) => value !== before[key]));
  });
}

function unitFrom(sheet: UnitSheet): unknown {
  const [least, most, elites] = numbersIn(textOn(sheet, 'capacity'));
  const abilities = ABILITY_GROUPS.map((group) => [group, listOn(sheet, group)] as const).filter(
    ([, list]) => list.length > 0,
  );
  return {
    ...unitFields(sheet),
    unique: sheet.values.unique || undefined,
    capacity: least === undefined ? undefined : { soldiers: [least, most], elites },
    tracks: changesIn(partsOn(sheet, 'tracks')),
    spells: unlessEmpty(partsOn(sheet, 'spells').map(spellFile)),
    tomes: unlessEmpty(listOn(sheet, 'tomes')),
    abilities: unlessEmpty(abilities) && Object.fromEntries(abilities),
  };
}

function listSheet(troops: readonly TroopList[]): List {
  return {
    troops: troops.map(({ name, models, musician }) => ({
      name,
      units: Object.entries(models).flatMap(([id, count]) => Array<string>(count).fill(id)),
      hasExtra: musician,
    })),
  };
}

function listFrom({ troops }: List): TroopList[] {
  return troops
    .filter(({ units }) => units.length > 0)
    .map(({ name, units, hasExtra }) => ({
      name,
      models: Object.fromEntries(units.map((id) => [id, units.filter((each) => each === id).length])),
      musician: hasExtra || undefined,
    }));
}

function leads(unit: Sheet): boolean {
  return LEADERS.includes(textOn(unit, 'rank'));
}

/** A follower joins its own Band, or the last Leader with room for it. A Leader takes on those who have none. */
function homeFor(draft: Draft, troops: readonly DraftTroop[], unit: UnitSheet): number | undefined {
  const members = troops.map(({ units }) => units.flatMap((id) => draft.units.find((each) => each.id === id) ?? []));
  const { rank } = unit.values;
  const isBand = (sheet: Sheet): boolean => listOn(sheet, 'general').some((id) => ABILITIES.find(id)?.troop?.band);
  const isStray = (troop: Sheet[]): boolean =>
    !troop.some((each) => leads(each) || isBand(each) || each.values.rank === 'solo');
  const isOwnBand = (troop: Sheet[]): boolean => troop.length < LARGEST_BAND && troop.every(({ id }) => id === unit.id);
  const hasRoom = (troop: Sheet[]): boolean => {
    const [, soldiers = 0, elites = 0] = numbersIn(textOn(troop.find(leads) ?? { values: {} }, 'capacity'));
    return troop.filter(({ values }) => values.rank === rank).length < (rank === 'elite' ? elites : soldiers);
  };
  const followerTests = isBand(unit) ? [isOwnBand] : [hasRoom, isStray];
  const tests = leads(unit) ? [isStray] : rank === 'solo' && !isBand(unit) ? [] : followerTests;
  return tests.map((test) => members.findLastIndex(test)).find((index) => index >= 0);
}

export const builder: Builder<Force> = {
  unit: UNIT,
  rankKey: 'rank',
  forceFields: [ALIGNMENT],
  mostModels: MOST_IN_FORCE,
  troops: {
    noun: 'Troop',
    most: 12,
    extra: { label: `Instrument (+${INSTRUMENT_COST})`, rule: 'musician-equipment' },
    homeFor,
  },
  listRulesOf(size) {
    const limit = SIZES.find(({ id }) => id === size)?.limit;
    return {
      limit,
      rules: [
        `Spend up to ${limit} points, on models in Troops. Each Troop puts a card in the deck.`,
        'A Troop is a Leader (Warlord, Captain or Sergeant) with the Soldiers and Elites that its capacity allows, or one Solo, or a Band of three to six of a card with that ability.',
        'No Soldier may cost more than its Leader.',
        'Field at most one Warlord, one of each Unique card, and one Band of each card.',
        `For ${INSTRUMENT_COST} points a Soldier may carry an instrument, which gives its Troop +1 MOV.`,
      ],
    };
  },
  blankForce: () =>
    forceSchema.parse({
      ...headingOf('warbands', UNTITLED),
      alignment: 'neutral',
      units: [],
      lists: bothLists(() => []),
    }),
  draftOf: (force) => ({
    ...draftHeading(force, listSheet),
    values: { alignment: force.alignment },
    units: force.units.map(sheetOf),
  }),
  fileOf: (draft) => ({
    ...headingOf('warbands', draft),
    ...draft.values,
    units: draft.units.map(unitFrom),
    lists: bothLists((size) => listFrom(listIn(draft, size))),
  }),
  figuresOf: (force, id) =>
    force.units.filter((unit) => unit.id === id).map((unit) => ({ miniature: unit.miniature, shape: shapeOf(unit) })),
  impliedBy: (force, id) =>
    force.units.flatMap((unit) => (unit.id === id ? spellsKnown(unit).map((spell) => spell.id) : [])),
};
