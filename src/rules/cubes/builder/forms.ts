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
import { listOn, type SheetForm } from '../../../forces/sheets';
import { MODEL_ABILITIES, WEAPON_TRAITS } from '../abilities';
import { VEHICLE } from '../abilities/vehicle';
import { isCrewServed } from '../queries/abilities';

const REACTIONS = [
  { id: 'shoot', name: 'Shoot', text: 'From Overwatch it may react with a Shoot action.' },
  { id: 'blaze-away', name: 'Blaze Away', text: 'From Overwatch it may react by Blazing Away.' },
  { id: 'throw-grenade', name: 'Throw Grenade', text: 'From Overwatch it may react by throwing a grenade.' },
  { id: 'indirect', name: 'Indirect', text: 'From Overwatch it may react by firing an Indirect weapon.' },
  { id: 'move', name: 'Move', text: 'From Overwatch it may react with a Move action.' },
  { id: 'sprint', name: 'Sprint', text: 'From Overwatch it may react with a Sprint.' },
  { id: 'climb', name: 'Climb', text: 'From Overwatch it may react with a Climb.' },
  { id: 'get-mean', name: 'Get Mean', text: 'From Overwatch it may react by Getting Mean.' },
];

const WEAPON: SheetForm = {
  noun: 'weapon',
  fields: [
    nameField(40),
    stat('range', 'Range', [1, 24], {
      note: 'In cubes, or F for a weapon that is used only in a Fight.',
      notation: { hint: 'F', read: (text) => (/^(r?f|fight|cc|melee)$/i.test(text) ? 'F' : undefined) },
    }),
    stat('ap', 'AP', [0, 6], { note: 'The Armour that it ignores.' }),
    {
      kind: 'rules',
      key: 'traits',
      label: 'Traits',
      aliases: ['Special', 'Keywords'],
      options: ruleOptions(WEAPON_TRAITS),
      most: WEAPON_TRAITS.length,
    },
  ],
  blank: { values: { name: 'New weapon', range: 6, ap: 0, traits: [] } },
};

export const UNIT: SheetForm = {
  noun: 'unit',
  fields: [
    nameField(40),
    {
      kind: 'choice',
      key: 'type',
      label: 'Type',
      aliases: ['Rank', 'Role'],
      options: optionsFrom({
        leader: 'Leader',
        trooper: 'Trooper',
        specialist: 'Specialist',
        rare: 'Rare',
        unique: 'Unique',
      }),
    },
    costField(200),
    stat('shoot', 'Shoot', [2, 8], {
      style: 'roll',
      isOptional: true,
      note: 'What each d8 needs. Empty if it cannot shoot.',
    }),
    stat('fight', 'Fight', [2, 8], {
      style: 'roll',
      isOptional: true,
      note: 'What each d8 needs. Empty if it cannot fight.',
    }),
    stat('survive', 'Survive', [2, 8], { style: 'roll', note: 'What each d8 needs to resist an attack.' }),
    stat('armour', 'Armour', [0, 5], { aliases: ['Armor'], note: 'Taken off the damage of each attack.' }),
    stat('size', 'Size', [1, 4], { note: 'The room that it takes in a cube. A person is 1.' }),
    {
      kind: 'text',
      key: 'command',
      label: 'Command',
      aliases: ['Cmd'],
      note: 'Two numbers, as in 2-1. Empty if it has none.',
      isStat: true,
      isOptional: true,
      longest: 3,
      notation: pairNotation(1, 6, '2-1'),
    },
    stat('hull', 'Hull', [1, 12], {
      isOptional: true,
      note: 'The injuries that destroy a Vehicle.',
      appliesTo: (sheet) => listOn(sheet, 'abilities').includes(VEHICLE.id) || sheet.values.hull !== null,
    }),
    {
      kind: 'rules',
      key: 'abilities',
      label: 'Abilities',
      options: ruleOptions(MODEL_ABILITIES),
      most: MODEL_ABILITIES.length,
    },
    { kind: 'rules', key: 'overwatch', label: 'Overwatch', options: REACTIONS, most: REACTIONS.length, isBrief: true },
    NOTES,
    MINIATURE,
    {
      kind: 'miniature',
      key: 'loaderMiniature',
      label: 'Loader',
      isOptional: true,
      appliesTo: (sheet) => isCrewServed(listOn(sheet, 'abilities')),
    },
  ],
  parts: [{ key: 'weapons', label: 'Weapons', form: WEAPON, least: 0, most: 6 }],
  blank: {
    values: {
      ...{ name: 'New unit', type: 'trooper', cost: 5, shoot: 5, fight: 5, survive: 5, armour: 0, size: 1 },
      ...{ command: null, hull: null, abilities: [], overwatch: ['shoot'], notes: [], loaderMiniature: null },
      miniature: {
        kind: 'figure',
        build: 'average',
        outfit: 'fatigues',
        head: 'combat-helmet',
        skin: 'tan',
        stance: 'stand',
        holds: 'carbine',
      },
    },
    parts: { weapons: [] },
  },
};
