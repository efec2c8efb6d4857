import burnTheStores from '../../../../assets/scenarios/warbands/burn-the-stores.json' with { type: 'json' };
import holdTheRing from '../../../../assets/scenarios/warbands/hold-the-ring.json' with { type: 'json' };
import headhunt from '../../../../assets/scenarios/warbands/mission-headhunt.json' with { type: 'json' };
import pitchedBattle from '../../../../assets/scenarios/warbands/mission-pitched-battle.json' with { type: 'json' };
import threeStones from '../../../../assets/scenarios/warbands/mission-three-stones.json' with { type: 'json' };
import relicRace from '../../../../assets/scenarios/warbands/relic-race.json' with { type: 'json' };
import type { Scenario } from '../../../kit/scenarios/format';

/** A test reads each as a player's file would be read, which spares the first battle the reader. */
export const SCENARIOS = [pitchedBattle, threeStones, headhunt, relicRace, burnTheStores, holdTheRing] as Scenario[];
