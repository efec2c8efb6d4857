// The shooting sequence.

import { sum } from 'es-toolkit';
import { batchesOf } from '../../../../engine/lists';
import type { Procedure } from '../../../../engine/procedure';
import { offerOf } from '../../../../kit/questions';
import { needOf } from '../../queries/checks';
import { type Hit, hitsOn } from '../../queries/combat/hits';
import {
  bystandersOf,
  closerTargetsOf,
  diceOf,
  neighboursOf,
  priorityCheck,
  type RangedAttack,
  shotSource,
  type ToHit,
  toHitOf,
} from '../../queries/combat/targeting';
import { blastSource, scorchedBy, withinRange } from '../../queries/combat/templates';
import { isActive, isOnTable, modelOf } from '../../queries/models';
import { isBlast, isFlame, isGas, isLobbed, type Weapon } from '../../queries/weapons';
import type { Model, View } from '../../state';
import { type GangsFact, onModel, record, recordAbility } from '../../state/record';
import { passes, rollChecks, rollsAtLeast } from '../dice';
import { damageDoor } from '../doors';
import { choose } from '../questions';
import { afterFiring, type FiredWeapon, fireWeapon } from './ammo';
import { burst, scatter } from './blasts';
import { resolveHits } from './hits';

/** Returns the natural roll of a hit, or 0 for a miss. */
function* rollToHit(game: View, shooter: string, { check, second, isBeyond, steadying }: ToHit): Procedure<number> {
  if (steadying && (yield* passes(game, steadying.check))) return yield* rollToHit(game, shooter, steadying.toHit);
  if (isBeyond) {
    yield* record({ name: 'falls-short', rule: 'range', model: shooter });
    return 0;
  }
  if (second && !(yield* rollsAtLeast(game, { label: 'Improbable shot', rule: second.rule, model: shooter }, 6)))
    return 0;
  const natural = sum(yield* rollChecks(game, second ?? check, 1));
  return natural >= needOf(second ?? check) ? natural : 0;
}

function* testPriority(game: View, attack: RangedAttack, closest: readonly Model[]): Procedure<RangedAttack> {
  const { shooter } = attack;
  if (yield* passes(game, priorityCheck(game, shooter))) return attack;
  const id = yield* choose({ side: shooter.side, topic: 'closest', model: shooter.id }, closest.map(offerOf));
  const target = modelOf(game, id);
  yield* record({ name: 'must-shoot', rule: 'target-priority', model: shooter.id, target: id });
  return withinRange(game, { ...attack, target, at: target.at });
}

function* strayFrom(game: View, shooter: Model, target: Model, count: number): Procedure<Model[]> {
  const bystanders = bystandersOf(game, shooter, target);
  const struck: Model[] = [];
  for (let shot = 0; shot < count; shot++)
    for (const bystander of bystanders) {
      const about = { rule: 'stray-shot', model: bystander.id };
      const dodges = yield* rollsAtLeast(game, { label: 'Dodge a stray shot', ...about }, 4);
      yield* record({ name: dodges ? 'dodges-stray' : 'takes-stray', ...about });
      if (dodges) continue;
      struck.push(bystander);
      break;
    }
  return struck;
}

function* shareHits(
  game: View,
  attack: RangedAttack & { target: Model },
  { weapon, hits }: FiredWeapon,
): Procedure<Model[]> {
  const { shooter, target } = attack;
  const others = hits > 1 ? neighboursOf(game, attack, weapon, target) : [];
  const struck = [target];
  while (struck.length < hits) {
    const question = { side: shooter.side, topic: 'spread', model: shooter.id, count: hits - struck.length } as const;
    const rest = { ...offerOf(target), label: `The rest on ${target.name}` };
    const ones = others.map((other) => ({ ...offerOf(other), label: `One on ${other.name}` }));
    const id = yield* choose(question, [rest, ...ones]);
    struck.push(...(id === target.id ? Array<Model>(hits - struck.length).fill(target) : [modelOf(game, id)]));
  }
  const rule = (hits > 1 && weapon.setBy.firepowerDice?.id) || 'hit-roll';
  for (const { 0: victim, length: count } of batchesOf(struck, ({ id }) => id))
    yield* record({ name: count > 1 ? 'takes-hits' : 'takes-hit', rule, model: victim.id, count });
  return struck;
}

function* fireAt(game: View, attack: RangedAttack & { target: Model }): Procedure<FiredWeapon[]> {
  const { shooter, target } = attack;
  const shots: { natural: number; fired: FiredWeapon; strays: boolean }[] = [];
  for (const weapon of attack.weapons) {
    const toHit = toHitOf(game, attack, weapon, target);
    const natural = yield* rollToHit(game, shooter.id, toHit);
    const fired = yield* fireWeapon(game, shooter.id, weapon, diceOf(attack, weapon));
    shots.push({ natural, fired, strays: !toHit.isBeyond && attack.mode !== 'ductway' });
  }
  const hits: Hit[] = [];
  if (!shots.some(({ natural }) => natural)) yield* record({ name: 'is-missed', rule: 'hit-roll', model: target.id });
  for (const { natural, fired, strays } of shots) {
    const struck = natural
      ? yield* shareHits(game, attack, fired)
      : yield* strayFrom(game, shooter, target, strays ? fired.hits : 0);
    for (const [index, victim] of struck.entries())
      hits.push(
        hitsOn(game, { ...shotSource(game, attack, fired.weapon, victim), isExtra: index > 0 }, victim)(natural),
      );
  }
  yield* resolveHits(game, hits);
  return shots.map(({ fired }) => fired);
}

