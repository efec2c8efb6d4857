// Loading this fills the tables that the rules read.

import { ACTIONS, actionsWith } from '../actions';
import { ABILITIES, SPELLS } from '../queries/abilities';
import { forceSchemaWith } from '../state/force';
import { BLOWS } from './blows';
import { COMMAND } from './command';
import { CREATURES } from './creatures';
import { DEFENCES } from './defences';
import { entryFault } from './entries';
import { FIGHTING } from './fighting';
import { KILLING } from './killing';
import { MOVEMENT } from './movement';
import { SHOOTING } from './shooting';
import { SPELL_LIST } from './spells';

ABILITIES.fill([...CREATURES, ...COMMAND, ...MOVEMENT, ...DEFENCES, ...FIGHTING, ...BLOWS, ...KILLING, ...SHOOTING]);
SPELLS.fill(SPELL_LIST);
ACTIONS.fill(actionsWith(ABILITIES.all()));

export { ABILITIES, SPELLS };

export const forceSchema = forceSchemaWith(entryFault);
