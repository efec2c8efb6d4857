import { ABILITIES, TRAITS } from '../state/abilities';
import { MODEL_ABILITIES } from './model-abilities';
import { WEAPON_TRAITS } from './weapon-traits';

ABILITIES.fill(MODEL_ABILITIES);
TRAITS.fill(WEAPON_TRAITS);

export { MODEL_ABILITIES, WEAPON_TRAITS };
