import attrition from '../../../../assets/scenarios/orders/attrition.json' with { type: 'json' };
import blackBoxes from '../../../../assets/scenarios/orders/black-boxes.json' with { type: 'json' };
import blackout from '../../../../assets/scenarios/orders/blackout.json' with { type: 'json' };
import relays from '../../../../assets/scenarios/orders/relays.json' with { type: 'json' };
import sectors from '../../../../assets/scenarios/orders/sectors.json' with { type: 'json' };
import witness from '../../../../assets/scenarios/orders/witness.json' with { type: 'json' };
import type { Scenario } from '../../../kit/scenarios/format';

/** A test reads each as a player's file would be read, which spares the first battle the reader. */
export const SCENARIOS = [relays, attrition, sectors, blackBoxes, blackout, witness] as Scenario[];
