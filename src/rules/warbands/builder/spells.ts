// A caster's own spells, as a part of its card.
import { filled, nameField, stat } from '../../../forces/fields';
import type { RuleOption, Sheet, SheetPart } from '../../../forces/sheets';
import { SPELL_EFFECTS, wordsFor } from '../abilities/own-spells';
import { COUNTED, EFFECTS, HARMS, MOST, type OwnSpell } from '../state/own-spells';

const OPTIONS = EFFECTS.map(
  (id): RuleOption => ({
    id,
    name: SPELL_EFFECTS[id].name,
    text: `${HARMS.some((harm) => harm === id) ? 'Attack. A model that is hit' : 'A friend, or the caster of an Attack spell,'} ${wordsFor(id, 'this much')}.`,
    ...(COUNTED.includes(id) && { takes: { field: stat('value', 'Points', [1, MOST.points]), first: '1' } }),
  }),
);

export const OWN_SPELLS: SheetPart = {
  key: 'spells',
  label: 'Own spells, for a unit with CP and SP',
  least: 0,
  most: MOST.spells,
  form: {
    noun: 'spell',
    fields: [
      nameField(40),
      stat('cost', 'SP cost', [1, MOST.cost], { note: 'The Spell Points that it takes.' }),
      stat('range', 'Range', [1, MOST.range], { style: 'inches' }),
      stat('circle', 'Circle', [1, MOST.circle], {
        style: 'inches',
        isOptional: true,
        note: 'Inches across. Empty for one model.',
      }),
      { kind: 'rules', key: 'effects', label: 'Effects', options: OPTIONS, most: MOST.effects },
    ],
    blank: { values: { name: 'New spell', cost: 1, range: 18, circle: null, effects: ['damage/1'] } },
  },
};

export function spellSheet({ circle, ...values }: OwnSpell): Sheet {
  return { values: { ...values, circle: circle ?? null } };
}

export function spellFile({ values }: Sheet): unknown {
  return filled(values);
}
