// Fights, by their exact odds.
import { minBy } from 'es-toolkit';
import type { Answer } from '../../../engine/choices';
import type { Loss, Tactics } from '../../../kit/strategy';
import type { Acting } from '../actions/action';
import { fatesInFight } from '../odds/forecasts';
import { attackerTest, meleeTest, type Stance, stancesOf, weakSpotAp } from '../procedures/fights';
import { modelOf } from '../queries/models';
import type { Model, View } from '../state';
import { costsOf, lossTo, shareOf } from './worth';

export interface Clash {
  attacker: Model;
  defender: Model;
  charges: boolean;
  /** Holds the attacker's card. */
  answer: Answer;
}

/** To the attacker and to the defender. */
export function fightLosses(view: View, clash: Clash, stance: Stance): [Loss, Loss] {
  const { attacker, defender, charges, answer } = clash;
  const [own, theirs] = fatesInFight(
    view,
    { model: attacker, test: attackerTest(view, attacker, clash), strikes: true, extraAp: weakSpotAp(answer) },
    { model: defender, test: meleeTest(view, defender, stance), strikes: stance === 'fight' },
  );
  const reason = charges
    ? `charges ${defender.name} with two more dice`
    : `has good odds in a Fight with ${defender.name}`;
  return [lossTo(view, attacker, shareOf(own)), lossTo(view, defender, shareOf(theirs), reason)];
}

/** The defender is taken to pick whichever stance is worse for the attacker. */
export function attackLosses(view: View, clash: Clash): Loss[] {
  const worthOf = ([own, theirs]: [Loss, Loss]): number => theirs.share - own.share;
  const stances = stancesOf(view, clash.defender).map(({ id }) => fightLosses(view, clash, id));
  return minBy(stances, worthOf) ?? [];
}

export const FIGHTS: Tactics<Acting> = {
  fight: {
    evaluate(acting, answer) {
      const { view, model } = acting;
      const clash = { attacker: model, defender: modelOf(view, answer.target), charges: false, answer };
      return { losses: attackLosses(view, clash), gains: costsOf(acting, answer) };
    },
  },
};
