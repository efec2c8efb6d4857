// The chances of a Fight and of a Break Away, under each reply that the other side may make.

import type { Chance } from '../../../display/previews';
import type { Answer, OddsTable } from '../../../engine/choices';
import type { RollCard } from '../procedures/cards';
import {
  attackerTest,
  breakAwayTest,
  cardFor,
  defenderTest,
  type FightStance,
  type Melee,
  stancesOf,
  weakSpotAp,
} from '../procedures/combat/fights';
import { doubles } from '../queries/dice';
import { teamOf } from '../queries/models';
import { ruleName } from '../queries/rules';
import type { Model, View } from '../state';
import { cardOdds, damageChances, oddsTable, possible } from './chances';
import { fateInMelee, fatesInFight } from './forecasts';

export function fightChances(view: View, melee: Melee, stance: FightStance, hasCard: boolean): Chance[] {
  const { attacker: model, defender: foe, answer } = melee;
  const [{ killed, injured }, theirs] = fatesInFight(
    view,
    { model, test: attackerTest(view, melee), strikes: true, extraAp: weakSpotAp(answer) },
    { model: foe, test: defenderTest(view, foe, stance, hasCard), strikes: stance === 'fight' },
  );
  const risks = [
    { label: 'Attacker hurt', chance: killed + injured },
    { label: 'Attacker killed', chance: killed },
  ];
  return [...damageChances(theirs), ...(stance === 'fight' ? risks : possible(risks))];
}

export function fightOdds(view: View, melee: Melee, mayPlay: (card: RollCard) => boolean): OddsTable | undefined {
  return oddsTable(
    stancesOf(view, melee.defender).flatMap(({ id }) =>
      (mayPlay(cardFor(id)) ? [false, true] : [false]).map((hasCard) => ({
        label: `${id === 'fight' ? 'Fight' : 'Survive'}${hasCard ? `, ${ruleName(cardFor(id))}` : ''}`,
        chances: fightChances(view, melee, id, hasCard),
      })),
    ),
  );
}

export function breakAwayChances(view: View, model: Model, foe: Model, answer: Answer, isFierce: boolean): Chance[] {
  const striker = { model: foe, test: defenderTest(view, foe, 'fight', isFierce), strikes: true };
  const victim = { model, test: breakAwayTest(view, model, answer), strikes: false };
  // A loader steps in for his dead gunner.
  const hasHeir = teamOf(view, model).length > 1;
  const getsAway = fateInMelee(view, striker, victim, (attack, defence) => !doubles(attack, defence)).chance(
    ({ isDead, isThrown, faults }) => (isDead ? hasHeir : !isThrown && !faults.includes('immobilised')),
  );
  return [{ label: 'Gets away', chance: getsAway }, ...damageChances(fateInMelee(view, striker, victim))];
}

export function breakAwayOdds(view: View, model: Model, foe: Model, answer: Answer): OddsTable | undefined {
  return cardOdds('ferocity', (isFierce) => breakAwayChances(view, model, foe, answer, isFierce));
}
