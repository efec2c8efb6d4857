// The actions that skills and wargear give.
import { sumBy } from 'es-toolkit';
import { pointDistance } from '../../../battlefield/geometry/distance';
import type { Answer } from '../../../engine/choices';
import { type Evaluation, gaining, type Tactic, type Tactics, withGains } from '../../../kit/strategy';
import { resistCheck } from '../abilities/skills/brawn';
import { hidingPlace, hidingRefusal } from '../abilities/skills/infiltrate';
import { OVERWATCH_SHOT } from '../abilities/skills/overwatch';
import { HIP_SHOT, RUN_AND_GUN } from '../abilities/skills/shooting';
import { landingOf, SWINGS, type Swing, swingRefusal } from '../abilities/wargear/climbing';
import type { Acting } from '../actions/action';
import { aimed } from '../actions/close-combat';
import { rangedAttackOf } from '../actions/shot-form';
import { harmOfAction } from '../odds/harm';
import { chanceOf } from '../queries/checks';
import { hitChanceOf, toHitOf } from '../queries/combat/targeting';
import {
  distanceBetween,
  engagedWith,
  isActive,
  isEngaged,
  isInjured,
  modelOf,
  statsOf,
  threatsTo,
} from '../queries/models';
import { isFlame } from '../queries/weapons';
import type { Model } from '../state';
import { advantageOver } from './fights';
import { moveRangeOf, moveTo, placing, unlessCarrying, walking } from './moves';
import { shooting, shotOnTurning } from './shots';
import { matchupOf } from './threat';
import { shareOfHarm, worthOf } from './worth';

/** What a fighter's two actions are worth besides their shot. */
const ACTIVATION = 1;

function assault(acting: Acting, answer: Answer, reason: string): Evaluation {
  const lossOf = (fighter: Model): { model: string; share: number } => ({
    model: fighter.id,
    share: shareOfHarm(fighter, harmOfAction(acting, answer, fighter)),
  });
  return { losses: [{ ...lossOf(modelOf(acting.view, answer.target)), reason }, lossOf(acting.fighter)] };
}

const hurling: Tactic<Acting> = {
  evaluate(acting, answer) {
    const { view, fighter } = acting;
    const target = modelOf(view, answer.target);
    const check = resistCheck(view, target);
    const relief = check ? (1 - chanceOf(check)) * -advantageOver(view, fighter, target) : 0;
    return withGains(assault(acting, answer, `throws ${target.name}`), {
      worth: relief,
      reason: 'is outmatched in this fight',
    });
  },
};

const watching = shooting(OVERWATCH_SHOT);

/** It trades its own activation for a shot and the chance of ending the enemy's. */
const overwatching: Tactic<Acting> = {
  evaluate(acting, given) {
    const { view, fighter } = acting;
    const answer = aimed(acting, given);
    const [attack, shot] = [rangedAttackOf(acting, OVERWATCH_SHOT, answer), watching.evaluate(acting, answer)];
    if (!attack?.target || !shot) return undefined;
    const [target, weapon] = [attack.target, attack.weapons[0]];
    const hits = isFlame(weapon) ? 1 : hitChanceOf(toHitOf(view, attack, weapon, target));
    const stops = isActive(view, target) ? hits * (ACTIVATION + shotOnTurning(view, target)) : 0;
    const worth = stops - ACTIVATION / 2 - shotOnTurning(view, fighter);
    return withGains(shot, { worth, reason: `may stop ${target.name} before it acts` });
  },
};

const ordering: Tactic<Acting> = {
  evaluate({ view }, { target }) {
    const friend = modelOf(view, target);
    const blows = sumBy(engagedWith(view, friend).slice(0, 1), (enemy) => advantageOver(view, friend, enemy));
    // With both actions it can Aim.
    const worth = isActive(view, friend) ? 1.25 * shotOnTurning(view, friend) : blows;
    return worth > ACTIVATION ? gaining(worth, `lets ${friend.name} attack once more`) : undefined;
  },
};

/** It is free, so it must outbid the attack that it is taken for. */
const STIMM_WORTH = 12;

const stimming: Tactic<Acting> = {
  evaluate({ view, fighter }) {
    const isPrey = (enemy: Model): boolean =>
      distanceBetween(view, fighter, enemy) <= statsOf(view, fighter).m + 3 &&
      matchupOf(view, fighter, enemy).charge * worthOf(view, enemy) > 4;
    const isTime = isEngaged(view, fighter) || (isActive(view, fighter) && threatsTo(view, fighter).some(isPrey));
    return isTime && !isInjured(fighter) ? gaining(STIMM_WORTH, 'is about to come to blows') : undefined;
  },
};

function swinging(swing: Swing): Tactic<Acting> {
  return unlessCarrying({
    candidates: (acting, { defaults }) =>
      defaults().filter(
        ({ at }) => at && pointDistance(at, acting.fighter.at) > 2 && !swingRefusal(acting, swing, { at }),
      ),
    estimate: (acting, { at }) => at && moveTo(acting, at),
    evaluate(acting, answer) {
      const end = landingOf(acting, answer);
      return end && moveTo(acting, end.at);
    },
  });
}

export const ABILITY_TACTICS: Tactics<Acting> = {
  headbutt: {
    evaluate: (acting, answer) =>
      withGains(assault(acting, answer, 'may land a headbutt'), { worth: 0.5, reason: 'risks no Reaction attacks' }),
  },
  hurl: hurling,
  overwatch: overwatching,
  order: ordering,
  'take-stimm': stimming,
  'run-and-gun': unlessCarrying(walking(moveRangeOf(RUN_AND_GUN), () => true, 0.6)),
  'hip-shot': shooting(HIP_SHOT),
  grapnel: swinging(SWINGS.grapnel),
  descend: swinging(SWINGS.descend),
  infiltrate: {
    candidates: ({ view, fighter }, { defaults }) =>
      defaults().filter((answer) => !hidingRefusal(view, fighter, answer)),
    estimate: (acting, { at }) => placing(acting, at),
    evaluate: (acting, answer) => placing(acting, hidingPlace(acting.view, acting.fighter, answer)?.at),
  },
};
