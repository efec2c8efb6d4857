import { cubeDistance, cubeName } from '../../../../battlefield/geometry/grid';
import { terrainOf } from '../../../../battlefield/terrain/terrain';
import type { Preview } from '../../../../display/previews';
import type { Answer } from '../../../../engine/choices';
import type { Acting } from '../../actions/action';
import { aimPoint } from '../../actions/ranged';
import { damageHeadline } from '../../odds/chances';
import { duckOdds, shotChances, uncountedInShot } from '../../odds/shots';
import { assumedCard, assuming, mightPlay, supposesCard } from '../../procedures/cards';
import { burstCubes, rollingIn } from '../../procedures/combat/explosions';
import { attackOf, duckersOf, explosionOf, type RangedAttack } from '../../procedures/combat/shooting';
import { withCard } from '../../queries/dice';
import { bodyOf, enemiesIn, immunityOf, modelOf } from '../../queries/models';
import { ruleName } from '../../queries/rules';
import { eyeOf } from '../../queries/sight';
import { type DeclaredShot, defenceTest, defenderOf, isLobbed } from '../../queries/targeting';
import { burstOf } from '../../queries/weapons';
import type { Model, View } from '../../state';
import { displayOf } from '../rolls';

function shotOdds(
  view: View,
  attack: RangedAttack,
  answer: Answer,
): Pick<Preview, 'tests' | 'headline' | 'chances' | 'odds' | 'uncounted'> {
  const ducks = (victim: Model): boolean => supposesCard(answer, victim, 'duck');
  const defence = isLobbed(attack.kind)
    ? []
    : [withCard(defenceTest(view, attack), 'duck', ducks(defenderOf(view, attack)))];
  const chances = shotChances(view, attack, ducks);
  const isAimed = attack.target && !isLobbed(attack.kind) && !burstOf(attack.weapon);
  return {
    tests: [attack.test, ...defence].map(displayOf),
    headline: isAimed ? damageHeadline(chances) : undefined,
    chances,
    uncounted: uncountedInShot(view, attack),
    odds: duckOdds(view, attack, (victim) => mightPlay(view, victim, 'duck')),
  };
}

export function shotPreview(acting: Acting, shot: DeclaredShot, answer: Answer): Preview {
  const { view, model } = acting;
  const { kind, weapon, cube, target } = shot;
  const attack = attackOf(acting, shot, answer);
  const explosion = explosionOf(attack);
  const immune = explosion
    ? enemiesIn(view, cube, model.side).filter((enemy) => immunityOf(view, enemy, 'explosions'))
    : [];
  const friends = explosion ? rollingIn(view, cube).filter(({ side }) => side === model.side) : [];
  const ducks = duckersOf(view, attack).flatMap((victim) => assumedCard(view, victim, answer, 'duck'));
  return {
    title: kind === 'indirect' ? 'Indirect shot' : ruleName(kind),
    detail: `${target ? modelOf(view, target).name : cubeName(cube)} · distance ${cubeDistance(model.cube, cube)} · AP ${attack.ap}${assuming(ducks)}`,
    verb: kind === 'throw-grenade' ? 'Throw' : 'Fire',
    ...shotOdds(view, attack, answer),
    warnings: [
      ...(friends.length > 0 ? [`The burst also reaches ${friends.map(({ name }) => name).join(', ')}`] : []),
      ...immune.map(({ name }) => `${name} ignores explosions`),
    ],
    flights: [{ from: eyeOf(bodyOf(view, model)), to: aimPoint(view, shot), lobbed: isLobbed(kind) }],
    burst: explosion ? burstCubes(terrainOf(view.setup.battlefield), cube) : target && !burstOf(weapon) ? [] : [cube],
  };
}
