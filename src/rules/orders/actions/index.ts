import { ACTIONS, MOVES } from '../queries/actions';
import { discover, hide } from './camouflage';
import { demolish } from './demolition';
import { alert, changeFacing, dodge, engage, idle, reset } from './evasion';
import { coupDeGrace, scavenge } from './fallen';
import { divert, hack } from './hacking';
import { guided, intuitive, speculative } from './indirect';
import { strike } from './melee';
import { detonate, lay, layIntuitively } from './mines';
import { STRIDES } from './moves';
import { shoot, suppress } from './shooting';
import { claim, doctor, engineer, openDoor, repair, shutDoor } from './support';
import { shootAtSpot, smoke } from './targetless';

// A click on a target takes the first of these that is legal there.
ACTIONS.fill([
  scavenge,
  coupDeGrace,
  strike,
  guided,
  shoot,
  discover,
  hack,
  intuitive,
  speculative,
  claim,
  openDoor,
  shutDoor,
  doctor,
  repair,
  engineer,
  shootAtSpot,
  smoke,
  lay,
  layIntuitively,
  demolish,
  suppress,
  hide,
  dodge,
  engage,
  changeFacing,
  reset,
  divert,
  alert,
  detonate,
  idle,
]);

MOVES.fill(STRIDES);
