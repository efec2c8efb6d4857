// The chances of those whom an explosion may catch.

import { HEADINGS } from '../../../battlefield/geometry/grid';
import { followed, mapped, type Odds } from '../../../dice/odds';
import type { Chance } from '../../../display/previews';
import type { OddsTable } from '../../../engine/choices';
import type { Effect } from '../procedures/combat/effects';
import {
  breachOf,
  burstEffects,
  type Explosion,
  explosionTest,
  rollingIn,
  shelterTest,
} from '../procedures/combat/explosions';
import { explosionOf, type RangedAttack, scatterOf } from '../procedures/combat/shooting';
import { oddsAgainst } from '../queries/damage';
import { type Test, wins, withCard } from '../queries/dice';
import { isLobbed } from '../queries/targeting';
import type { Model, View } from '../state';
import { cardOdds, harmChances, onTargetChance, opposedChance } from './chances';
import { type Forecast, forecastOf } from './forecast';

function burstCases(view: View, explosion: Explosion, victim: Model, ducks = false): Odds<Effect[]> {
  const shelter = withCard(shelterTest(view, victim, explosion), 'duck', ducks);
  const scores = oddsAgainst(view, victim, explosionTest(explosion), shelter);
  return mapped(scores, (each) => burstEffects(explosion, victim, each).flat());
}

export const LAST_ROOM = 'a thrown model taking the last room in a cube';
export const LATER_DUCK = 'a Duck kept for a later roll';

export function burstOdds(view: View, explosion: Explosion, victims: readonly Model[]): OddsTable | undefined {
  const chancesIf = (ducks: boolean): Chance[] =>
    victims.flatMap((victim) => harmChances(forecastOf(view, victim, burstCases(view, explosion, victim, ducks))));
  return cardOdds('duck', chancesIf, [...(rollingIn(view, explosion.cube).length > 1 ? [LAST_ROOM] : []), LATER_DUCK]);
}

/** What may happen to a bystander if the model in this forecast blows up. */
export function breachCases({ view, victim, odds }: Forecast, bystander: Model): Odds<Effect[]> {
  const blowsUp = odds.filter(({ value }) => value.hasBlownUp);
  const isCaught = blowsUp.length > 0 && rollingIn(view, victim.cube).some(({ id }) => id === bystander.id);
  return isCaught ? followed(blowsUp, () => burstCases(view, breachOf(victim), bystander)) : [];
}

export interface BurstSite {
  explosion: Explosion;
  caught: Model[];
}

/** Where an attack may burst, on target first. Direct fire needs the `survive` test that it must beat. */
export function burstSitesOf(view: View, shot: RangedAttack, survive?: Test): Odds<BurstSite> {
  const onTarget = survive ? opposedChance(shot.test, survive, wins) : onTargetChance(shot.test);
  const misses = isLobbed(shot.kind) ? HEADINGS.flatMap((heading) => scatterOf(view, shot, heading).landing ?? []) : [];
  return [undefined, ...misses].flatMap((scatteredTo) => {
    const explosion = explosionOf(shot, scatteredTo);
    const chance = scatteredTo ? (1 - onTarget) / HEADINGS.length : onTarget;
    return explosion ? [{ value: { explosion, caught: rollingIn(view, explosion.cube) }, chance }] : [];
  });
}

export function shellForecast(view: View, sites: Odds<BurstSite>, victim: Model, ducks = false): Forecast {
  const cases = followed(sites, ({ explosion, caught }) =>
    caught.some(({ id }) => id === victim.id) ? burstCases(view, explosion, victim, ducks) : [],
  );
  return forecastOf(view, victim, cases);
}
