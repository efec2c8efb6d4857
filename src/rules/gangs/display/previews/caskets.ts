import type { Chance } from '../../../../display/previews';
import type { Answer } from '../../../../engine/choices';
import type { ActionPreviews } from '../../../../kit/actions/previews';
import { DEEDS } from '../../../../kit/scenarios/deeds';
import type { Acting } from '../../actions/action';
import { carryMoveOf, lockCheck, smashing } from '../../actions/caskets';
import { deedChance, workCheck, wrecking } from '../../actions/objectives';
import { hitByChance } from '../../odds/attacks';
import { harmFrom } from '../../odds/harm';
import { trapAt } from '../../procedures/caskets';
import { chanceOf, displayOf, strengthChance, strengthDisplay } from '../../queries/checks';
import { hitsOn } from '../../queries/combat/hits';
import { blastedBy } from '../../queries/combat/templates';
import { casketNamed } from '../../queries/table';
import { briefChances } from './chances';
import { movePreview, reachOf } from './moves';

/** What opening it may find, and what a trap may do to those round it. */
function contents({ view }: Acting, { target }: Answer, opens: number, penalty: 0 | 1): Chance[] {
  const [trap, chance] = [trapAt(casketNamed(view, target).at), (opens * (1 + penalty)) / 6];
  const harms = blastedBy(view, trap.weapon, trap.from).flatMap((victim) =>
    briefChances(harmFrom(view, victim, hitByChance(hitsOn(view, trap, victim)(0), chance)), `: ${victim.name}`),
  );
  return [
    { label: 'Opens', chance: opens },
    { label: 'Ammo cache', chance: (opens * (3 - penalty)) / 6 },
    { label: 'Trap', chance },
    ...harms,
  ];
}

export const CASKET_PREVIEWS: ActionPreviews<Acting> = {
  'bypass-casket': {
    preview: (acting, answer) => ({
      title: 'Bypass the casket’s lock',
      verb: 'Roll',
      tests: [displayOf(lockCheck(acting))],
      chances: contents(acting, answer, chanceOf(lockCheck(acting)), 0),
    }),
  },
  'smash-casket': {
    preview: (acting, answer) => ({
      title: 'Smash the casket open',
      verb: 'Smash',
      tests: [strengthDisplay(smashing(acting))],
      chances: contents(acting, answer, strengthChance(smashing(acting)), 1),
    }),
  },
  [DEEDS.work.id]: {
    preview: (acting) => ({
      title: 'Work the objective',
      verb: 'Try it',
      tests: [displayOf(workCheck(acting))],
      chances: [{ label: 'It works', chance: deedChance(acting, 'work') }],
    }),
  },
  [DEEDS.destroy.id]: {
    preview: (acting) => ({
      title: 'Wreck the objective',
      verb: 'Wreck',
      tests: [strengthDisplay(wrecking(acting))],
      chances: [{ label: 'A hit', chance: deedChance(acting, 'destroy') }],
    }),
  },
  carry: {
    areas: (acting, answer) => reachOf(carryMoveOf(acting, answer).course, carryMoveOf(acting, answer).inches, 'near'),
    preview: (acting, answer) =>
      movePreview(acting.view, { ...carryMoveOf(acting, answer), title: 'Carry', fighter: acting.fighter }, answer),
  },
};
