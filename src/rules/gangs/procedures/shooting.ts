// The shooting sequence.
import type { Procedure } from '../../../engine/procedure';
import { offerOf } from '../../../kit/questions';
import { type Arm, burstOf, has, mostFirepower } from '../queries/arms';
import { type Hit, hitsOn, type Source } from '../queries/hits';
import { distanceBetween, modelOf } from '../queries/models';
import {
  bystandersOf,
  distractionsOf,
  neighboursOf,
  type Prospect,
  priorityCheck,
  prospectOf,
  type Volley,
} from '../queries/targeting';
import type { Model, View } from '../state';
import { type GangsFact, onModel, record } from '../state/record';
import { type Discharge, discharge, settleDischarges } from './ammo';
import { needOf, passes, rollChecks, rollD6, sum } from './dice';
import { damageDoor } from './doors';
import { choose } from './questions';
import { blastSource, burst, pulledIntoRange, scatter, scorchedBy } from './templates';
import { resolveHits } from './wounds';

export function shotSource(view: View, { shooter, mode }: Volley, arm: Arm, target: Model): Source {
  const isShort = mode === 'ductway' || (distanceBetween(view, shooter, target) <= arm.short && !has(arm, 'grenade'));
  const delivery = has(arm, 'template') && mode !== 'ductway' ? 'flame' : 'shot';
  return { arm, delivery, attacker: shooter.id, from: shooter.at, isShort };
}

/** A blast that cannot reach its target is aimed at the farthest spot on the way. */
export function withinRange(view: View, volley: Volley): Volley {
  const [arm] = volley.arms;
  if (burstOf(arm) === undefined || volley.mode === 'ductway' || volley.door) return volley;
  const at = pulledIntoRange(view, volley.shooter, arm, volley.at);
  return at === volley.at ? volley : { ...volley, at, target: undefined };
}

export function diceOf({ dice }: Volley, arm: Arm): number {
  return Math.min(dice, mostFirepower(arm));
}

/** Returns the natural roll of a hit, or 0 for a miss. */
function* rollToHit(game: View, shooter: string, { check, second, isBeyond }: Prospect): Procedure<number> {
  if (isBeyond) {
    yield* record({ name: 'falls-short', rule: 'range', model: shooter });
    return 0;
  }
  if (
    second &&
    (yield* rollD6(game, { label: 'Improbable shot', rule: 'improbable-shot', model: shooter, need: 6 })) < 6
  )
    return 0;
  const natural = sum(yield* rollChecks(game, second ?? check, 1));
  return natural >= needOf(second ?? check) ? natural : 0;
}

function* keepPriority(game: View, volley: Volley, closest: readonly Model[]): Procedure<Volley> {
  const { shooter } = volley;
  if (yield* passes(game, priorityCheck(game, shooter))) return volley;
  const id = yield* choose({ side: shooter.side, topic: 'closest', model: shooter.id }, closest.map(offerOf));
  const target = modelOf(game, id);
  yield* record({ name: 'must-shoot', rule: 'target-priority', model: shooter.id, target: id });
  return withinRange(game, { ...volley, target, at: target.at });
}

function* strayFrom(game: View, shooter: Model, target: Model, count: number): Procedure<Model[]> {
  const bystanders = bystandersOf(game, shooter, target);
  const struck: Model[] = [];
  for (let shot = 0; shot < count; shot++)
    for (const bystander of bystanders) {
      if (
        (yield* rollD6(game, { label: 'Dodge a stray shot', rule: 'stray-shot', model: bystander.id, need: 4 })) >= 4
      ) {
        yield* record({ name: 'dodges-stray', rule: 'stray-shot', model: bystander.id });
        continue;
      }
      yield* record({ name: 'takes-stray', rule: 'stray-shot', model: bystander.id });
      struck.push(bystander);
      break;
    }
  return struck;
}

function* spread(game: View, volley: Volley & { target: Model }, { arm, hits }: Discharge): Procedure<Model[]> {
  const { shooter, target } = volley;
  const others = hits > 1 ? neighboursOf(game, volley, arm, target) : [];
  const struck = [target];
  while (struck.length < hits) {
    const question = { side: shooter.side, topic: 'spread', model: shooter.id, count: hits - struck.length } as const;
    const rest = { ...offerOf(target), label: `The rest on ${target.name}` };
    const id = yield* choose(question, [
      rest,
      ...others.map((other) => ({ ...offerOf(other), label: `One on ${other.name}` })),
    ]);
    struck.push(...(id === target.id ? Array<Model>(hits - struck.length).fill(target) : [modelOf(game, id)]));
  }
  for (const victim of new Set(struck.map(({ id }) => id))) {
    const count = struck.filter(({ id }) => id === victim).length;
    yield* record({
      name: count > 1 ? 'takes-hits' : 'takes-hit',
      rule: hits > 1 ? 'rapid-fire' : 'hit-roll',
      model: victim,
      count,
    });
  }
  return struck;
}

