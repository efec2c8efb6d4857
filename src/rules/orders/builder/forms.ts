import {
  costField,
  MINIATURE,
  NOTES,
  nameField,
  optionsFrom,
  pairNotation,
  ruleOptions,
  stat,
} from '../../../forces/fields';
import { listOn, type NumberField, type Sheet, type SheetForm } from '../../../forces/sheets';
import { AMMUNITION } from '../abilities/ammunition';
import { DURATION } from '../abilities/duration';
import type { Trait } from '../abilities/hooks';
import { SKILLS } from '../abilities/skills';
import { TRAITS } from '../abilities/traits';
import { mismatchOf } from '../queries/combat/item-kinds';
import { ruleName } from '../queries/rules';

const MOST_BANDS = 6;

export function bandsIn(text: string): [limit: number, mod: number][] {
  const numbers = (text.replace(/[–−]/g, '-').match(/-?\d+/g) ?? []).map((each) => Number(each) + 0);
  return numbers.flatMap((limit, at) => (at % 2 === 0 ? [[limit, numbers[at + 1] ?? Number.NaN]] : []));
}

export function bandsText(bands: readonly (readonly [number, number])[]): string {
  return bands.map(([limit, mod]) => `${limit}" ${mod > 0 ? '+' : ''}${mod}`).join(', ');
}

function readBands(text: string): string | undefined {
  const bands = bandsIn(text);
  const areSound = bands.every(
    ([limit, mod], at) => limit > (bands[at - 1]?.[0] ?? 0) && limit <= 200 && Math.abs(mod) <= 12,
  );
  return areSound && bands.length > 0 && bands.length <= MOST_BANDS && !/\d\.\d/.test(text)
    ? bandsText(bands)
    : undefined;
}

function attribute(key: string, name: string): NumberField {
  return stat(key, key.toUpperCase(), [1, 30], { aliases: [name], note: `${name}: a d20 must roll this or less.` });
}

function mismatchOn(sheet: Sheet, trait: string): string | undefined {
  const { bands, state } = sheet.values;
  return mismatchOf({ traits: listOn(sheet, 'traits'), ammo: listOn(sheet, 'ammo'), bands, state }, trait);
}

/** A field that stands for a trait shows where the trait has a meaning, and wherever it is filled in. */
function standsForTrait(key: Trait['figure'] & string): (sheet: Sheet) => boolean {
  const trait = TRAITS.find(({ figure }) => figure === key)?.id ?? '';
  return (sheet) => !mismatchOn(sheet, trait) || (sheet.values[key] ?? null) !== null;
}

const ITEM: SheetForm = {
  noun: 'weapon',
  fields: [
    nameField(40),
    {
      kind: 'text',
      key: 'bands',
      label: 'Range',
      aliases: ['Ranges', 'Range bands', 'Bands'],
      note: 'Each band’s limit and its MOD, as in 8 +3, 16 0, 24 -6. Empty if it has no range.',
      longest: 80,
      isOptional: true,
      notation: {
        hint: `up to ${MOST_BANDS} ever longer bands (to 200"), each with its MOD (-12 to +12), as in 8 +3, 16 0, 24 -6`,
        read: readBands,
      },
    },
    stat('damage', 'Damage', [1, 30], {
      isOptional: true,
      aliases: ['Dam'],
      note: 'PH, PH-1 and PH-2 count from the wielder’s PH. Empty if it does none.',
      notation: {
        hint: 'PH, PH-1, PH-2',
        read: (text) => /^PH(-[12])?$/.exec(text.toUpperCase().replace(/\s/g, '').replace(/[–−]/, '-'))?.[0],
      },
    }),
    stat('burst', 'Burst', [1, 5], { aliases: ['B'], note: 'The dice that it rolls when active.' }),
    stat('uses', 'Uses', [1, 5], {
      isOptional: true,
      note: 'A number makes it Disposable.',
      appliesTo: standsForTrait('uses'),
    }),
    stat('duration', 'Turns', [1, 2], {
      isOptional: true,
      note: 'How long its effect lasts.',
      appliesTo: (sheet) => listOn(sheet, 'traits').includes(DURATION.id) || sheet.values.duration !== null,
    }),
    {
      kind: 'choice',
      key: 'template',
      label: 'Template',
      isOptional: true,
      options: optionsFrom({
        circular: 'Circular',
        'small-teardrop': 'Small teardrop',
        'large-teardrop': 'Large teardrop',
      }),
    },
    {
      kind: 'choice',
      key: 'state',
      label: 'State',
      note: 'The state that it puts its target in.',
      appliesTo: standsForTrait('state'),
      isOptional: true,
      options: ['targeted', 'isolated', 'disabled', 'immobilized-1'].map((id) => ({
        id,
        label: ruleName(id),
        rule: id,
      })),
    },
    { kind: 'rules', key: 'ammo', label: 'Ammunition', aliases: ['Ammo'], options: ruleOptions(AMMUNITION), most: 3 },
    {
      kind: 'rules',
      key: 'traits',
      label: 'Traits',
      // Two follow from Uses and State, and take the last two of a file's twelve places.
      options: ruleOptions(TRAITS.filter(({ figure }) => !figure)),
      most: 10,
      mismatchOn,
    },
    {
      kind: 'rules',
      key: 'grants',
      label: 'Granted skills',
      aliases: ['Grants'],
      note: 'The skills that equipment gives its carrier.',
      options: ruleOptions(SKILLS),
      most: 12,
    },
  ],
  blank: {
    values: {
      ...{ name: 'New weapon', bands: '8" +3, 16" 0, 24" -6', damage: 12, burst: 2, uses: null, duration: null },
      ...{ template: null, state: null, ammo: ['normal'], traits: [], grants: [] },
    },
  },
};

