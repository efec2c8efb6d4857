// The tests and chances in a ranged attack's preview.
import { sameCube } from '../../../battlefield/grid';
import type { Answer } from '../../../engine/choices';
import type { Chance, Preview } from '../../../engine/display';
import { foreseesCard } from '../cards';
import { displayOf, type Test } from '../dice';
import { fateUnderFire, fateUnderShell, type Landing, landingsOf } from '../forecasts';
import { modelsIn } from '../models';
import { blazeChances, damageChances, harmChances, onTargetChance, possible } from '../odds';
import type { Attack } from '../shooting';
import type { Model, View } from '../state';
import { withCard } from '../survive';
import { defenceTest, defenderOf, isLobbed } from '../targeting';
import { burstOf } from '../weapons';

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

function directChances(view: View, attack: Attack, defence: Test): Chance[] {
  if (burstOf(attack.arm)) {
    const landings = landingsOf(view, attack, defence);
    return [{ label: 'Explodes', chance: landings[0]?.chance ?? 0 }, ...burstChances(view, landings, () => false)];
  }
  if (attack.target) return damageChances(fateUnderFire(view, attack, defenderOf(view, attack), defence));
  const harms = modelsIn(view, attack.cube).flatMap((each) => harmChances(fateUnderFire(view, attack, each, defence)));
  return [...blazeChances(attack.test, defence), ...harms];
}

export function shotOdds(view: View, attack: Attack, answer: Answer): Pick<Preview, 'tests' | 'chances'> {
  const ducks = (victim: Model): boolean => foreseesCard(answer, victim, 'duck');
  if (isLobbed(attack.kind)) {
    const onTarget = { label: 'On target', chance: onTargetChance(attack.test) };
    const harms = burstChances(view, landingsOf(view, attack), ducks);
    return { tests: [displayOf(attack.test)], chances: [onTarget, ...harms] };
  }
  const defence = withCard(defenceTest(view, attack), 'duck', ducks(defenderOf(view, attack)));
  return { tests: [attack.test, defence].map(displayOf), chances: directChances(view, attack, defence) };
}
