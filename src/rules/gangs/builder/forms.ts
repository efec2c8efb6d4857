import { costField, MINIATURE, NOTES, nameField, optionsFrom, ruleOptions, stat } from '../../../forces/fields';
import type { Field, Notation, NumberField, RuleOption, SheetForm } from '../../../forces/sheets';
import { ALL_TRAITS } from '../abilities';
import type { Trait } from '../abilities/hooks';
import { SKILLS, WARGEAR } from '../state/abilities';
import { MOST_ABILITIES, MOST_PROFILES, MOST_WEAPONS } from '../state/force';

const NOT_ENFORCED: Field = {
  kind: 'notes',
  key: 'notEnforced',
  label: 'Not enforced',
  note: 'Skills, gear and traits that this game does not have. They stay on the card.',
  longest: 60,
  most: 40,
};

function optionOf({ id, name, text, takes }: Trait): RuleOption {
  if (!takes) return { id, name, text };

  return { id, name, text, takes: { field: stat('value', takes.label, takes.range), first: String(takes.usual[0]) } };
}

function roll(key: string, label: string, range: readonly [number, number], name: string): NumberField {
  return stat(key, label, range, {
    style: 'roll',
    aliases: [name],
    note: `${name}: what ${range[0] === 1 ? 'a D6 needs' : '2D6 need'}.`,
  });
}

function count(key: string, label: string, name: string): NumberField {
  return stat(key, label, [1, 10], { aliases: [name], note: `${name}.` });
}

const BY_STRENGTH: Notation = {
  hint: 'Sx1 to Sx9',
  read: (text) => (/^S\s*[x×*]\s*[1-9]$/i.test(text) ? `Sx${text.at(-1)}` : undefined),
};

const PROFILE: SheetForm = {
  noun: 'profile',
  fields: [
    { ...nameField(60), isOptional: true, note: 'Tells apart the profiles of a weapon that has several.' },
    stat('short', 'Short', [0, 120], {
      style: 'inches',
      allowsFractions: true,
      aliases: ['Short range', 'Rng S'],
      note: 'Short range.',
      notation: BY_STRENGTH,
    }),
    stat('long', 'Long', [0, 120], {
      style: 'inches',
      allowsFractions: true,
      aliases: ['Long range', 'Rng L', 'Range'],
      note: 'Long range. Sx3 is three times the wielder’s Strength. Melee and Template weapons need none.',
      notation: BY_STRENGTH,
    }),
    stat('shortAccuracy', 'Acc S', [-5, 5], {
      style: 'signed',
      aliases: ['Short accuracy'],
      note: 'Added to hit at Short range.',
    }),
    stat('longAccuracy', 'Acc L', [-5, 5], {
      style: 'signed',
      aliases: ['Long accuracy'],
      note: 'Added to hit at Long range, and in close combat.',
    }),
    stat('strength', 'Str', [1, 20], {
      isOptional: true,
      aliases: ['Strength', 'S'],
      note: 'S and S+1 count from the wielder’s Strength.',
      notation: {
        hint: 'S, S+1 and the like',
        read: (text) => /^S([+-][1-9])?$/.exec(text.toUpperCase().replace(/\s/g, '').replace(/[–−]/, '-'))?.[0],
      },
    }),
    stat('ap', 'AP', [-6, 1], { note: 'Added to the save.' }),
    stat('damage', 'D', [0, 10], {
      aliases: ['Damage', 'Dam'],
      note: 'Damage: the Wounds that each unsaved hit takes.',
    }),
    stat('ammo', 'Ammo', [1, 7], {
      style: 'roll',
      isOptional: true,
      aliases: ['Am'],
      note: 'What an Ammo check needs. Empty if it never runs out.',
    }),
    { kind: 'rules', key: 'traits', label: 'Traits', options: ruleOptions(ALL_TRAITS.map(optionOf)), most: 12 },
    NOT_ENFORCED,
  ],
  blank: {
    values: {
      name: null,
      short: 8,
      long: 24,
      shortAccuracy: 0,
      longAccuracy: 0,
      strength: 3,
      ap: 0,
      damage: 1,
      ammo: 4,
      traits: [],
      notEnforced: [],
    },
  },
};

