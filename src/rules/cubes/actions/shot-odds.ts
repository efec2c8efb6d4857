// The tests and chances in a ranged attack's preview.
import { type Cube, sameCube } from '../../../battlefield/grid';
import type { Answer } from '../../../engine/choices';
import type { Preview } from '../../../engine/display';
import { foreseesCard } from '../cards';
import { displayOf, type Test, triples } from '../dice';
import { caughtIn, explosionTest, shelterTest } from '../explosions';
import { immunityOf, isLoader, modelsIn } from '../models';
import { blazeChances, type Chances, damageChances, fateOf, harmChances, onTargetChance, opposedChance } from '../odds';
import { type Attack, explosionOf } from '../shooting';
import type { Model, View } from '../state';
import { withCard } from '../survive';
import { defenceTest, defenderOf, isLobbed } from '../targeting';
import { burstOf } from '../weapons';

export function shaken(view: View, cube: Cube): Model[] {
  return caughtIn(view, cube).filter((victim) => !immunityOf(view, victim, 'explosions'));
}

/** What a Frag does in its own cube, once it has burst there. `ducks` is whether a model adds the card to that roll. */
function fragChances(view: View, attack: Attack, ducks: (victim: Model) => boolean): Chances {
  const explosion = explosionOf(attack);
  if (explosion?.kind !== 'frag') return [];
  const inCube = shaken(view, attack.cube).filter(({ cube }) => sameCube(cube, attack.cube));
  return inCube.flatMap((victim) => {
    const shelter = withCard(shelterTest(view, victim, explosion), 'duck', ducks(victim));
    return harmChances(victim.name, fateOf(view, victim, attack.ap, [explosionTest(explosion), shelter]), true);
  });
}

/** The firer picks who is hit by a triple, so each model's chances are those that it has if picked. */
function tripleChances(view: View, attack: Attack, defence: Test): Chances {
  const potentialOf = (own: number, theirs: number): number => (triples(own, theirs) ? own - theirs : 0);
  return modelsIn(view, attack.cube)
    .filter((victim) => !isLoader(victim))
    .flatMap((victim) =>
      harmChances(victim.name, fateOf(view, victim, attack.ap, [attack.test, defence], potentialOf)),
    );
}

function directChances(view: View, attack: Attack, defence: Test): Chances {
  const defender = defenderOf(view, attack);
  if (burstOf(attack.arm)) {
    const chance = opposedChance(attack.test, defence, (own, theirs) => own > theirs);
    return [{ label: 'Explodes', chance }, ...fragChances(view, attack, () => false)];
  }
  return attack.target
    ? damageChances(view, defender, fateOf(view, defender, attack.ap, [attack.test, defence]))
    : [...blazeChances(attack.test, defence), ...tripleChances(view, attack, defence)];
}

export function shotOdds(view: View, attack: Attack, answer: Answer): Pick<Preview, 'tests' | 'chances'> {
  const ducks = (victim: Model): boolean => foreseesCard(answer, victim, 'duck');
  if (isLobbed(attack.kind)) {
    const onTarget = { label: 'On target', chance: onTargetChance(attack.test) };
    return { tests: [displayOf(attack.test)], chances: [onTarget, ...fragChances(view, attack, ducks)] };
  }
  const defence = withCard(defenceTest(view, attack), 'duck', ducks(defenderOf(view, attack)));
  return { tests: [attack.test, defence].map(displayOf), chances: directChances(view, attack, defence) };
}
