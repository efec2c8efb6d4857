import breakthrough from '../../../../assets/scenarios/cubes/breakthrough.json' with { type: 'json' };
import demolition from '../../../../assets/scenarios/cubes/demolition.json' with { type: 'json' };
import fireMission from '../../../../assets/scenarios/cubes/fire-mission.json' with { type: 'json' };
import highRoad from '../../../../assets/scenarios/cubes/high-road.json' with { type: 'json' };
import hold from '../../../../assets/scenarios/cubes/hold.json' with { type: 'json' };
import purge from '../../../../assets/scenarios/cubes/purge.json' with { type: 'json' };
import safeConduct from '../../../../assets/scenarios/cubes/safe-conduct.json' with { type: 'json' };
import type { Scenario } from '../../../kit/scenarios/format';
import { mixOf } from '../../../kit/scenarios/missions';

/** A test reads each as a player's file would be read, which spares the first battle the reader. */
const MISSIONS = [purge, hold, breakthrough, fireMission, highRoad] as [Scenario, ...Scenario[]];

const SECRET_MISSIONS = mixOf(MISSIONS, {
  id: 'secret-missions',
  name: 'Secret missions',
  briefing: `Each side draws one of ${MISSIONS.map(({ name }) => name).join(', ')}, and both may draw the same. With hands hidden, a mission and its VP stay secret until the battle ends.`,
});

export const SCENARIOS = [...MISSIONS, SECRET_MISSIONS, demolition, safeConduct] as Scenario[];
