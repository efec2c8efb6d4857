// HITS: what a step's dice do, once they have all been rolled. The damage stays pending until it is settled.
import type { Modifier } from '../../../../engine/facts';
import type { Procedure } from '../../../../engine/procedure';
import { sumOf } from '../../../../kit/modifiers';
import { exemption, feltBy, type Having, having, modifiersFrom, waived } from '../../abilities';
import type { Blow, Harm, Hooks } from '../../abilities/hooks';
import { spellNamed } from '../../abilities/spells';
import { modelOf } from '../../queries/models';
import { noted, noting } from '../../queries/notes';
import type { View } from '../../state';
import { record } from '../../state/record';
import { isSpared } from '../conditions';
import { settle } from './settle';

/** The abilities of a blow's maker that have this hook. */
function usable<Hook extends keyof Hooks>(view: View, blow: Blow, hook: Hook): Having<Hook>[] {
  return having(view, modelOf(view, blow.by), hook, blow.kind).filter(({ ability }) => ability.id !== blow.without);
}

/** Those of them that work on its target. */
export function behind<Hook extends keyof Hooks>(view: View, blow: Blow, hook: Hook): Having<Hook>[] {
  return feltBy(modelOf(view, blow.on), usable(view, blow, hook));
}

/** The defences of a blow's target that its maker is immune to. */
export function defencesPassed(view: View, { by, on }: Blow): string[] {
  return (['evade', 'soften', 'absorbs', 'save'] as const)
    .flatMap((hook) => having(view, modelOf(view, on), hook).map(({ ability }) => ability.id))
    .filter((rule) => exemption(view, modelOf(view, by), rule));
}

/** Step 2: a blow's damage, as its plain point and what abilities add. */
function damageOf(view: View, blow: Blow, nth: number): { base: number; modifiers: Modifier[] } {
  if (blow.spell) return { base: blow.hit ? (spellNamed(blow.spell)?.damage ?? 0) : 0, modifiers: [] };
  if (having(view, modelOf(view, blow.by), 'harmless', blow.kind).length > 0) return { base: 0, modifiers: [] };
  const target = modelOf(view, blow.on);
  const anyway = modifiersFrom(usable(view, blow, 'damageAnyway'), (b) => b.ability.damageAnyway(blow));
  if (!blow.hit) return { base: 0, modifiers: waived(view, target, anyway) };
  const heavy = [...behind(view, blow, 'damage'), ...usable(view, blow, 'damage')].slice(0, 1);
  const modifiers = [
    ...modifiersFrom(heavy, (b) => b.ability.damage - 1),
    ...modifiersFrom(usable(view, blow, 'moreDamage'), (b) => b.ability.moreDamage(b, blow)),
    ...modifiersFrom(usable(view, blow, 'mauls'), (b) => b.ability.mauls(blow, nth)),
    ...anyway,
  ];
  return { base: 1, modifiers: waived(view, target, modifiers) };
}

export function pointsOf(view: View, blow: Blow): number {
  const { base, modifiers } = damageOf(view, blow, 1);
  return base + sumOf(modifiers);
}

/** Whether a model is immune to this whole kind of attack, or to its spell. */
export function immunityTo(view: View, { on, kind, spell }: Pick<Blow, 'on' | 'kind' | 'spell'>): string | undefined {
  return [kind, spell].find((rule) => rule && exemption(view, modelOf(view, on), rule));
}

/** Step 1. Returns the blows that still stand. */
function* evasions(game: View, rolled: readonly Blow[]): Procedure<Blow[]> {
  let blows: Blow[] = [];
  for (const blow of rolled.filter((each) => each.hit || pointsOf(game, each) > 0)) {
    const immune = immunityTo(game, blow);
    if (!(immune && (yield* isSpared(game, blow.on, immune)))) blows.push(blow);
  }
  for (const id of new Set(blows.map(({ on }) => on)))
    for (const b of having(game, modelOf(game, id), 'evade')) {
      const hurting = blows.filter(
        (blow) => blow.on === id && pointsOf(game, blow) > 0 && !defencesPassed(game, blow).includes(b.ability.id),
      );
      const evaded = yield* b.ability.evade(
        b,
        hurting.toSorted((x, y) => pointsOf(game, y) - pointsOf(game, x)),
      );
      if (!evaded) continue;
      yield* record({ name: 'evades', rule: b.ability.id, model: id, target: evaded.by });
      const attack = evaded.carrier ?? evaded;
      blows = blows.filter((blow) => blow !== attack && blow.carrier !== attack);
    }
  return blows;
}

/** Steps 2 and 3. */
function* assessDamage(game: View, blow: Blow): Procedure<number> {
  const counts = blow.hit && behind(game, blow, 'mauls').length > 0;
  const nth = (noted(game, blow.by, 'hits', blow.on)?.value ?? 0) + 1;
  if (counts)
    yield* record({
      name: 'noted',
      rule: 'damage-track',
      patch: noting(game, blow.by, { rule: 'hits', about: blow.on, value: nth }),
    });
  const { base, modifiers } = damageOf(game, blow, nth);
  let points = base + sumOf(modifiers);
  const [first] = modifiers;
  if (first)
    yield* record({
      name: 'deals',
      rule: first.rule,
      model: blow.by,
      target: blow.on,
      count: points,
      modifiers,
      detail: { sum: `${base} damage` },
    });
  for (const b of having(game, modelOf(game, blow.on), 'soften'))
    if (points > 0 && !(yield* isSpared(game, blow.by, b.ability.id))) points -= yield* b.ability.soften(b, blow);
  return points;
}

/** What is left of a model's allowance for ignoring damage in this Activation. Of two sources, the higher counts. */
export function absorbency(view: View, id: string): Modifier | undefined {
  const [best] = modifiersFrom(having(view, modelOf(view, id), 'absorbs'), (b) => b.ability.absorbs(b)).toSorted(
    (x, y) => y.value - x.value,
  );
  return best && { ...best, value: Math.max(0, best.value - (noted(view, id, best.rule)?.value ?? 0)) };
}

/** Step 4. Returns the points that get through. */
function* absorb(game: View, id: string, points: number, by?: string): Procedure<number> {
  const { rule, value = 0 } = absorbency(game, id) ?? {};
  const count = Math.min(points, value);
  if (rule && count > 0 && by && (yield* isSpared(game, by, rule))) return points;
  if (rule && count > 0) {
    const patch = noting(game, id, { rule, value: (noted(game, id, rule)?.value ?? 0) + count });
    yield* record({ name: 'absorbs', rule, model: id, count, patch });
  }
  return points - count;
}

/** Step 5. */
function* leaveEffects(game: View, blow: Blow, points: number): Procedure {
  const spell = blow.hit && blow.spell ? spellNamed(blow.spell) : undefined;
  if (spell?.effect) yield* spell.effect(game, blow.by, blow.on);
  for (const b of blow.hit ? usable(game, blow, 'onHit') : [])
    if (!(yield* isSpared(game, blow.on, b.ability.id))) yield* b.ability.onHit(b, blow);
  for (const b of points > 0 ? usable(game, blow, 'onDamage') : [])
    if (!(yield* isSpared(game, blow.on, b.ability.id))) yield* b.ability.onDamage(b, blow);
  for (const b of blow.hit ? having(game, modelOf(game, blow.on), 'whenHit', blow.kind) : [])
    yield* b.ability.whenHit(b, blow);
}

export function* hits(game: View, rolled: readonly Blow[]): Procedure<Harm[]> {
  const landed: { blow: Blow; points: number; through: number }[] = [];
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
