// The tests and chances in a ranged attack's preview.
import { sameCube } from '../../../battlefield/geometry/grid';
import type { Chance, Preview } from '../../../display/previews';
import type { Answer, OddsTable } from '../../../engine/choices';
import { distinctBy } from '../../../engine/lists';
import { blazeChances, damageChances, harmChances, onTargetChance, possible } from '../odds/chances';
import { fateUnderFire, fateUnderShell, type Landing, landingsOf, shaken } from '../odds/forecasts';
import { mightPlay, supposesCard } from '../procedures/cards';
import { cardOdds } from '../procedures/defence';
import { displayOf } from '../procedures/dice';
import { type Attack, explosionOf } from '../procedures/shooting';
import { withCard } from '../procedures/survive';
import { isVehicle, modelsIn, teamOf } from '../queries/models';
import { defenceTest, defenderOf, isLobbed } from '../queries/targeting';
import { burstOf } from '../queries/weapons';
import type { Model, View } from '../state';

/** For those that it reaches if it is on target, counting the misses that reach them too. */
function burstChances(view: View, landings: readonly Landing[], ducks: (victim: Model) => boolean): Chance[] {
  const [aimed] = landings;
  return (aimed?.caught ?? []).flatMap((victim) => {
    const fate = fateUnderShell(view, landings, victim, ducks(victim));
    return aimed && sameCube(victim.cube, aimed.explosion.cube)
      ? harmChances(fate)
      : possible([{ label: `Hurts ${victim.name}`, chance: fate.killed + fate.injured }]);
  });
}

function chancesOf(view: View, attack: Attack, ducks: (victim: Model) => boolean): Chance[] {
  if (isLobbed(attack.kind)) {
    const onTarget = { label: 'On target', chance: onTargetChance(attack.test) };
    return [onTarget, ...burstChances(view, landingsOf(view, attack), ducks)];
  }
  const defender = defenderOf(view, attack);
  const defence = withCard(defenceTest(view, attack), 'duck', ducks(defender));
  if (burstOf(attack.arm)) {
    const landings = landingsOf(view, attack, defence);
    // The defender's one card goes to the roll against the shot.
    const harms = burstChances(view, landings, (victim) => ducks(victim) && !teamOf(view, defender).includes(victim));
    return [{ label: 'Explodes', chance: landings[0]?.chance ?? 0 }, ...harms];
  }
  if (attack.target) return damageChances(fateUnderFire(view, attack, defender, defence));
  const harms = modelsIn(view, attack.cube).flatMap((each) => harmChances(fateUnderFire(view, attack, each, defence)));
  return [...blazeChances(attack.test, defence), ...harms];
}

/** The enemies who will roll to Survive, if the attack is on target. */
export function duckersOf(view: View, attack: Attack): Model[] {
  const caught = explosionOf(attack) ? shaken(view, attack.cube).filter(({ side }) => side !== attack.test.side) : [];
  return distinctBy([...(isLobbed(attack.kind) ? [] : [defenderOf(view, attack)]), ...caught], ({ id }) => id);
}

/** With no card, and with a Duck for each enemy who `mayDuck`. */
export function duckOdds(view: View, attack: Attack, mayDuck: (victim: Model) => boolean): OddsTable | undefined {
  const duckers = duckersOf(view, attack).filter(mayDuck);
  if (duckers.length === 0) return undefined;
  return cardOdds('duck', (isPlayed) => chancesOf(view, attack, (victim) => isPlayed && duckers.includes(victim)));
}

function uncountedIn(view: View, attack: Attack): string[] {
  const [aimed, ...strays] = landingsOf(view, attack);
  const victims = aimed?.caught ?? (attack.target ? [defenderOf(view, attack)] : modelsIn(view, attack.cube));
  const bystanders = strays.flatMap(({ caught }) => caught).filter((each) => !victims.includes(each));
  const names = distinctBy(bystanders, ({ id }) => id).map(({ name }) => name);
  const rollsAgain = aimed !== undefined || attack.arm.traits.some((trait) => trait.afterHit);
  const harms = burstOf(attack.arm) !== 'smoke';
  const ducksLater = harms && rollsAgain && duckersOf(view, attack).some((each) => mightPlay(view, each, 'duck'));
  const tanks = harms ? victims.filter((each) => isVehicle(view, each) && shaken(view, each.cube).length > 0) : [];
  return [
    ...(names.length > 0 ? [`a scatter onto ${names.join(', ')}`] : []),
    ...(aimed && victims.length > 1 ? ['a thrown model taking the last room in a cube'] : []),
    ...tanks.map(({ name }) => `those nearby, if ${name} blows up`),
    ...(ducksLater ? ['a Duck kept for a later roll'] : []),
  ];
}

export function shotOdds(
  view: View,
  attack: Attack,
  answer: Answer,
): Pick<Preview, 'tests' | 'chances' | 'odds' | 'uncounted'> {
  const ducks = (victim: Model): boolean => supposesCard(answer, victim, 'duck');
  const defence = isLobbed(attack.kind)
    ? []
    : [withCard(defenceTest(view, attack), 'duck', ducks(defenderOf(view, attack)))];
  return {
    tests: [attack.test, ...defence].map(displayOf),
    chances: chancesOf(view, attack, ducks),
    uncounted: uncountedIn(view, attack),
    odds: duckOdds(view, attack, (victim) => mightPlay(view, victim, 'duck')),
  };
}
