// Resolving Shoot, Blaze Away, Throw Grenade and Indirect.

import { uniqBy } from 'es-toolkit';
import {
  bearing,
  type Cube,
  floorCentre,
  type Heading,
  neighbour,
  sameStack,
} from '../../../../battlefield/geometry/grid';
import { terrainOf } from '../../../../battlefield/terrain/terrain';
import { type Answer, isTicked } from '../../../../engine/choices';
import type { Procedure } from '../../../../engine/procedure';
import { when } from '../../../../kit/modifiers';
import { offerOf } from '../../../../kit/questions';
import type { Acting } from '../../actions/action';
import { diceFrom } from '../../queries/abilities';
import { hasRoute, isSolid } from '../../queries/barriers';
import { doubles, type Scores, type Test, triples, wins } from '../../queries/dice';
import { isLoader, isVehicle, modelOf, modelsIn, teamOf } from '../../queries/models';
import { hasSmoke } from '../../queries/sight';
import { attackTest, type DeclaredShot, defenceTest, defenderOf, isLobbed } from '../../queries/targeting';
import { burstOf, isOutOfArc, turretOf } from '../../queries/weapons';
import type { Model, View } from '../../state';
import { onModels, record } from '../../state/record';
import { playChosenCard } from '../cards';
import { malfunctions, rollTest } from '../dice';
import { spendItem } from '../items';
import { choose } from '../questions';
import { spendVeteranDie } from '../veterans';
import { shiftAggression } from './aggression';
import { damageEffects } from './damage';
import { rollAgainst } from './defence';
import { applyEffects, type Effect, effect, traitEffects } from './effects';
import { type Explosion, explode, rollingIn } from './explosions';
import { weakSpotAp } from './fights';
import { questionOdds } from './question-odds';
import { rollScatter } from './throwing';

/** A shot with all that was settled before its dice. */
export interface RangedAttack extends DeclaredShot {
  attacker: string;
  ap: number;
  test: Test;
}

export function attackOf(acting: Acting, shot: DeclaredShot, answer: Answer): RangedAttack {
  const ap = shot.weapon.ap + weakSpotAp(answer) + (isTicked(answer, 'ap-ammo') ? 1 : 0);
  return { ...shot, attacker: acting.model.id, ap, test: attackTest(acting, shot, answer) };
}

/** `scatteredTo` is where a miss came down. */
export function explosionOf({ weapon, ap, cube, test }: RangedAttack, scatteredTo?: Cube): Explosion | undefined {
  const kind = burstOf(weapon);
  if (kind !== 'blast' && kind !== 'frag') return undefined;
  const modifiers = [...when(!scatteredTo, 'on-target', 1), ...diceFrom(weapon.traits, 'explosion')];
  return { cube: scatteredTo ?? cube, kind, ap, modifiers, traits: weapon.traits, side: test.side };
}

function* burst(game: View, attack: RangedAttack, scatteredTo?: Cube, promised?: Set<string>): Procedure {
  const explosion = explosionOf(attack, scatteredTo);
  if (explosion) return yield* explode(game, explosion, promised);
  const cube = scatteredTo ?? attack.cube;
  const smoke = hasSmoke(game, cube) ? game.state.smoke : [...game.state.smoke, cube];
  yield* record({ name: 'smoke-rises', rule: 'smoke', cube, patch: { smoke } });
}

/** Where a miss goes, and where it comes down unless that is off the table. */
export function scatterOf(
  view: View,
  { kind, cube }: DeclaredShot,
  heading: Heading,
): { beyond: Cube; landing?: Cube } {
  const terrain = terrainOf(view.setup.battlefield);
  const isWalledIn = kind === 'throw-grenade' && !hasRoute(terrain, cube, heading, (crossing) => !isSolid(crossing));
  const beyond = isWalledIn ? cube : neighbour(cube, heading);
  if (!terrain.contains(beyond)) return { beyond };
  return {
    beyond,
    landing: kind === 'indirect' ? terrain.topCube(beyond.col, beyond.row) : terrain.floorBelow(beyond),
  };
}

function* lob(game: View, attack: RangedAttack): Procedure {
  const { kind, cube, attacker: model } = attack;
  if ((yield* rollTest(game, attack.test)) > 0) {
    yield* record({ name: 'lands', rule: kind, model, cube });
    return yield* burst(game, attack);
  }
  const heading = yield* rollScatter(game, model);
  const { beyond, landing } = scatterOf(game, attack, heading);
  if (!landing) return yield* record({ name: 'scatters-off', rule: 'scatter', model, cube: beyond, thing: heading });
  const rule = kind === 'indirect' && landing.level > 1 ? 'scatter-roof' : 'scatter';
  yield* record({ name: sameStack(beyond, cube) ? 'bounces' : 'scatters', rule, model, cube: landing, thing: heading });
  yield* burst(game, attack, landing);
}

