// Resolving Shoot, Blaze Away, Throw Grenade and Indirect.
import {
  bearing,
  type Cube,
  floorCentre,
  type Heading,
  neighbour,
  sameStack,
} from '../../../battlefield/geometry/grid';
import { terrainOf } from '../../../battlefield/terrain/terrain';
import { type Answer, isTicked } from '../../../engine/choices';
import type { Procedure } from '../../../engine/procedure';
import { when } from '../../../kit/modifiers';
import { offerOf } from '../../../kit/questions';
import { diceFrom, type Hit } from '../abilities/hooks';
import type { Acting } from '../actions/action';
import { duckersOf, duckOdds } from '../odds/shots';
import { hasRoute, isSolid } from '../queries/edges';
import { isLoader, isOnTable, isVehicle, modelOf, modelsIn, teamOf } from '../queries/models';
import { hasSmoke } from '../queries/sight';
import { attackTest, defenceTest, isLobbed, type Shot } from '../queries/targeting';
import { burstOf, isOutOfArc, turretOf } from '../queries/weapons';
import type { View } from '../state';
import { onModels, record } from '../state/record';
import { shiftAggression } from './aggression';
import { playChosenCard } from './cards';
import { malfunctions } from './catastrophes';
import { harm } from './damage';
import { doubles, rollTest, type Test, triples } from './dice';
import { type Explosion, explode } from './explosions';
import { weakSpotAp } from './fights';
import { rollScatter } from './hurling';
import { spendItem } from './items';
import { choose } from './questions';
import { rollAgainst } from './survive';

/** A shot with all that was settled before its dice. */
export interface Attack extends Shot {
  attacker: string;
  ap: number;
  test: Test;
}

export function attackOf(acting: Acting, shot: Shot, answer: Answer): Attack {
  const ap = shot.arm.ap + weakSpotAp(answer) + (isTicked(answer, 'ap-ammo') ? 1 : 0);
  return { ...shot, attacker: acting.model.id, ap, test: attackTest(acting, shot, answer) };
}

/** `strayedTo` is where a miss came down. */
export function explosionOf({ arm, ap, cube, test }: Attack, strayedTo?: Cube): Explosion | undefined {
  const kind = burstOf(arm);
  if (kind !== 'blast' && kind !== 'frag') return undefined;
  const modifiers = [...when(!strayedTo, 'on-target', 1), ...diceFrom(arm.traits, 'explosion')];
  return { cube: strayedTo ?? cube, kind, ap, modifiers, traits: arm.traits, side: test.side };
}

function* burst(game: View, attack: Attack, strayedTo?: Cube, promised?: Set<string>): Procedure {
  const explosion = explosionOf(attack, strayedTo);
  if (explosion) return yield* explode(game, explosion, promised);
  const cube = strayedTo ?? attack.cube;
  const smoke = hasSmoke(game, cube) ? game.state.smoke : [...game.state.smoke, cube];
  yield* record({ name: 'smoke-rises', rule: 'smoke', cube, patch: { smoke } });
}

/** Where a miss goes, and where it comes down unless that is off the table. */
export function strayOf(view: View, { kind, cube }: Shot, heading: Heading): { beyond: Cube; landing?: Cube } {
  const terrain = terrainOf(view.setup.battlefield);
  const isWalledIn = kind === 'throw-grenade' && !hasRoute(terrain, cube, heading, (crossing) => !isSolid(crossing));
  const beyond = isWalledIn ? cube : neighbour(cube, heading);
  if (!terrain.contains(beyond)) return { beyond };
  return {
    beyond,
    landing: kind === 'indirect' ? terrain.topCube(beyond.col, beyond.row) : terrain.floorBelow(beyond),
  };
}

function* lob(game: View, attack: Attack): Procedure {
  const { kind, cube, attacker: model } = attack;
  if ((yield* rollTest(game, attack.test)) > 0) {
    yield* record({ name: 'lands', rule: kind, model, cube });
    return yield* burst(game, attack);
  }
  const heading = yield* rollScatter(game, model);
  const { beyond, landing } = strayOf(game, attack, heading);
  if (!landing) return yield* record({ name: 'scatters-off', rule: 'scatter', model, cube: beyond, thing: heading });
  const rule = kind === 'indirect' && landing.level > 1 ? 'scatter-roof' : 'scatter';
  yield* record({ name: sameStack(beyond, cube) ? 'bounces' : 'scatters', rule, model, cube: landing, thing: heading });
  yield* burst(game, attack, landing);
}

