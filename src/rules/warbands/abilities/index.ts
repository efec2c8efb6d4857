// Loading this fills the tables that the rules read.
import { ACTIONS, actionsWith } from '../actions';
import { ABILITIES, SPELL_MAKERS, SPELLS } from '../queries/abilities';
import { CONDITIONS } from '../state';
import { forceSchemaWith } from '../state/force';
import { BLOWS } from './blows';
import { COMMAND } from './command';
import { CREATURES } from './creatures';
import { DEFENCES } from './defences';
import { FIGHTING } from './fighting';
import type { AbilityGroup } from './hooks';
import { KILLING } from './killing';
import { MOVEMENT } from './movement';
import { spellFrom } from './own-spells';
import { SHOOTING } from './shooting';
import { SPELL_LIST } from './spells';

ABILITIES.fill([...CREATURES, ...COMMAND, ...MOVEMENT, ...DEFENCES, ...FIGHTING, ...BLOWS, ...KILLING, ...SHOOTING]);
SPELLS.fill(SPELL_LIST);
SPELL_MAKERS.fill([{ id: 'own', make: spellFrom }]);
ACTIONS.fill(actionsWith(ABILITIES.all()));

export { ABILITIES, SPELLS };

/** What is wrong with an entry of a card, if anything. */
function entryFault(entry: string, group: AbilityGroup): string | undefined {
  const [id = '', value, ...rest] = entry.split('/');
  const ability = ABILITIES.find(id);
  if (!ability) return `there is no ability "${id}"`;
  const { name, groups, takes } = ability;
  if (!groups.includes(group)) return `${name} belongs under ${groups.map((each) => `"${each}"`).join(' or ')}`;
  if (!takes) return value === undefined ? undefined : `${name} takes nothing after a slash`;
  const x = rest.length === 0 ? (value ?? '') : '';
  if (takes === 'number') return /^1?\d$/.test(x) ? undefined : `${name} needs a number up to 19, as in "${id}/2"`;
  if (takes === 'name') return /^[a-z][a-z0-9-]*$/.test(x) ? undefined : `${name} needs a name, as in "${id}/undead"`;
  const spell = SPELLS.find(`spell-${x}`);
  const isRule = spell || ABILITIES.find(x) || [...CONDITIONS, 'melee', 'ranged', 'magic'].includes(x);
  if (takes === 'rule')
    return isRule ? undefined : `${name} needs an ability, state, spell or kind of attack, as in "${id}/burning"`;
  if (takes === 'spell') return spell ? undefined : `${name} needs a spell, as in "${id}/bolt"`;
  return spell?.attack ? undefined : `${name} needs an Attack spell, as in "${id}/bolt"`;
}

export const forceSchema = forceSchemaWith(entryFault);
