// The abilities that each line of a card may list, with what goes after the slash.

import type { Rule } from '../../../engine/rule-set';
import { idFrom, labelled } from '../../../forces/field-text';
import { ruleOptions, stat } from '../../../forces/fields';
import {
  type ChoiceField,
  type Notation,
  nameOn,
  type RuleOption,
  type RulesField,
  type Sheet,
  textOn,
} from '../../../forces/sheets';
import { allAbilities } from '../abilities';
import type { Ability, Group } from '../abilities/hooks';
import { SPELLS } from '../abilities/spells';
import { CONDITIONS } from '../state';

export const WORD: Notation = {
  hint: 'a name in the letters a to z, such as "undead"',
  read: (text) => (/[a-z]/i.test(text) ? idFrom(text) : undefined),
};

const TYPES = [
  'warlord',
  'captain',
  'sergeant',
  'elite',
  'soldier',
  'solo',
  'caster',
  'good',
  'neutral',
  'evil',
  'undead',
];

function spellOptions(spells: readonly Rule[]): ChoiceField['options'] {
  return spells.map(({ id, name }) => ({ id: id.replace('spell-', ''), label: name, rule: id }));
}

function namesFor(ability: Ability, units: readonly Sheet[]): ChoiceField['options'] {
  const named = units.filter(({ values }) => !ability.admitsNamed || values.rank === 'soldier');
  const types = ability.admitsNamed ? [] : [...new Set([...TYPES, ...units.map((unit) => textOn(unit, 'race'))])];
  return [...types.map(labelled), ...named.map((unit) => ({ id: unit.id ?? '', label: nameOn(unit) }))];
}

function oneOf(label: string, options: ChoiceField['options'], first: string): RuleOption['takes'] {
  const distinct = options.filter(({ id }, index) => options.findIndex((other) => other.id === id) === index);
  return { field: { kind: 'choice', key: 'value', label, options: distinct }, first };
}

function takenBy(ability: Ability): RuleOption['takes'] {
  switch (ability.takes) {
    case 'number':
      return { field: stat('value', 'Number', [0, 19]), first: '1' };
    case 'name':
      return {
        field: { kind: 'text', key: 'value', label: 'Name', longest: 40, notation: WORD },
        first: ability.id === 'smite' ? 'undead' : ability.admitsNamed ? 'soldier' : 'caster',
        suggest: (units) => namesFor(ability, units),
      };
    case 'spell':
      return oneOf('Spell', spellOptions(SPELLS), 'bolt');
    case 'attack-spell':
      return oneOf('Spell', spellOptions(SPELLS.filter(({ attack }) => attack)), 'bolt');
    case 'rule': {
      const abilities = allAbilities().map(({ id, name }) => ({ id, label: name }));
      const harms = [
        ...[...CONDITIONS, 'melee', 'ranged', 'magic'].map(labelled),
        ...spellOptions(SPELLS),
        ...abilities,
      ];
      return oneOf('Immune to', harms, 'burning');
    }
    default:
      return undefined;
  }
}

export function abilitiesField(group: Group, label: string, note: string): RulesField {
  const abilities = allAbilities().filter(({ groups }) => groups.includes(group));
  const options = ruleOptions(abilities.map((ability) => ({ ...ability, takes: takenBy(ability) })));
  return { kind: 'rules', key: group, label, note, options, most: 20 };
}
