import { setQuestionOdds } from '../procedures/combat/question-odds';
import { breakAwayOdds, fightOdds } from './fights';
import { burstOdds } from './forecasts';
import { duckOdds } from './shots';

setQuestionOdds({ shot: duckOdds, burst: burstOdds, fight: fightOdds, breakAway: breakAwayOdds });
