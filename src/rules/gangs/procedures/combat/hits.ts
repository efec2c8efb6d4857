// Resolving an attack's hits. A hit may end in a fall and a fall in hits, so both are here.

import { roundedPoint } from '../../../../battlefield/geometry/grid';
import { nearestStand } from '../../../../battlefield/placement/standing';
import { batchesOf } from '../../../../engine/lists';
import type { Procedure } from '../../../../engine/procedure';
import { type Hit, hazardOn } from '../../queries/combat/hits';
import { isActive, isInjured, isOnTable, isStanding, modelOf } from '../../queries/models';
import { dropBeside, edgeCheck, type Fall, impactOf, underneath } from '../../queries/movement/falls';
import { courseOf } from '../../queries/movement/routes';
import type { View } from '../../state';
import { onModel, record } from '../../state/record';
import { passes } from '../dice';
import { endActivationOf, pin, takeOutOfAction } from './injuries';
import { type Hits, woundAll } from './wounds';

function* tellTraits(hits: readonly Hit[]): Procedure {
  const traits = hits.flatMap(({ weapon, amendedBy }) => weapon.traits.filter(({ id }) => amendedBy.includes(id)));
  for (const { id, tells } of new Set(traits))
    if (tells) yield* record({ name: 'trait-applies', rule: id, thing: tells });
}

function* resolveOn(game: View, landed: Hits): Procedure {
  const [{ target }] = landed;
  const before = modelOf(game, target);
  if (!isOnTable(before)) return;
  const isThere = (): boolean => isOnTable(modelOf(game, target));
  const traits = new Set(landed.flatMap(({ weapon }) => weapon.traits));
  if (landed.some((hit) => hit.pins)) yield* pin(game, target, 'pinned');
  yield* tellTraits(landed);
  let hits: readonly Hit[] = landed;
  for (const trait of traits) {
    const [first, ...rest] = hits;
    if (trait.before && first && isThere()) hits = yield* trait.before(game, [first, ...rest]);
  }
  yield* woundAll(game, target, hits);
  for (const trait of traits) if (trait.after && isThere()) yield* trait.after(game, landed[0]);
  const after = modelOf(game, target);
  const hasFallen = after.at.z < before.at.z - 1;
  if (isStanding(before) && isThere() && !isStanding(after) && !hasFallen) yield* checkEdge(game, target);
}

/** Resolves the hits of one attack, a target at a time. */
export function* resolveHits(game: View, hits: readonly Hit[]): Procedure {
  for (const batch of batchesOf(hits, ({ target }) => target)) yield* resolveOn(game, batch);
}

export function* fall(game: View, id: string, { from, landing, height, pitfall }: Fall): Procedure {
  const faller = modelOf(game, id);
  const over = { ...landing, z: (from ?? faller.at).z };
  if (pitfall) {
    yield* record({ name: 'falls-in', rule: 'pitfall', model: id, path: [from ?? faller.at, over] });
    return yield* takeOutOfAction(game, id, 'pitfall', roundedPoint(over));
  }
  const victims = underneath(game, faller, landing);
  const at = nearestStand(courseOf(game, faller), landing, { within: 6 })?.at ?? faller.at;
  const patch = onModel(id, { at, posture: isInjured(faller) ? faller.posture : 'pinned' });
  const path = [from ?? faller.at, over, at];
  yield* record({ name: 'falls', rule: 'falling', model: id, detail: { inches: height }, path, patch });
  yield* endActivationOf(game, id);
  const felled = victims.filter((victim) => isActive(game, victim));
  for (const victim of victims) {
    yield* record({ name: 'lands-on', rule: 'falling', model: id, target: victim.id });
    if (felled.includes(victim)) yield* pin(game, victim.id, 'falling');
  }
  const weapon = impactOf(height);
  const hurt = [faller, ...victims].map((each) => modelOf(game, each.id));
  yield* resolveHits(game, weapon ? hurt.map((each) => hazardOn(game, weapon, each)) : []);
  for (const victim of felled) if (isOnTable(modelOf(game, victim.id))) yield* checkEdge(game, victim.id);
}

/** For a fighter that has just been knocked Prone. */
export function* checkEdge(game: View, id: string): Procedure {
  const fighter = modelOf(game, id);
  const drop = dropBeside(game, fighter);
  if (drop && !(yield* passes(game, edgeCheck(game, fighter, drop)))) yield* fall(game, id, drop);
}