function* lob(game: View, attack: RangedAttack): Procedure<FiredWeapon[]> {
  const { shooter, door } = attack;
  const [weapon] = attack.weapons;
  const toHit = toHitOf(game, attack, weapon, attack.target);
  const natural = door ? 0 : yield* rollToHit(game, shooter.id, toHit);
  const fired = yield* fireWeapon(game, shooter.id, weapon);
  const centre = natural || door ? attack.at : yield* scatter(game, shooter, weapon, attack.at);
  if (centre) yield* burst(game, { ...blastSource(weapon, centre, shooter.id), isShort: toHit.isShort }, natural);
  if (door) yield* damageDoor(game, door.id, shooter.id, [weapon]);
  return [fired];
}

function* spray(game: View, attack: RangedAttack): Procedure<FiredWeapon[]> {
  const { shooter, door } = attack;
  const [weapon] = attack.weapons;
  const victims = scorchedBy(game, attack);
  const thing = victims.map(({ name }) => name).join(', ') || (door ? 'the door' : 'nobody');
  const at = attack.mode === 'ductway' ? undefined : attack.at;
  yield* record({
    name: 'engulfs',
    rule: weapon.setBy.delivery?.id ?? 'shoot',
    model: shooter.id,
    thing,
    at,
    ...(isGas(weapon) && { detail: { isGas: true } }),
  });
  const fired = yield* fireWeapon(game, shooter.id, weapon);
  const hits = victims.map((victim) => hitsOn(game, shotSource(game, attack, weapon, victim), victim)(0));
  yield* resolveHits(game, hits);
  if (door) yield* damageDoor(game, door.id, shooter.id, [weapon]);
  return [fired];
}

function* fireAtDoor(game: View, attack: RangedAttack, door: string): Procedure<FiredWeapon[]> {
  const fired: FiredWeapon[] = [];
  for (const weapon of attack.weapons)
    fired.push(yield* fireWeapon(game, attack.shooter.id, weapon, diceOf(attack, weapon)));
  const hits = fired.flatMap(({ weapon, hits: count }) => Array<Weapon>(count).fill(weapon));
  yield* damageDoor(game, door, attack.shooter.id, hits);
  return fired;
}

function resolve(game: View, attack: RangedAttack): Procedure<FiredWeapon[]> {
  const { weapons, target, door } = attack;
  if (isFlame(weapons[0])) return spray(game, attack);
  if (isBlast(weapons[0])) return lob(game, attack);
  if (target) return fireAt(game, { ...attack, target });
  if (door) return fireAtDoor(game, attack, door.id);
  throw new Error('A shot has no target.');
}

function announcementOf({ shooter, mode, weapons, target, door, at }: RangedAttack): GangsFact {
  const [weapon] = weapons;

  const rule = { shoot: weapon.shotRule ?? 'shoot', 'blind-fire': 'blind-fire', ductway: 'fire-through-ductway' }[mode];
  const aimed = ({ shoot: 'shoots', 'blind-fire': 'fires-blind', ductway: 'shoots-through' } as const)[mode];
  const flight = isFlame(weapon) ? null : isLobbed(weapon) ? 'lob' : weapon.firepowerDice > 0 ? 'volley' : 'shot';
  return {
    name: target ? aimed : door ? 'shoots-door' : 'shoots-at-spot',
    rule,
    model: shooter.id,
    target: target?.id,
    at,
    thing: weapons.map(({ name }) => name).join(' and '),
    detail: { flight },
    patch: onModel(shooter.id, { facing: shooter.facing }),
  };
}

export function* shoot(game: View, declared: RangedAttack): Procedure {
  let attack = withinRange(game, declared);
  const { shooter, target } = attack;
  const closest = closerTargetsOf(game, attack);
  if (closest.length > 0) {
    const patch = onModel(shooter.id, { facing: shooter.facing });
    yield* record({ name: 'picks-out', rule: 'target-priority', model: shooter.id, target: target?.id, patch });
    attack = yield* testPriority(game, attack, closest);
  }
  const announcement = announcementOf(attack);
  yield* record(closest.length > 0 ? { ...announcement, name: 'opens-fire' } : announcement);
  yield* afterFiring(game, shooter.id, yield* resolve(game, attack));
  const { next } = declared;
  const other = next?.target && modelOf(game, next.target.id);
  if (!next || !other || !isOnTable(other) || !isActive(game, modelOf(game, shooter.id))) return;
  yield* recordAbility(shooter.id, next.weapons[0].setBy.splitsFire?.id ?? 'shoot', 'a second target');
  yield* shoot(game, { ...next, target: other, at: other.at });
}
