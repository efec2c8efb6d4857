// Resolving an attack's hits. A hit may end in a fall and a fall in hits, so both are here.

import { uniq } from 'es-toolkit';
import { roundedPoint } from '../../../../battlefield/geometry/grid';
import type { Odds } from '../../../../dice/odds';
import { batchesOf } from '../../../../engine/lists';
import { type Procedure, withOdds } from '../../../../engine/procedure';
import type { Trait } from '../../abilities/hooks';
import { type Hit, type Hits, hazardOn } from '../../queries/combat/hits';
import { abilitiesOf, isActive, isInjured, isOnTable, isStanding, modelOf } from '../../queries/models';
import { dropBeside, edgeCheck, type Fall, impactOf, landingSpot, underneath } from '../../queries/movement/falls';
import { fallShareOf } from '../../queries/movement/routes';
import type { Model, View } from '../../state';
import { bookkeep, onModel, record, recordAbility } from '../../state/record';
import { passes } from '../dice';
import { endActivationOf, pin, takeOutOfAction } from './injuries';
import { type Health, healthAfter } from './wound-odds';
import { woundAll } from './wounds';

function* tellTraits(hits: readonly Hit[]): Procedure {
  const traits = hits.flatMap(({ weapon, amendedBy }) => weapon.traits.filter(({ id }) => amendedBy.includes(id)));
  for (const { id, tells } of new Set(traits))
    if (tells) yield* record({ name: 'trait-applies', rule: id, thing: tells });
}

export function traitsOf(hits: readonly Hit[]): Trait[] {
  return uniq(hits.flatMap(({ weapon }) => weapon.traits));
}

/** Returns the hits as the wound rolls find them. */
export function* beforeWounds(game: View, target: string, landed: readonly Hit[]): Procedure<readonly Hit[]> {
  let hits = landed;
  for (const { struck } of landed[0]?.guards ?? []) {
    const [first, ...rest] = hits;
    if (struck && first && isOnTable(modelOf(game, target))) hits = yield* struck(game, [first, ...rest]);
  }
  if (hits.some((hit) => hit.pins)) yield* pin(game, target, 'pinned');
  yield* tellTraits(hits);
  for (const { before } of traitsOf(hits)) {
    const [first, ...rest] = hits;
    if (before && first && isOnTable(modelOf(game, target))) hits = yield* before(game, [first, ...rest]);
  }
  return hits;
}

export function* leaveEffects(game: View, target: string, traits: readonly Trait[]): Procedure {
  for (const { after } of traits) if (after && isOnTable(modelOf(game, target))) yield* after(game, target);
}

/** `before` is the target as it was before the attack. */
export function* afterWounds(game: View, before: Model, traits: readonly Trait[]): Procedure {
  yield* leaveEffects(game, before.id, traits);
  const now = modelOf(game, before.id);
  const hasFallen = now.at.z < before.at.z - 1;
  if (isStanding(before) && isOnTable(now) && !isStanding(now) && !hasFallen) yield* checkEdge(game, now.id);
}

function* resolveOn(game: View, landed: Hits): Procedure {
  const [{ target }] = landed;
  const before = modelOf(game, target);
  if (!isOnTable(before)) return;
  const hits = yield* beforeWounds(game, target, landed);
  // The odds skip the wound rolls, and suppose the health that they end in.
  const healths = (): Odds<Health> => healthAfter(game, modelOf(game, target), hits);
  const supposed = yield* withOdds<Health | undefined>(woundAll(game, target, hits), healths);
  if (supposed) yield* bookkeep('damage', onModel(target, supposed));
  yield* afterWounds(game, before, traitsOf(hits));
}

/** Resolves the hits of one attack, a target at a time. */
export function* resolveHits(game: View, hits: readonly Hit[]): Procedure {
  for (const batch of batchesOf(hits, ({ target }) => target)) yield* resolveOn(game, batch);
}

function* regainFeet(game: View, id: string): Procedure {
  for (const { id: rule, lands } of abilitiesOf(game, modelOf(game, id))) {
    const fighter = modelOf(game, id);
    if (
      lands &&
      isOnTable(fighter) &&
      fighter.posture === 'pinned' &&
      (lands === 'always' || (yield* passes(game, lands(game, fighter))))
    )
      yield* recordAbility(id, rule, 'lands on its feet', { posture: 'standing' });
  }
}

export function* fall(game: View, id: string, { from, landing, height, pitfall }: Fall): Procedure {
  const faller = modelOf(game, id);
  const over = { ...landing, z: (from ?? faller.at).z };
  if (pitfall) {
    yield* record({ name: 'falls-in', rule: 'pitfall', model: id, path: [from ?? faller.at, over] });
    return yield* takeOutOfAction(game, id, 'pitfall', roundedPoint(over));
  }
  const victims = underneath(game, faller, landing);
  const at = landingSpot(game, faller, landing);
  const patch = onModel(id, { at, posture: isInjured(faller) ? faller.posture : 'pinned' });
  const path = [from ?? faller.at, over, at];
  yield* record({ name: 'falls', rule: 'falling', model: id, detail: { inches: height }, path, patch });
  yield* endActivationOf(game, id);
  const felled = victims.filter((victim) => isActive(game, victim));
  for (const victim of victims) {
    yield* record({ name: 'lands-on', rule: 'falling', model: id, target: victim.id });
    if (felled.includes(victim)) yield* pin(game, victim.id, 'falling');
  }
  const weapon = impactOf(height * fallShareOf(game, faller));
  const hurt = [faller, ...victims].map((each) => modelOf(game, each.id));
  yield* resolveHits(game, weapon ? hurt.map((each) => hazardOn(game, weapon, each)) : []);
  if (isStanding(faller)) yield* regainFeet(game, id);
  for (const victim of felled) if (isOnTable(modelOf(game, victim.id))) yield* checkEdge(game, victim.id);
}

/** For a fighter that has just been knocked Prone. */
export function* checkEdge(game: View, id: string): Procedure {
  const fighter = modelOf(game, id);
  const drop = dropBeside(game, fighter);
  if (drop && !(yield* passes(game, edgeCheck(game, fighter, drop)))) yield* fall(game, id, drop);
}
