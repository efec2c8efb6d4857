import breakthrough from '../../../../assets/scenarios/cubes/breakthrough.json' with { type: 'json' };
import hold from '../../../../assets/scenarios/cubes/hold.json' with { type: 'json' };
import purge from '../../../../assets/scenarios/cubes/purge.json' with { type: 'json' };
import type { Scenario } from '../../../kit/scenarios/format';

/** A test reads each as a player's file would be read, which spares the first battle the reader. */
export const SCENARIOS = [purge, hold, breakthrough] as Scenario[];
