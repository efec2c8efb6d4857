import { labelled } from '../../../forces/field-text';
import { costField, MINIATURE, NOTES, nameField, numbersIn, stat } from '../../../forces/fields';
import { type ChoiceField, type RuleOption, type SheetForm, textOn } from '../../../forces/sheets';
import { SPELLS } from '../abilities';
import { BASES } from '../queries/models';
import { LEADERS } from '../queries/units';
import { ALIGNMENTS, RANKS } from '../state/force';
import { abilitiesField, WORD } from './abilities';
import { OWN_SPELLS } from './spells';

export const ALIGNMENT: ChoiceField = {
  kind: 'choice',
  key: 'alignment',
  label: 'Alignment',
  options: ALIGNMENTS.map(labelled),
};

function tome(id: 'ruin' | 'grace', name: string): RuleOption {
  const spells = SPELLS.all()
    .filter((spell) => spell.tome === id)
    .map((spell) => spell.name);
  return { id, name, text: `A caster knows ${spells.join(', ')}, besides the Open Tome.` };
}

function readCapacity(text: string): string | undefined {
  if (!/^\d+\s*[-–—]\s*\d+\s*(\/\s*\d+)?$/.test(text)) return undefined;
  const [least = 0, most = 0, elites = 0] = numbersIn(text);
  return least <= most && most <= 30 && elites <= 10 ? `${least}-${most}/${elites}` : undefined;
}

const TRACK: SheetForm = {
  noun: 'track',
  fields: [
    stat('mov', 'MOV', [0, 24], { aliases: ['Movement', 'Move'], note: 'Inches that it moves.' }),
    stat('dis', 'DIS', [0, 20], { aliases: ['Discipline'], note: 'Discipline.' }),
    stat('dv', 'DV', [0, 30], { aliases: ['Defence', 'Defense'], note: 'Defence: what an attack must reach.' }),
    stat('md', 'MD', [0, 30], { aliases: ['Magic defence'], note: 'Magic defence: what a spell must reach.' }),
    stat('ma', '#MA', [0, 8], { aliases: ['Melee attacks'], note: 'The number of its melee attacks.' }),
    stat('mav', 'MAV', [0, 20], { note: 'Added to each melee attack.' }),
    stat('rng', 'RNG', [0, 48], { aliases: ['Range'], note: 'Inches that it shoots.' }),
    stat('ra', '#RA', [0, 6], { aliases: ['Ranged attacks'], note: 'The number of its shots.' }),
    stat('rav', 'RAV', [0, 20], { note: 'Added to each shot.' }),
    stat('cp', 'CP', [0, 20], { note: 'Added to each spell. Any CP makes it a caster.' }),
    stat('special', 'Special', [0, 24], {
      aliases: ['Special MOV'],
      note: 'Special MOV: inches that it flies or burrows.',
    }),
  ],
  blank: { values: { mov: 6, dis: 6, dv: 9, md: 11, ma: 1, mav: 3, rng: 0, ra: 0, rav: 0, cp: 0, special: 0 } },
};

export const UNIT: SheetForm = {
  noun: 'unit',
  fields: [
    nameField(40),
    { kind: 'choice', key: 'rank', label: 'Rank', aliases: ['Type', 'Role'], options: RANKS.map(labelled) },
    costField(1000),
    { kind: 'text', key: 'race', label: 'Race', longest: 40, notation: WORD },
    { kind: 'choice', key: 'base', label: 'Base', options: Object.keys(BASES).map(labelled) },
    { ...ALIGNMENT, isOptional: true, note: 'Only if it differs from its force’s.' },
    {
      kind: 'text',
      key: 'capacity',
      label: 'Capacity',
      aliases: ['Troop capacity', 'Troops'],
      note: '4-10/1 leads 4 to 10 Soldiers and at most 1 Elite.',
      longest: 8,
      isOptional: true,
      notation: {
        hint: 'the fewest and most Soldiers (to 30) and the most Elites (to 10), as in 4-10/1',
        read: readCapacity,
      },
      appliesTo: (sheet) => LEADERS.includes(textOn(sheet, 'rank')),
    },
    {
      kind: 'number',
      key: 'sp',
      label: 'SP',
      aliases: ['Spell Points'],
      note: 'Spell Points, for the whole battle.',
      least: 0,
      most: 40,
      isOptional: true,
    },
    { kind: 'flag', key: 'unique', label: 'Unique', note: 'A force may field only one.' },
    {
      ...abilitiesField('general', 'Abilities', 'These apply to everything that it does.'),
      aliases: ['General abilities', 'SA', 'SAs'],
    },
    abilitiesField('melee', 'Melee abilities', 'These apply only to its melee attacks.'),
    abilitiesField('ranged', 'Ranged abilities', 'These apply only to its shots.'),
    abilitiesField('magic', 'Magic abilities', 'These apply only to its spells.'),
    {
      kind: 'rules',
      key: 'tomes',
      label: 'Tomes',
      aliases: ['Spells'],
      note: 'The spells that it knows, if it has CP and SP. Its card gives their texts.',
      options: [tome('ruin', 'Ruin'), tome('grace', 'Grace')],
      most: 2,
      isBrief: true,
    },
    NOTES,
    MINIATURE,
  ],
  parts: [{ key: 'tracks', label: 'Damage tracks', form: TRACK, least: 1, most: 10, isTable: true }, OWN_SPELLS],
  blank: {
    values: {
      ...{
        name: 'New unit',
        rank: 'soldier',
        cost: 15,
        race: 'human',
        base: 'standard',
        alignment: null,
        capacity: null,
      },
      ...{ sp: null, unique: false, general: [], melee: [], ranged: [], magic: [], tomes: [], notes: [] },
      miniature: {
        kind: 'figure',
        build: 'average',
        outfit: 'mail',
        head: 'horned-helm',
        skin: 'tan',
        stance: 'stand',
        holds: ['axe', 'round-shield'],
      },
    },
    parts: { tracks: [TRACK.blank] },
  },
};
