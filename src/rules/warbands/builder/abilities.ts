// The abilities that each line of a card may list, with what goes after the slash.
import { uniq, uniqBy } from 'es-toolkit';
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
import { ABILITIES, SPELLS } from '../abilities';
import type { Ability, AbilityGroup } from '../abilities/hooks';
import { CONDITIONS } from '../state';
import { ALIGNMENTS, RANKS } from '../state/force';

export const WORD: Notation = {
  hint: 'a name in the letters a to z, such as "undead"',
  read: (text) => (/[a-z]/i.test(text) ? idFrom(text) : undefined),
};

const TYPES = [...RANKS, 'caster', ...ALIGNMENTS, 'undead'];

function spellOptions(spells: readonly Rule[]): ChoiceField['options'] {
  return spells.map(({ id, name }) => ({ id: id.replace('spell-', ''), label: name, rule: id }));
}

function namesFor(ability: Ability, units: readonly Sheet[]): ChoiceField['options'] {
  const named = units.filter(({ values }) => !ability.troop?.admitsNamed || values.rank === 'soldier');
  const types = ability.troop?.admitsNamed ? [] : uniq([...TYPES, ...units.map((unit) => textOn(unit, 'race'))]);
  return [...types.map(labelled), ...named.map((unit) => ({ id: unit.id ?? '', label: nameOn(unit) }))];
}

function oneOf(label: string, options: ChoiceField['options'], first: string): RuleOption['takes'] {
  const distinct = uniqBy(options, ({ id }) => id);
  return { field: { kind: 'choice', key: 'value', label, options: distinct }, first };
}

function takenBy(ability: Ability): RuleOption['takes'] {
  switch (ability.takes) {
    case 'number':
      return { field: stat('value', 'Number', [0, 19]), first: '1' };
    case 'name':
      return {
        field: { kind: 'text', key: 'value', label: 'Name', longest: 40, notation: WORD },
        first: ability.troop ? 'soldier' : ability.waitsFor ? 'caster' : 'undead',
        suggest: (units) => namesFor(ability, units),
      };
    case 'spell':
      return oneOf('Spell', spellOptions(SPELLS.all()), 'bolt');
    case 'attack-spell':
      return oneOf('Spell', spellOptions(SPELLS.all().filter(({ attack }) => attack)), 'bolt');
    case 'rule': {
      const abilities = ABILITIES.all().map(({ id, name, bearerOnly }) => ({ id, label: name, unlisted: bearerOnly }));
      const harms = [
        ...[...CONDITIONS, 'melee', 'ranged', 'magic'].map(labelled),
        ...spellOptions(SPELLS.all()),
        ...abilities,
      ];
      return oneOf('Immune to', harms, 'burning');
    }
    default:
      return undefined;
  }
}

export function abilitiesField(group: AbilityGroup, label: string, note: string): RulesField {
  const abilities = ABILITIES.all().filter(({ groups }) => groups.includes(group));
  const options = ruleOptions(abilities.map((ability) => ({ ...ability, takes: takenBy(ability) })));
  return { kind: 'rules', key: group, label, note, options, most: 20 };
}
