// The chances of a Fight and of a Break Away, under each reply that the other side may make.

import type { Chance } from '../../../display/previews';
import type { Answer, OddsTable } from '../../../engine/choices';
import type { RollCard } from '../procedures/cards';
import { oddsTable } from '../procedures/defence';
import { doubles, type Test } from '../procedures/dice';
import {
  attackerTest,
  breakAwayTest,
  cardFor,
  meleeTest,
  type Stance,
  stancesOf,
  weakSpotAp,
} from '../procedures/fights';
import { withCard } from '../procedures/survive';
import { teamOf } from '../queries/models';
import { ruleName } from '../queries/rules';
import type { Model, View } from '../state';
import { damageChances, possible } from './chances';
import { fateInMelee, fatesInFight } from './forecasts';

export interface Clash {
  model: Model;
  foe: Model;
  charges: boolean;
  /** Holds the attacker's card. */
  answer: Answer;
}

export function defenderTest(view: View, foe: Model, stance: Stance, hasCard: boolean): Test {
  return withCard(meleeTest(view, foe, stance), cardFor(stance), hasCard);
}

export function fightChances(view: View, clash: Clash, stance: Stance, hasCard: boolean): Chance[] {
  const { model, foe, answer } = clash;
  const [{ killed, injured }, theirs] = fatesInFight(
    view,
    { model, test: attackerTest(view, model, clash), strikes: true, extraAp: weakSpotAp(answer) },
    { model: foe, test: defenderTest(view, foe, stance, hasCard), strikes: stance === 'fight' },
  );
  const risks = [
    { label: 'Attacker hurt', chance: killed + injured },
    { label: 'Attacker killed', chance: killed },
  ];
  return [...damageChances(theirs), ...(stance === 'fight' ? risks : possible(risks))];
}

export function fightOdds(view: View, clash: Clash, mayPlay: (card: RollCard) => boolean): OddsTable | undefined {
  return oddsTable(
    stancesOf(view, clash.foe).flatMap(({ id }) =>
      (mayPlay(cardFor(id)) ? [false, true] : [false]).map((hasCard) => ({
        label: `${id === 'fight' ? 'Fight' : 'Survive'}${hasCard ? `, ${ruleName(cardFor(id))}` : ''}`,
        chances: fightChances(view, clash, id, hasCard),
      })),
    ),
  );
}

export function breakAwayChances(
  view: View,
  { model, foe, answer }: Omit<Clash, 'charges'>,
  isFierce: boolean,
): Chance[] {
  const striker = { model: foe, test: defenderTest(view, foe, 'fight', isFierce), strikes: true };
  const victim = { model, test: breakAwayTest(view, model, answer), strikes: false };
  // A loader steps in for his dead gunner.
  const hasHeir = teamOf(view, model).length > 1;
  const getsAway = fateInMelee(view, striker, victim, (attack, defence) => !doubles(attack, defence)).chance(
    ({ isDead, isThrown, faults }) => (isDead ? hasHeir : !isThrown && !faults.includes('immobilised')),
  );
  return [{ label: 'Gets away', chance: getsAway }, ...damageChances(fateInMelee(view, striker, victim))];
}
