// What a blow is worth, and what the damage that is waiting to land would do.
import { maxBy, sumBy } from 'es-toolkit';
import type { Modifier } from '../../../../engine/facts';
import { sumOf } from '../../../../kit/modifiers';
import type { Hooks, PendingDamage, RolledAttack } from '../../abilities/hooks';
import type { View } from '../../state';
import { affecting, exemption, type Having, having, modifiersFrom, spellOf, waived } from '../abilities';
import { modelOf } from '../models';
import { noted } from '../notes';

/** The abilities of a blow's maker that have this hook. */
export function usable<Hook extends keyof Hooks>(view: View, blow: RolledAttack, hook: Hook): Having<Hook>[] {
  return having(view, modelOf(view, blow.by), hook, blow.kind).filter(({ ability }) => ability.id !== blow.without);
}

/** Those of them that work on its target. */
export function abilitiesBehind<Hook extends keyof Hooks>(view: View, blow: RolledAttack, hook: Hook): Having<Hook>[] {
  return affecting(modelOf(view, blow.on), usable(view, blow, hook));
}

/** The defences of a blow's target that its maker is immune to. */
export function defencesPassed(view: View, { by, on }: RolledAttack): string[] {
  return (['evade', 'soften', 'absorbs', 'save'] as const)
    .flatMap((hook) => having(view, modelOf(view, on), hook).map(({ ability }) => ability.id))
    .filter((rule) => exemption(view, modelOf(view, by), rule));
}

/** HITS 2: a blow's damage, as its plain point and what abilities add. */
export function damageOf(view: View, blow: RolledAttack, nth: number): { base: number; modifiers: Modifier[] } {
  if (blow.spell) return { base: blow.hit ? (spellOf(view, blow.by, blow.spell)?.damage ?? 0) : 0, modifiers: [] };
  const own = usable(view, blow, 'damage');
  if (own.some(({ ability }) => ability.damage === 0)) return { base: 0, modifiers: [] };
  const target = modelOf(view, blow.on);
  const more = modifiersFrom(usable(view, blow, 'moreDamage'), (b) => b.ability.moreDamage(blow));
  if (!blow.hit) return { base: 0, modifiers: waived(view, target, more) };
  const modifiers = [
    ...modifiersFrom([...affecting(target, own), ...own].slice(0, 1), (b) => b.ability.damage - 1),
    ...more,
    ...modifiersFrom(usable(view, blow, 'repeatDamage'), (b) => b.ability.repeatDamage(blow, nth)),
  ];
  return { base: 1, modifiers: waived(view, target, modifiers) };
}

export function pointsOf(view: View, blow: RolledAttack): number {
  const { base, modifiers } = damageOf(view, blow, 1);
  return base + sumOf(modifiers);
}

/** Whether a model is immune to this whole kind of attack, or to its spell. */
export function immunityTo(
  view: View,
  { on, kind, spell }: Pick<RolledAttack, 'on' | 'kind' | 'spell'>,
): string | undefined {
  return [kind, spell].find((rule) => rule && exemption(view, modelOf(view, on), rule));
}

/** What is left of a model's allowance for ignoring damage in this Activation. Of two sources, the higher counts. */
export function reductionLeft(view: View, id: string): Modifier | undefined {
  const sources = modifiersFrom(having(view, modelOf(view, id), 'absorbs'), (b) => b.ability.absorbs(b));
  const best = maxBy(sources, ({ value }) => value);
  return best && { ...best, value: Math.max(0, best.value - (noted(view, id, best.rule)?.value ?? 0)) };
}

export function pendingOn(harms: readonly PendingDamage[], id: string): number {
  return sumBy(harms, ({ on, points }) => (on === id ? points : 0));
}

/** The blows that take a rule away from a model that is being destroyed, each with the ability that does it. */
export function denials(
  view: View,
  harms: readonly PendingDamage[],
  id: string,
  rule: string,
): { by: string; ability: string }[] {
  return harms.flatMap(({ on, points, blow }) =>
    on === id && blow
      ? abilitiesBehind(view, blow, 'denies')
          .filter((b) => b.ability.denies(b, blow, points).includes(rule))
          .map((b) => ({ by: blow.by, ability: b.ability.id }))
      : [],
  );
}
