import bushwhack from '../../../../assets/scenarios/gangs/bushwhack.json' with { type: 'json' };
import salvage from '../../../../assets/scenarios/gangs/salvage.json' with { type: 'json' };
import stillSmashing from '../../../../assets/scenarios/gangs/still-smashing.json' with { type: 'json' };
import tapTheMains from '../../../../assets/scenarios/gangs/tap-the-mains.json' with { type: 'json' };
import turfFight from '../../../../assets/scenarios/gangs/turf-fight.json' with { type: 'json' };
import vault from '../../../../assets/scenarios/gangs/vault.json' with { type: 'json' };
import type { Scenario } from '../../../kit/scenarios/format';

/** A test reads each as a player's file would be read, which spares the first battle the reader. */
export const SCENARIOS = [turfFight, salvage, vault, tapTheMains, stillSmashing, bushwhack] as Scenario[];
