// What each kind of attack may do to a model. Previews and the computer both read these.
import { HEADINGS, headingBetween, sameCube } from '../../../battlefield/geometry/grid';
import type { OddsTable } from '../../../engine/choices';
import type { Hit, Trait } from '../abilities/hooks';
import {
  BRACING,
  breachOf,
  type Explosion,
  explosionTest,
  rollingIn,
  shelterTest,
} from '../procedures/combat/explosions';
import { explosionOf, type RangedAttack, scatterOf } from '../procedures/combat/shooting';
import { doubles, type Test, triples, withCard } from '../queries/dice';
import { immunityOf, isLoader } from '../queries/models';
import { isLobbed } from '../queries/targeting';
import { fightWeapons } from '../queries/weapons';
import type { Model, View } from '../state';
import { cardOdds, harmChances, onTargetChance, opposedChance } from './chances';
import { Fate } from './fate';

function afterHit(fate: Fate, traits: readonly Trait[], hit: Hit): Fate {
  return traits.reduce((soFar, trait) => trait.foreseeHit?.(soFar, hit) ?? soFar, fate);
}

/** Of a Shoot, or of a Blaze Away for the model that a triple would pick. */
export function fateUnderFire(view: View, shot: RangedAttack, victim: Model, survive: Test): Fate {
  const fate = Fate.of(view, victim);
  return fate.opposed(shot.test, survive, (attack, defence) => {
    const isHit = shot.target !== undefined || (triples(attack, defence) && !isLoader(victim));
    const hit = { attacker: shot.attacker, victim: victim.id, attack, defence };
    return afterHit(isHit ? fate.harmed(attack - defence, shot.ap) : fate, shot.weapon.traits, hit);
  });
}

function fateInBurst(fate: Fate, explosion: Explosion, ducks: boolean): Fate {
  const { view, victim } = fate;
  const heading = headingBetween(explosion.cube, victim.cube);
  const shelter = withCard(shelterTest(view, victim, explosion), 'duck', ducks);
  return fate.opposed(explosionTest(explosion), shelter, (force, survive) => {
    if (force < survive) return fate;
    let after = explosion.kind === 'frag' ? fate.harmed(force - survive, explosion.ap) : fate;
    if (sameCube(victim.cube, explosion.cube)) after = after.hurled(undefined);
    else if (heading && doubles(force, survive)) after = after.hurled(heading, BRACING);
    for (const trait of force > survive ? explosion.traits : []) after = trait.foreseeBurst?.(after) ?? after;
    return after;
  });
}

export function burstOdds(view: View, explosion: Explosion, victims: readonly Model[]): OddsTable | undefined {
  return cardOdds('duck', (ducks) =>
    victims.flatMap((victim) => harmChances(fateInBurst(Fate.of(view, victim), explosion, ducks))),
  );
}

export interface Landing {
  explosion: Explosion;
  caught: Model[];
  chance: number;
}

/** Where an attack may burst, on target first. Direct fire needs the `survive` test that it must beat. */
export function landingsOf(view: View, shot: RangedAttack, survive?: Test): Landing[] {
  const onTarget = survive ? opposedChance(shot.test, survive, (a, d) => a > d) : onTargetChance(shot.test);
  const strays = isLobbed(shot.kind) ? HEADINGS.flatMap((heading) => scatterOf(view, shot, heading).landing ?? []) : [];
  return [undefined, ...strays].flatMap((scatteredTo) => {
    const explosion = explosionOf(shot, scatteredTo);
    const chance = scatteredTo ? (1 - onTarget) / HEADINGS.length : onTarget;
    return explosion ? [{ explosion, caught: rollingIn(view, explosion.cube), chance }] : [];
  });
}

export function fateUnderShell(view: View, landings: readonly Landing[], victim: Model, ducks = false): Fate {
  const fate = Fate.of(view, victim);
  const near = landings.filter(({ caught }) => caught.some(({ id }) => id === victim.id));
  const spared = near.reduce((left, { chance }) => left - chance, 1);
  return fate.either(
    [[undefined, spared], ...near.map(({ explosion, chance }) => [explosion, chance] as const)],
    (explosion) => (explosion ? fateInBurst(fate, explosion, ducks) : fate),
  );
}

/** One side of a Fight or a Break Away. */
interface Duellist {
  model: Model;
  test: Test;
  /** It rolls Fight, and so deals damage. */
  strikes: boolean;
  /** From a card. */
  extraAp?: number;
}

/** The winner is taken to use its weapon with the best AP. Only the scores that `counts` accepts are followed. */
export function fateInMelee(
  view: View,
  striker: Duellist,
  victim: Duellist,
  counts = (_attack: number, _defence: number): boolean => true,
): Fate {
  const fate = Fate.of(view, victim.model);
  const [{ ap = 0, traits = [] } = {}] = fightWeapons(view, striker.model);
  return fate.opposed(striker.test, victim.test, (attack, defence) => {
    if (!counts(attack, defence)) return undefined;
    if (attack <= defence || !striker.strikes) return fate;
    const hit = { attacker: striker.model.id, victim: victim.model.id, attack, defence };
    return afterHit(fate.harmed(attack - defence, ap + (striker.extraAp ?? 0)), traits, hit);
  });
}

/** Both fates in a Fight. Whoever makes a Vehicle blow up is caught in that. */
export function fatesInFight(view: View, one: Duellist, other: Duellist): [Fate, Fate] {
  const struck = [fateInMelee(view, other, one), fateInMelee(view, one, other)] as const;
  const withBreach = (own: Fate, theirs: Fate): Fate => {
    const blowsUp = theirs.chance(({ hasBlownUp }) => hasBlownUp);
    if (blowsUp === 0 || immunityOf(view, own.victim, 'explosions')) return own;
    // It won that Fight, so the chance comes out of its being untouched.
    const untouched = Fate.of(view, own.victim);
    const caught = fateInBurst(untouched, breachOf(theirs.victim), false);
    return own.either(
      [
        [own, 1],
        [untouched, -blowsUp],
        [caught, blowsUp],
      ],
      (fate) => fate,
    );
  };
  return [withBreach(struck[0], struck[1]), withBreach(struck[1], struck[0])];
}
