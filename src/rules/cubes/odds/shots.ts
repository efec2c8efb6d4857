// The chances of a ranged attack, with and without the target's Duck.

import { uniqBy } from 'es-toolkit';
import { sameCube } from '../../../battlefield/geometry/grid';
import { mapped, type Odds } from '../../../dice/odds';
import type { Chance } from '../../../display/previews';
import type { OddsTable } from '../../../engine/choices';
import type { SideId } from '../../../engine/sides';
import { mightPlay } from '../procedures/cards';
import { rollingIn } from '../procedures/combat/explosions';
import { blazeEffects, duckersOf, type RangedAttack, shootEffects } from '../procedures/combat/shooting';
import { oddsAgainst } from '../queries/damage';
import { type Test, withCard } from '../queries/dice';
import { isLoader, isVehicle, modelOf, modelsIn, teamOf } from '../queries/models';
import { defenceTest, defenderOf, isLobbed } from '../queries/targeting';
import { burstOf } from '../queries/weapons';
import type { Model, View } from '../state';
import {
  blazeChances,
  cardOdds,
  damageChances,
  harmChances,
  hurtChances,
  onTargetChance,
  resultsOf,
  seenBy,
} from './chances';
import { type BurstSite, breachCases, burstSitesOf, LAST_ROOM, LATER_DUCK, shellForecast } from './explosions';
import { type Forecast, forecastOf } from './forecast';

export function shootForecast(view: View, shot: RangedAttack, victim: Model, survive: Test): Forecast {
  const scores = oddsAgainst(view, victim, shot.test, survive);
  return forecastOf(
    view,
    victim,
    mapped(scores, (each) => shootEffects(shot, each)),
  );
}

/** `isPicked` is whether a triple's damage would go to this model. */
export function blazeForecast(
  view: View,
  shot: RangedAttack,
  victim: Model,
  survive: Test,
  isPicked = !isLoader(victim),
): Forecast {
  const cases = mapped(oddsAgainst(view, victim, shot.test, survive), (scores) => {
    const { aggression, damage, traits } = blazeEffects(shot, scores);
    return [...aggression, ...(isPicked ? damage : []), ...traits];
  });
  return forecastOf(view, victim, cases);
}

/** For those that it reaches if it is on target, counting the misses that reach them too. */
function burstChances(view: View, side: SideId, sites: Odds<BurstSite>, ducks: (victim: Model) => boolean): Chance[] {
  const aimed = sites[0]?.value;
  if (!aimed) return [];
  return aimed.caught.flatMap((victim) => {
    const forecast = shellForecast(view, sites, victim, ducks(victim));
    const chancesOf = sameCube(victim.cube, aimed.explosion.cube) ? harmChances : hurtChances;
    return seenBy(side, forecast, chancesOf(forecast));
  });
}

/** A bystander's risk that would round to 0% is not listed. */
const WORTH_A_LINE = 0.005;

/** For those whom only the target's blowing up would reach. A Blaze Away may hurt those in its cube in both ways. */
function bystanderChances(forecast: Forecast, { kind, cube, attacker }: RangedAttack): Chance[] {
  const { view } = forecast;
  const near = resultsOf(forecast).blownUp >= WORTH_A_LINE ? rollingIn(view, cube) : [];
  return near
    .filter((each) => kind === 'shoot' || !sameCube(each.cube, cube))
    .map((each) => forecastOf(view, each, breachCases(forecast, each)))
    .flatMap((caught) => seenBy(modelOf(view, attacker).side, caught, hurtChances(caught)))
    .filter(({ chance }) => chance >= WORTH_A_LINE);
}

export function shotChances(view: View, attack: RangedAttack, ducks: (victim: Model) => boolean): Chance[] {
  const { side } = modelOf(view, attack.attacker);
  if (isLobbed(attack.kind)) {
    const onTarget = { label: 'On target', chance: onTargetChance(attack.test) };
    return [onTarget, ...burstChances(view, side, burstSitesOf(view, attack), ducks)];
  }
  const defender = defenderOf(view, attack);
  const defence = withCard(defenceTest(view, attack), 'duck', ducks(defender));
  if (burstOf(attack.weapon)) {
    const sites = burstSitesOf(view, attack, defence);
    // The defender's one card goes to the roll against the shot.
    const harms = burstChances(
      view,
      side,
      sites,
      (victim) => ducks(victim) && !teamOf(view, defender).includes(victim),
    );
    return [{ label: 'Explodes', chance: sites[0]?.chance ?? 0 }, ...harms];
  }
  if (attack.target) {
    const forecast = shootForecast(view, attack, defender, defence);
    return [...damageChances(forecast), ...bystanderChances(forecast, attack)];
  }
  const forecasts = modelsIn(view, attack.cube).map((each) => blazeForecast(view, attack, each, defence));
  const harms = forecasts.flatMap((forecast) => [
    ...seenBy(side, forecast, harmChances(forecast)),
    ...bystanderChances(forecast, attack),
  ]);
  return [...blazeChances(attack.test, defence), ...harms];
}

/** What a shot's chances leave out. */
export function uncountedInShot(view: View, attack: RangedAttack): string[] {
  const [aimed, ...strays] = burstSitesOf(view, attack).map(({ value }) => value);
  const victims = aimed?.caught ?? (attack.target ? [defenderOf(view, attack)] : modelsIn(view, attack.cube));
  const bystanders = strays.flatMap(({ caught }) => caught).filter((each) => !victims.includes(each));
  const names = uniqBy(bystanders, ({ id }) => id).map(({ name }) => name);
  const rollsAgain = aimed !== undefined || attack.weapon.traits.some((trait) => trait.hitEffects);
  const harms = burstOf(attack.weapon) !== 'smoke';
  const ducksLater = harms && rollsAgain && duckersOf(view, attack).some((each) => mightPlay(view, each, 'duck'));
  const tanks = victims.length > 1 ? victims.filter((each) => isVehicle(view, each)) : [];
  return [
    ...(names.length > 0 ? [`a scatter onto ${names.join(', ')}`] : []),
    ...(aimed && victims.length > 1 ? [LAST_ROOM] : []),
    ...tanks.map(({ name }) => `those in its cube, if ${name} blows up`),
    ...(ducksLater ? [LATER_DUCK] : []),
  ];
}

/** With no card, and with a Duck for each enemy who `mayDuck`. */
export function duckOdds(view: View, attack: RangedAttack, mayDuck: (victim: Model) => boolean): OddsTable | undefined {
  const duckers = duckersOf(view, attack).filter(mayDuck);
  if (duckers.length === 0) return undefined;
  const chancesIf = (isPlayed: boolean): Chance[] =>
    shotChances(view, attack, (victim) => isPlayed && duckers.includes(victim));
  return cardOdds('duck', chancesIf, uncountedInShot(view, attack));
}
