import { ACTIONS } from '../queries/actions';
import { END, FACE } from './closing';
import { COMMAND } from './command';
import { FIGHT } from './fight';
import { BREAK_AWAY, CLIMB, DASH, MOVE, SPRINT } from './moves';
import { OBJECTIVE_ACTIONS } from './objectives';
import { AIM, BLAZE_AWAY, INDIRECT, SHOOT, THROW_GRENADE } from './ranged';
import { GET_MEAN, HEAL, NERVE, OVERWATCH, PUT_OUT_FIRE, RELOAD } from './support';

// In the order of the action bar, which is also the order in which a click on the table tries them.
ACTIONS.fill([
  PUT_OUT_FIRE,
  FIGHT,
  BREAK_AWAY,
  MOVE,
  SPRINT,
  CLIMB,
  SHOOT,
  INDIRECT,
  BLAZE_AWAY,
  THROW_GRENADE,
  AIM,
  OVERWATCH,
  GET_MEAN,
  COMMAND,
  RELOAD,
  HEAL,
  ...OBJECTIVE_ACTIONS,
  DASH,
  NERVE,
  FACE,
  END,
]);
