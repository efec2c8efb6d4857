// Fights, by their exact odds.
import { minBy } from 'es-toolkit';
import type { Loss, Tactics } from '../../../kit/strategy';
import type { Acting } from '../actions/action';
import { fightForecasts } from '../odds/fights';
import { type FightStance, type Melee, stancesOf } from '../procedures/combat/fights';
import { modelOf } from '../queries/models';
import type { View } from '../state';
import { costsOf, lossTo, shareOf } from './worth';

/** To the attacker and to the defender. */
export function fightLosses(view: View, melee: Melee, stance: FightStance): [Loss, Loss] {
  const { attacker, defender, charges } = melee;
  const [own, theirs] = fightForecasts(view, melee, stance);
  const reason = charges
    ? `charges ${defender.name} with two more dice`
    : `has good odds in a Fight with ${defender.name}`;
  return [lossTo(view, attacker, shareOf(own)), lossTo(view, defender, shareOf(theirs), reason)];
}

/** The defender is taken to pick whichever stance is worse for the attacker. */
export function attackLosses(view: View, melee: Melee): Loss[] {
  const worthOf = ([own, theirs]: [Loss, Loss]): number => theirs.share - own.share;
  const stances = stancesOf(view, melee.defender).map(({ id }) => fightLosses(view, melee, id));
  return minBy(stances, worthOf) ?? [];
}

export const FIGHTS: Tactics<Acting> = {
  fight: {
    evaluate(acting, answer) {
      const { view, model } = acting;
      const melee = { attacker: model, defender: modelOf(view, answer.target), charges: false, answer };
      return { losses: attackLosses(view, melee), gains: costsOf(acting, answer) };
    },
  },
};