function* afterHit(game: View, { arm }: Attack, hit: Hit): Procedure {
  for (const trait of arm.traits)
    if (trait.afterHit && isOnTable(modelOf(game, hit.victim))) yield* trait.afterHit(game, hit);
}

function* hitModel(game: View, shot: Attack, hit: Hit): Procedure {
  const { victim, attack, defence } = hit;
  if (attack <= defence) yield* record({ name: 'survives', rule: 'shoot', model: victim });
  yield* harm(game, victim, { potential: attack - defence, ap: shot.ap });
  if (doubles(attack, defence) && isOnTable(modelOf(game, victim)))
    yield* shiftAggression(game, victim, -1, 'shoot-double');
  yield* afterHit(game, shot, hit);
}

function* rakeCube(game: View, shot: Attack, [attack, defence]: [number, number]): Procedure {
  const victims = modelsIn(game, shot.cube);
  const steps = doubles(defence, attack) ? 1 : doubles(attack, defence) ? -2 : attack > defence ? -1 : 0;
  if (steps === 0) yield* record({ name: 'no-effect', rule: 'blaze-away' });
  else
    for (const { id } of victims)
      yield* shiftAggression(game, id, steps, steps > 0 ? 'blaze-away-backfire' : 'blaze-away');
  const exposed = victims.filter((victim) => !isLoader(victim));
  if (triples(attack, defence) && exposed.length > 0) {
    const { side } = modelOf(game, shot.attacker);
    const victim = yield* choose({ side, topic: 'blaze-victim', model: shot.attacker }, exposed.map(offerOf));
    yield* record({ name: 'is-singled-out', rule: 'blaze-away-triple', model: victim });
    yield* harm(game, victim, { potential: attack - defence, ap: shot.ap });
  }
  for (const { id } of victims) yield* afterHit(game, shot, { attacker: shot.attacker, victim: id, attack, defence });
}

function* fireDirectly(game: View, shot: Attack): Procedure {
  const promised = new Set<string>();
  const threat = { others: duckersOf(game, shot), promised, odds: () => duckOdds(game, shot, () => true) };
  const [attack, defence] = yield* rollAgainst(game, shot.test, defenceTest(game, shot), threat);
  if (burstOf(shot.arm))
    yield* attack > defence ? burst(game, shot, undefined, promised) : record({ name: 'no-effect', rule: shot.kind });
  else if (shot.target) yield* hitModel(game, shot, { attacker: shot.attacker, victim: shot.target, attack, defence });
  else yield* rakeCube(game, shot, [attack, defence]);
}

const DECLARATIONS = { shoot: 'shoots', 'blaze-away': 'blazes', 'throw-grenade': 'throws', indirect: 'lobs' } as const;

export function* openFire(acting: Acting, shot: Shot, answer: Answer): Procedure {
  const { view: game, model } = acting;
  const { kind, arm, cube, target } = shot;
  const attack = attackOf(acting, shot, answer);
  if (yield* malfunctions(game, model.id, 'weapons')) return;
  // A round base turns only for the picture. A Vehicle's facing is a rule.
  const turns = !isVehicle(game, model) && !sameStack(model.cube, cube);
  const facing = bearing(model.at, target ? modelOf(game, target).at : floorCentre(cube));
  const patch = turns ? onModels(teamOf(game, model), { facing }) : undefined;
  yield* record({ name: DECLARATIONS[kind], rule: kind, model: model.id, target, cube, thing: arm.name, patch });
  const turret = turretOf(arm);
  if (turret && isOutOfArc(model, cube)) yield* record({ name: 'swings-turret', rule: turret.id, model: model.id });
  yield* playChosenCard(game, model.id, answer);
  if (model.item && isTicked(answer, model.item)) yield* spendItem(model.id, model.item);
  // Before the dice, since the firer may not outlive its own explosion.
  for (const trait of arm.traits) if (trait.whenFired) yield* trait.whenFired(game, model.id, arm.id);
  yield* isLobbed(kind) ? lob(game, attack) : fireDirectly(game, attack);
}