export function shootEffects({ attacker, weapon, ap }: RangedAttack, scores: Scores): Effect[] {
  const [attack, defence] = scores;
  return [
    ...damageEffects(scores, ap),
    ...(doubles(attack, defence) ? [effect(shiftAggression, { steps: -1, rule: 'shoot-double' })] : []),
    ...traitEffects(weapon.traits, { attacker, attack, defence }),
  ];
}

function* shoot(game: View, shot: RangedAttack, target: string, scores: Scores): Procedure {
  if (!wins(...scores)) yield* record({ name: 'survives', rule: 'shoot', model: target });
  yield* applyEffects(game, target, shootEffects(shot, scores));
}

/** The damage goes to one model in the cube, and the rest to all of them. */
export function blazeEffects(
  { attacker, weapon, ap }: RangedAttack,
  scores: Scores,
): Record<'aggression' | 'damage' | 'traits', Effect[]> {
  const [attack, defence] = scores;
  const steps = doubles(defence, attack) ? 1 : doubles(attack, defence) ? -2 : attack > defence ? -1 : 0;
  const rule = steps > 0 ? 'blaze-away-backfire' : 'blaze-away';
  return {
    aggression: steps === 0 ? [] : [effect(shiftAggression, { steps, rule })],
    damage: triples(attack, defence) ? damageEffects(scores, ap) : [],
    traits: traitEffects(weapon.traits, { attacker, attack, defence }),
  };
}

function* blazeAway(game: View, shot: RangedAttack, scores: Scores): Procedure {
  const victims = modelsIn(game, shot.cube);
  const { aggression, damage, traits } = blazeEffects(shot, scores);
  if (aggression.length === 0) yield* record({ name: 'no-effect', rule: 'blaze-away' });
  for (const { id } of victims) yield* applyEffects(game, id, aggression);
  const exposed = victims.filter((victim) => !isLoader(victim));
  if (damage.length > 0 && exposed.length > 0) {
    const { side } = modelOf(game, shot.attacker);
    const victim = yield* choose({ side, topic: 'blaze-victim', model: shot.attacker }, exposed.map(offerOf));
    yield* record({ name: 'is-singled-out', rule: 'blaze-away-triple', model: victim });
    yield* applyEffects(game, victim, damage);
  }
  for (const { id } of victims) yield* applyEffects(game, id, traits);
}

function* fireDirectly(game: View, shot: RangedAttack): Procedure {
  const promised = new Set<string>();
  const asking = { others: duckersOf(game, shot), promised, odds: () => questionOdds().shot(game, shot, () => true) };
  const scores = yield* rollAgainst(game, shot.test, defenceTest(game, shot), asking);
  if (burstOf(shot.weapon))
    yield* wins(...scores) ? burst(game, shot, undefined, promised) : record({ name: 'no-effect', rule: shot.kind });
  else if (shot.target) yield* shoot(game, shot, shot.target, scores);
  else yield* blazeAway(game, shot, scores);
}

const DECLARATIONS = { shoot: 'shoots', 'blaze-away': 'blazes', 'throw-grenade': 'throws', indirect: 'lobs' } as const;

export function* openFire(acting: Acting, shot: DeclaredShot, answer: Answer): Procedure {
  const { view: game, model } = acting;
  const { kind, weapon, cube, target } = shot;
  const attack = attackOf(acting, shot, answer);
  if (yield* malfunctions(game, model.id, 'weapons')) return;
  // A round base turns only for the picture. A Vehicle's facing is a rule.
  const turns = !isVehicle(game, model) && !sameStack(model.cube, cube);
  const facing = bearing(model.at, target ? modelOf(game, target).at : floorCentre(cube));
  const patch = turns ? onModels(teamOf(game, model), { facing }) : undefined;
  yield* record({ name: DECLARATIONS[kind], rule: kind, model: model.id, target, cube, thing: weapon.name, patch });
  const turret = turretOf(weapon);
  if (turret && isOutOfArc(model, cube)) yield* record({ name: 'swings-turret', rule: turret.id, model: model.id });
  yield* playChosenCard(game, model.id, answer);
  yield* spendVeteranDie(game, model, answer);
  if (model.item && isTicked(answer, model.item)) yield* spendItem(model.id, model.item);
  // Before the dice, since the firer may not outlive its own explosion.
  for (const trait of weapon.traits) if (trait.whenFired) yield* trait.whenFired(game, model.id, weapon.id);
  yield* isLobbed(kind) ? lob(game, attack) : fireDirectly(game, attack);
}

/** The enemies who will roll to Survive, if the attack is on target. */
export function duckersOf(view: View, attack: RangedAttack): Model[] {
  const caught = explosionOf(attack)
    ? rollingIn(view, attack.cube).filter(({ side }) => side !== attack.test.side)
    : [];
  return uniqBy([...(isLobbed(attack.kind) ? [] : [defenderOf(view, attack)]), ...caught], ({ id }) => id);
}
