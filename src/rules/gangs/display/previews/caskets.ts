import type { ActionPreviews } from '../../../../kit/actions/previews';
import type { Acting } from '../../actions/action';
import { carryMoveOf, lockCheck, smashing } from '../../actions/caskets';
import { chanceOf, displayOf, strengthChance, strengthDisplay } from '../../queries/checks';
import { movePreview, reachOf } from './moves';

const TRAP_HARM = 'what a trap does';

function contents(opens: number, penalty: 0 | 1): { label: string; chance: number }[] {
  return [
    { label: 'Opens', chance: opens },
    { label: 'Ammo cache', chance: (opens * (3 - penalty)) / 6 },
    { label: 'Trap', chance: (opens * (1 + penalty)) / 6 },
  ];
}

export const CASKET_PREVIEWS: ActionPreviews<Acting> = {
  'bypass-casket': {
    preview: (acting) => ({
      title: 'Bypass the casket’s lock',
      verb: 'Try it',
      tests: [displayOf(lockCheck(acting))],
      chances: contents(chanceOf(lockCheck(acting)), 0),
      uncounted: [TRAP_HARM],
    }),
  },
  'smash-casket': {
    preview: (acting) => ({
      title: 'Smash the casket open',
      verb: 'Smash',
      tests: [strengthDisplay(smashing(acting))],
      chances: contents(strengthChance(smashing(acting)), 1),
      uncounted: [TRAP_HARM],
    }),
  },
  carry: {
    areas: (acting, answer) => reachOf(carryMoveOf(acting, answer).course, carryMoveOf(acting, answer).inches, 'near'),
    preview: (acting, answer) =>
      movePreview(acting.view, { ...carryMoveOf(acting, answer), title: 'Carry', fighter: acting.fighter }, answer),
  },
};
