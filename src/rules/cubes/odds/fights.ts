// The chances of a Fight and of a Break Away, under each reply that the other side may make.

import { certain, chanceThat, mapped, meanOf, type Odds } from '../../../dice/odds';
import { asRisks, type Chance } from '../../../display/previews';
import type { Answer, OddsTable } from '../../../engine/choices';
import type { RollCard } from '../procedures/cards';
import type { Effect } from '../procedures/combat/effects';
import { rollingIn } from '../procedures/combat/explosions';
import {
  attackerTest,
  breakAwayTest,
  cardFor,
  defenderTest,
  type FightStance,
  type Melee,
  stancesOf,
  strikeEffects,
  weakSpotAp,
} from '../procedures/combat/fights';
import { oddsAgainst } from '../queries/damage';
import { doubles, type Scores, wins } from '../queries/dice';
import { isVehicle, teamOf } from '../queries/models';
import { ruleName } from '../queries/rules';
import { fightWeapons } from '../queries/weapons';
import type { Model, View } from '../state';
import { cardOdds, damageChances, oddsTable, possible, resultsOf } from './chances';
import { breachCases } from './explosions';
import { type Forecast, forecastOf, type ModelOutcome } from './forecast';

/** What the winner's blows do. It is taken to use its weapon with the best AP. */
function strikeCases(view: View, winner: Model, scores: Odds<Scores>, extraAp = 0): Odds<Effect[]> {
  const [weapon] = fightWeapons(view, winner);
  const won = scores.filter(({ value }) => wins(...value));
  return mapped(won, (each) => strikeEffects(winner.id, weapon, each, extraAp));
}

/** The attacker's and the defender's. Whoever makes a Vehicle blow up is caught in that. */
export function fightForecasts(view: View, melee: Melee, stance: FightStance, hasCard = false): [Forecast, Forecast] {
  const { attacker, defender, answer } = melee;
  const [attack, defence] = [attackerTest(view, melee), defenderTest(view, defender, stance, hasCard)];
  const blows = strikeCases(view, attacker, oddsAgainst(view, defender, attack, defence), weakSpotAp(answer));
  const replies = stance === 'fight' ? strikeCases(view, defender, oddsAgainst(view, attacker, defence, attack)) : [];
  return [
    forecastOf(view, attacker, [...replies, ...breachCases(forecastOf(view, defender, blows), attacker)]),
    forecastOf(view, defender, [...blows, ...breachCases(forecastOf(view, attacker, replies), defender)]),
  ];
}

export function fightChances(view: View, melee: Melee, stance: FightStance, hasCard: boolean): Chance[] {
  const [own, theirs] = fightForecasts(view, melee, stance, hasCard);
  const { killed, injured } = resultsOf(own);
  const risks = asRisks([
    { label: 'Attacker hurt', chance: killed + injured },
    { label: 'Attacker killed', chance: killed },
  ]);
  return [...damageChances(theirs), ...(stance === 'fight' ? risks : possible(risks))];
}

/** What a Fight's chances leave out. */
export function uncountedInFight(view: View, { attacker, defender }: Melee): string[] {
  const tanks = [attacker, defender].filter((each) => isVehicle(view, each));
  const hasBystander =
    tanks.length > 0 && rollingIn(view, defender.cube).some(({ id }) => id !== attacker.id && id !== defender.id);
  return ['a free action after a double', ...(hasBystander ? ['those nearby, if a Vehicle blows up'] : [])];
}

export function fightOdds(view: View, melee: Melee, mayPlay: (card: RollCard) => boolean): OddsTable | undefined {
  return oddsTable(
    stancesOf(view, melee.defender).flatMap(({ id }) =>
      (mayPlay(cardFor(id)) ? [false, true] : [false]).map((hasCard) => ({
        label: `${id === 'fight' ? 'Fight' : 'Survive'}${hasCard ? `, ${ruleName(cardFor(id))}` : ''}`,
        chances: fightChances(view, melee, id, hasCard),
      })),
    ),
    uncountedInFight(view, melee),
  );
}

/** What the parting blow does to the model, and the chance that it then takes its step. */
export function breakAwayForecast(
  view: View,
  model: Model,
  foe: Model,
  answer: Answer,
  isFierce = false,
): { forecast: Forecast; getsAway: number } {
  const scores = oddsAgainst(
    view,
    model,
    defenderTest(view, foe, 'fight', isFierce),
    breakAwayTest(view, model, answer),
  );
  const forecastFor = (some: Odds<Scores>): Forecast => forecastOf(view, model, strikeCases(view, foe, some));
  // A loader steps in for his dead gunner.
  const canStep = (left: ModelOutcome): boolean =>
    left.isDead ? teamOf(view, model).length > 1 : !left.isThrown && !left.model.faults.includes('immobilised');
  const getsAway = meanOf(scores, (each) =>
    doubles(...each) ? 0 : chanceThat(forecastFor(certain(each)).odds, canStep),
  );
  return { forecast: forecastFor(scores), getsAway };
}

export function breakAwayChances(view: View, model: Model, foe: Model, answer: Answer, isFierce: boolean): Chance[] {
  const { forecast, getsAway } = breakAwayForecast(view, model, foe, answer, isFierce);
  return [{ label: 'Gets away', chance: getsAway }, ...asRisks(damageChances(forecast))];
}

export function breakAwayOdds(view: View, model: Model, foe: Model, answer: Answer): OddsTable | undefined {
  return cardOdds('ferocity', (isFierce) => breakAwayChances(view, model, foe, answer, isFierce));
}
