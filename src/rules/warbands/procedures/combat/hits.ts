// HITS: what a step's dice do, once they have all been rolled. The damage stays pending until it is settled.
import { sortBy } from 'es-toolkit';
import type { Procedure } from '../../../../engine/procedure';
import { sumOf } from '../../../../kit/modifiers';
import type { PendingDamage, RolledAttack } from '../../abilities/hooks';
import { having, spellOf } from '../../queries/abilities';
import {
  abilitiesBehind,
  damageOf,
  defencesPassed,
  immunityTo,
  pointsOf,
  reductionLeft,
  usable,
} from '../../queries/combat/damage';
import { modelOf } from '../../queries/models';
import { noted, noting } from '../../queries/notes';
import type { View } from '../../state';
import { bookkeep, record } from '../../state/record';
import { isSpared } from '../conditions';
import { settle } from './settle';

/** Step 1. Returns the blows that still stand. */
function* evasions(game: View, rolled: readonly RolledAttack[]): Procedure<RolledAttack[]> {
  let blows: RolledAttack[] = [];
  for (const blow of rolled.filter((each) => each.hit || pointsOf(game, each) > 0)) {
    const immune = immunityTo(game, blow);
    if (!(immune && (yield* isSpared(game, blow.on, immune)))) blows.push(blow);
  }
  for (const id of new Set(blows.map(({ on }) => on)))
    for (const b of having(game, modelOf(game, id), 'evade')) {
      const hurting = blows.filter(
        (blow) => blow.on === id && pointsOf(game, blow) > 0 && !defencesPassed(game, blow).includes(b.ability.id),
      );
      const evaded = yield* b.ability.evade(b, sortBy(hurting, [(blow) => -pointsOf(game, blow)]));
      if (!evaded) continue;
      yield* record({ name: 'evades', rule: b.ability.id, model: id, target: evaded.by });
      const attack = evaded.carrier ?? evaded;
      blows = blows.filter((blow) => blow !== attack && blow.carrier !== attack);
    }
  return blows;
}

/** Steps 2 and 3. */
function* assessDamage(game: View, blow: RolledAttack): Procedure<number> {
  const counts = blow.hit && abilitiesBehind(game, blow, 'repeatDamage').length > 0;
  const nth = (noted(game, blow.by, 'hits', blow.on)?.value ?? 0) + 1;
  if (counts) yield* bookkeep('damage-track', noting(game, blow.by, { rule: 'hits', about: blow.on, value: nth }));
  const { base, modifiers } = damageOf(game, blow, nth);
  let points = base + sumOf(modifiers);
  const about = { model: blow.by, target: blow.on, count: points, detail: { sum: `${base} damage` } };
  if (modifiers[0]) yield* record({ name: 'deals', rule: modifiers[0].rule, ...about, modifiers });
  for (const b of having(game, modelOf(game, blow.on), 'soften'))
    if (points > 0 && !(yield* isSpared(game, blow.by, b.ability.id))) points -= yield* b.ability.soften(b, blow);
  return points;
}

/** Step 4. Returns the points that get through. */
function* absorb(game: View, id: string, points: number, by?: string): Procedure<number> {
  const { rule, value = 0 } = reductionLeft(game, id) ?? {};
  const count = Math.min(points, value);
  if (!rule || count === 0 || (by && (yield* isSpared(game, by, rule)))) return points;
  const patch = noting(game, id, { rule, value: (noted(game, id, rule)?.value ?? 0) + count });
  yield* record({ name: 'absorbs', rule, model: id, count, patch });
  return points - count;
}

/** Step 5. */
function* leaveEffects(game: View, blow: RolledAttack, points: number): Procedure {
  const spell = blow.hit && blow.spell ? spellOf(game, blow.by, blow.spell) : undefined;
  if (spell?.effect) yield* spell.effect(game, blow.by, blow.on);
  for (const b of blow.hit ? usable(game, blow, 'onHit') : [])
    if (!(yield* isSpared(game, blow.on, b.ability.id))) yield* b.ability.onHit(b, blow);
  for (const b of points > 0 ? usable(game, blow, 'onDamage') : [])
    if (!(yield* isSpared(game, blow.on, b.ability.id))) yield* b.ability.onDamage(b, blow);
  for (const b of blow.hit ? having(game, modelOf(game, blow.on), 'whenHit', blow.kind) : [])
    yield* b.ability.whenHit(b, blow);
}

export function* hits(game: View, rolled: readonly RolledAttack[]): Procedure<PendingDamage[]> {
  const landed: { blow: RolledAttack; points: number; through: number }[] = [];
  for (const blow of yield* evasions(game, rolled)) {
    const points = yield* assessDamage(game, blow);
    landed.push({ blow, points, through: yield* absorb(game, blow.on, points, blow.by) });
  }
  for (const { blow, points } of landed) yield* leaveEffects(game, blow, points);
  return landed.map(({ blow, through }) => ({ on: blow.on, points: through, rule: 'damage-track', blow }));
}

/** Damage that comes from no attack, such as a fall. Returns how much was taken. */
export function* injure(game: View, id: string, points: number, rule: string): Procedure<number> {
  const through = yield* absorb(game, id, points);
  yield* settle(game, [{ on: id, points: through, rule }]);
  return through;
}
