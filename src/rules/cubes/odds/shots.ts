// The chances of a ranged attack, with and without the target's Duck.

import { sameCube } from '../../../battlefield/geometry/grid';
import type { Chance } from '../../../display/previews';
import type { OddsTable } from '../../../engine/choices';
import { duckersOf, type RangedAttack } from '../procedures/combat/shooting';
import { withCard } from '../queries/dice';
import { modelsIn, teamOf } from '../queries/models';
import { defenceTest, defenderOf, isLobbed } from '../queries/targeting';
import { burstOf } from '../queries/weapons';
import type { Model, View } from '../state';
import { blazeChances, cardOdds, damageChances, harmChances, onTargetChance, possible } from './chances';
import { fateUnderFire, fateUnderShell, type Landing, landingsOf } from './forecasts';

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

export function shotChances(view: View, attack: RangedAttack, ducks: (victim: Model) => boolean): Chance[] {
  if (isLobbed(attack.kind)) {
    const onTarget = { label: 'On target', chance: onTargetChance(attack.test) };
    return [onTarget, ...burstChances(view, landingsOf(view, attack), ducks)];
  }
  const defender = defenderOf(view, attack);
  const defence = withCard(defenceTest(view, attack), 'duck', ducks(defender));
  if (burstOf(attack.weapon)) {
    const landings = landingsOf(view, attack, defence);
    // The defender's one card goes to the roll against the shot.
    const harms = burstChances(view, landings, (victim) => ducks(victim) && !teamOf(view, defender).includes(victim));
    return [{ label: 'Explodes', chance: landings[0]?.chance ?? 0 }, ...harms];
  }
  if (attack.target) return damageChances(fateUnderFire(view, attack, defender, defence));
  const harms = modelsIn(view, attack.cube).flatMap((each) => harmChances(fateUnderFire(view, attack, each, defence)));
  return [...blazeChances(attack.test, defence), ...harms];
}

/** With no card, and with a Duck for each enemy who `mayDuck`. */
export function duckOdds(view: View, attack: RangedAttack, mayDuck: (victim: Model) => boolean): OddsTable | undefined {
  const duckers = duckersOf(view, attack).filter(mayDuck);
  if (duckers.length === 0) return undefined;
  return cardOdds('duck', (isPlayed) => shotChances(view, attack, (victim) => isPlayed && duckers.includes(victim)));
}