const WEAPON: SheetForm = {
  noun: 'weapon',
  fields: [nameField(60)],
  parts: [{ key: 'profiles', label: 'Profiles', form: PROFILE, least: 1, most: MOST_PROFILES }],
  blank: { values: { name: 'New weapon' }, parts: { profiles: [PROFILE.blank] } },
};

export const UNIT: SheetForm = {
  noun: 'fighter',
  fields: [
    nameField(60),
    {
      kind: 'choice',
      key: 'rank',
      label: 'Rank',
      aliases: ['Type', 'Role'],
      options: [
        { id: 'leader', label: 'Leader', rule: 'group-activation' },
        { id: 'champion', label: 'Champion', rule: 'group-activation' },
        ...optionsFrom({ ganger: 'Ganger', juve: 'Juve' }),
      ],
    },
    { ...costField(10_000), note: 'In credits, with all that it carries.' },
    {
      kind: 'text',
      key: 'title',
      label: 'Title',
      longest: 60,
      isOptional: true,
      note: 'What its gang calls that rank.',
    },
    {
      kind: 'choice',
      key: 'armour',
      label: 'Armour',
      aliases: ['Armor'],
      options: [
        { id: 'none', label: 'None' },
        { id: 'light', label: 'Light (6+)', rule: 'light-armour' },
        { id: 'plate', label: 'Plate (6+)', rule: 'plate-armour' },
        ...optionsFrom({ mesh: 'Mesh (5+)', heavy: 'Heavy (4+)' }),
      ],
    },
    { kind: 'flag', key: 'respirator', label: 'Respirator', note: 'Worth 2 Toughness against Gas.' },
    { kind: 'flag', key: 'wideBase', label: 'Wide base', note: 'Its base is 1.25" across in place of 1".' },
    stat('m', 'M', [0, 20], { style: 'inches', aliases: ['Movement', 'Move'], note: 'Movement.' }),
    roll('ws', 'WS', [1, 7], 'Weapon Skill'),
    { ...roll('bs', 'BS', [1, 7], 'Ballistic Skill'), isOptional: true },
    count('s', 'S', 'Strength'),
    count('t', 'T', 'Toughness'),
    count('w', 'W', 'Wounds'),
    roll('i', 'I', [1, 7], 'Initiative'),
    count('a', 'A', 'Attacks'),
    roll('ld', 'Ld', [2, 13], 'Leadership'),
    roll('cl', 'Cl', [2, 13], 'Cool'),
    roll('wil', 'Wil', [2, 13], 'Willpower'),
    roll('int', 'Int', [2, 13], 'Intelligence'),
    { kind: 'rules', key: 'skills', label: 'Skills', options: ruleOptions(SKILLS.all()), most: MOST_ABILITIES },
    // A spreadsheet's column of "Wargear" is mostly weapons, so this goes by another name.
    {
      kind: 'rules',
      key: 'personalGear',
      label: 'Personal gear',
      options: ruleOptions(WARGEAR.all()),
      most: MOST_ABILITIES,
    },
    NOT_ENFORCED,
    NOTES,
    MINIATURE,
  ],
  parts: [{ key: 'weapons', label: 'Weapons', form: WEAPON, least: 0, most: MOST_WEAPONS }],
  blank: {
    values: {
      ...{
        name: 'New fighter',
        rank: 'ganger',
        cost: 50,
        title: null,
        armour: 'none',
        respirator: false,
        wideBase: false,
        skills: [],
        personalGear: [],
      },
      ...{ m: 5, ws: 4, bs: 4, s: 3, t: 3, w: 1, i: 4, a: 1, ld: 7, cl: 7, wil: 7, int: 7, notEnforced: [], notes: [] },
      miniature: {
        kind: 'figure',
        build: 'average',
        outfit: 'leathers',
        head: 'mohawk',
        skin: 'tan',
        stance: 'stand',
        holds: ['machete', 'pistol'],
      },
    },
    parts: { weapons: [] },
  },
};
