import { setQuestionOdds } from '../procedures/combat/question-odds';
import { worstRisk } from './chances';
import { burstOdds } from './explosions';
import { breakAwayOdds, fightOdds } from './fights';
import { duckOdds } from './shots';

setQuestionOdds({ shot: duckOdds, burst: burstOdds, fight: fightOdds, breakAway: breakAwayOdds, worstRisk });