export const UNIT: SheetForm = {
  noun: 'unit',
  fields: [
    nameField(40),
    {
      kind: 'choice',
      key: 'type',
      label: 'Type',
      options: optionsFrom({
        infantry: 'Infantry',
        'heavy-infantry': 'Heavy infantry',
        remote: 'Remote',
        walker: 'Walker',
        vehicle: 'Vehicle',
      }),
    },
    costField(300),
    {
      kind: 'choice',
      key: 'training',
      label: 'Training',
      note: 'An Irregular keeps its Order for itself.',
      options: optionsFrom({ regular: 'Regular', irregular: 'Irregular' }),
    },
    { kind: 'flag', key: 'hasStructure', label: 'Structure', note: 'It is a machine, and has STR in place of W.' },
    {
      kind: 'text',
      key: 'mov',
      label: 'MOV',
      aliases: ['Movement', 'Move'],
      note: 'Inches for the first and the second move of an Order.',
      isStat: true,
      longest: 5,
      notation: pairNotation(1, 12, '4-2'),
    },
    attribute('cc', 'Close Combat'),
    attribute('bs', 'Ballistic Skill'),
    attribute('ph', 'Physique'),
    attribute('wip', 'Willpower'),
    stat('arm', 'ARM', [0, 12], { aliases: ['Armour', 'Armor'], note: 'Armour: added to saves against most weapons.' }),
    stat('bts', 'BTS', [0, 12], { note: 'Added to saves against hacking, poison and the like.' }),
    stat('w', 'W', [1, 6], { aliases: ['Wounds', 'STR', 'W/STR'], note: 'Wounds, or STR if it has Structure.' }),
    stat('silhouette', 'S', [1, 8], { aliases: ['Silhouette'], note: 'Silhouette: its size. A person is 2.' }),
    {
      kind: 'rules',
      key: 'skills',
      label: 'Skills',
      aliases: ['Abilities', 'Special skills'],
      options: ruleOptions(SKILLS),
      most: 12,
    },
    NOTES,
    MINIATURE,
  ],
  parts: [{ key: 'weapons', label: 'Weapons and equipment', form: ITEM, least: 0, most: 8 }],
  blank: {
    values: {
      ...{ name: 'New unit', type: 'infantry', cost: 10, training: 'regular', hasStructure: false, mov: '4-4' },
      ...{ cc: 13, bs: 11, ph: 10, wip: 12, arm: 1, bts: 0, w: 1, silhouette: 2, skills: [], notes: [] },
      miniature: {
        kind: 'figure',
        build: 'average',
        outfit: 'fatigues',
        head: 'visor',
        skin: 'tan',
        stance: 'stand',
        holds: 'carbine',
      },
    },
    parts: { weapons: [] },
  },
};