function* fireAt(game: View, volley: Volley & { target: Model }): Procedure<Discharge[]> {
  const { shooter, target } = volley;
  const shots: { natural: number; fired: Discharge; strays: boolean }[] = [];
  for (const arm of volley.arms) {
    const prospect = prospectOf(game, volley, arm, target);
    const natural = yield* rollToHit(game, shooter.id, prospect);
    const fired = yield* discharge(game, shooter.id, arm, diceOf(volley, arm));
    shots.push({ natural, fired, strays: !prospect.isBeyond && volley.mode !== 'ductway' });
  }
  const hits: Hit[] = [];
  if (!shots.some(({ natural }) => natural)) yield* record({ name: 'is-missed', rule: 'hit-roll', model: target.id });
  for (const { natural, fired, strays } of shots) {
    const struck = natural
      ? yield* spread(game, volley, fired)
      : yield* strayFrom(game, shooter, target, strays ? fired.hits : 0);
    hits.push(...struck.map((victim) => hitsOn(game, shotSource(game, volley, fired.arm, victim), victim)(natural)));
  }
  yield* resolveHits(game, hits);
  return shots.map(({ fired }) => fired);
}

function* lob(game: View, volley: Volley): Procedure<Discharge[]> {
  const { shooter, door } = volley;
  const [arm] = volley.arms;
  const prospect = prospectOf(game, volley, arm, volley.target);
  const natural = door ? 0 : yield* rollToHit(game, shooter.id, prospect);
  const fired = yield* discharge(game, shooter.id, arm);
  const centre = natural || door ? volley.at : yield* scatter(game, shooter, arm, volley.at);
  if (centre) yield* burst(game, { ...blastSource(arm, centre, shooter.id), isShort: prospect.isShort }, natural);
  if (door) yield* damageDoor(game, door.id, shooter.id, [arm]);
  return [fired];
}

function* spray(game: View, volley: Volley): Procedure<Discharge[]> {
  const { shooter, door } = volley;
  const [arm] = volley.arms;
  const victims = scorchedBy(game, volley);
  const thing = victims.map(({ name }) => name).join(', ') || (door ? 'the door' : 'nobody');
  const at = volley.mode === 'ductway' ? undefined : volley.at;
  yield* record({ name: 'engulfs', rule: 'template', model: shooter.id, thing, at });
  const fired = yield* discharge(game, shooter.id, arm);
  const hits = victims.map((victim) => hitsOn(game, shotSource(game, volley, arm, victim), victim)(0));
  yield* resolveHits(game, hits);
  if (door) yield* damageDoor(game, door.id, shooter.id, [arm]);
  return [fired];
}

function* fireAtDoor(game: View, volley: Volley, door: string): Procedure<Discharge[]> {
  const fired: Discharge[] = [];
  for (const arm of volley.arms) fired.push(yield* discharge(game, volley.shooter.id, arm, diceOf(volley, arm)));
  const hits = fired.flatMap(({ arm, hits: count }) => Array<Arm>(count).fill(arm));
  yield* damageDoor(game, door, volley.shooter.id, hits);
  return fired;
}

function resolve(game: View, volley: Volley): Procedure<Discharge[]> {
  const { arms, target, door } = volley;
  if (has(arms[0], 'template')) return spray(game, volley);
  if (burstOf(arms[0]) !== undefined) return lob(game, volley);
  if (target) return fireAt(game, { ...volley, target });
  if (door) return fireAtDoor(game, volley, door.id);
  throw new Error('A shot has no target.');
}

function announcementOf({ shooter, mode, arms, target, door, at }: Volley): GangsFact {
  const [arm] = arms;
  const manner = ['unwieldy', 'versatile'].find((id) => arm.traits.some((trait) => trait.id === id)) ?? 'shoot';
  const rule = { shoot: manner, 'blind-fire': 'blind-fire', ductway: 'fire-through-ductway' }[mode];
  const aimed = ({ shoot: 'shoots', 'blind-fire': 'fires-blind', ductway: 'shoots-through' } as const)[mode];
  const flight = has(arm, 'template')
    ? null
    : has(arm, 'grenade') || burstOf(arm)
      ? 'lob'
      : has(arm, 'rapid-fire')
        ? 'volley'
        : 'shot';
  return {
    name: target ? aimed : door ? 'shoots-door' : 'shoots-at-spot',
    rule,
    model: shooter.id,
    target: target?.id,
    at,
    thing: arms.map(({ name }) => name).join(' and '),
    detail: { flight },
    patch: onModel(shooter.id, { facing: shooter.facing }),
  };
}

export function* shoot(game: View, declared: Volley): Procedure {
  let volley = withinRange(game, declared);
  const { shooter, target } = volley;
  const closest = distractionsOf(game, volley);
  if (closest.length > 0) {
    const patch = onModel(shooter.id, { facing: shooter.facing });
    yield* record({ name: 'picks-out', rule: 'target-priority', model: shooter.id, target: target?.id, patch });
    volley = yield* keepPriority(game, volley, closest);
  }
  const announcement = announcementOf(volley);
  yield* record(closest.length > 0 ? { ...announcement, name: 'opens-fire' } : announcement);
  yield* settleDischarges(game, shooter.id, yield* resolve(game, volley));
}
