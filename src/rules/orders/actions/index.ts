import type { Action } from './action';
import { discover } from './camouflage';
import { alert, changeFacing, dodge, engage, idle, reset } from './evasion';
import { coupDeGrace, strike } from './melee';
import { OBJECTIVE_ACTIONS } from './objectives';
import { detonate, shoot } from './shooting';
import { claim, openDoor, shutDoor } from './support';

/** What any trooper can declare. Abilities grant the rest. */
export const COMMON_ACTIONS: readonly Action[] = [
  coupDeGrace,
  strike,
  shoot,
  discover,
  claim,
  ...OBJECTIVE_ACTIONS,
  openDoor,
  shutDoor,
  dodge,
  engage,
  changeFacing,
  reset,
  alert,
  detonate,
  idle,
];
