// Who can cast what at whom, and who can counter it.
import { uniqBy } from 'es-toolkit';
import type { Template } from '../../../battlefield/sight/templates';
import type { Modifier } from '../../../engine/facts';
import { opponentOf } from '../../../engine/sides';
import type { Attack, Spell } from '../abilities/hooks';
import type { Model, View } from '../state';
import type { Unit } from '../state/force';
import { abilitiesOf, exemption, immuneRefusal, ownSpellsOf, SPELLS } from './abilities';
import { pairedBy } from './actions';
import { chanceOfNeed, needOf, rollModifiers } from './checks';
import { castingModifiers, checkOf, focusOf, hitChance } from './combat/attacks';
import { caughtUnder, circleOn } from './combat/templates';
import { isWithin } from './contact';
import { bodyOf, is, isCaster, onTable, trackOf, unitOf } from './models';
import { hiddenFrom, sightOf } from './sight';

const COUNTER_RANGE = 6;

export function spellsKnown(unit: Unit): Spell[] {
  if (!isCaster(unit)) return [];
  const innate = abilitiesOf(unit).flatMap(({ ability, x }) =>
    ability.onlySpell ? (SPELLS.find(`spell-${x}`) ?? []) : [],
  );
  const tomes: readonly string[] = ['open', ...(unit.tomes ?? [])];
  const ours = innate.length > 0 ? innate : SPELLS.all().filter(({ tome }) => tomes.includes(tome));
  return [...uniqBy(ownSpellsOf(unit), ({ id }) => id), ...ours];
}

/** Everything but sight, which costs more to work out and is the same for every spell. */
export function spellRefusal(view: View, caster: Model, spell: Spell, target: Model): string | undefined {
  const unfit = spell.refusal(view, caster, target);
  if (unfit) return unfit;
  if (caster.sp < spell.cost) return `It needs ${spell.cost} Spell Points.`;
  if (!spell.circle && exemption(view, target, spell.id)) return `It is immune to ${spell.name}.`;
  if (!isWithin(view, caster, target, spell.range)) return 'Out of range.';
  if (target.side === caster.side) return undefined;
  return (
    hiddenFrom(view, target, { by: caster, kind: 'magic' }) ??
    immuneRefusal(view, target, [pairedBy(view, caster, 'cast')])
  );
}

export function canSeeToCast(view: View, caster: Model, target: Model): boolean {
  return sightOf(view, caster, target, 'magic').cover !== 'blocked';
}

export function circleOf(view: View, spell: Spell, target: Model): Template | undefined {
  return spell.circle ? circleOn(bodyOf(view, target), spell.circle) : undefined;
}

export function affectedBy(view: View, caster: Model, spell: Spell, target: Model): Model[] {
  const circle = circleOf(view, spell, target);
  if (!circle) return [target];
  return caughtUnder(view, circle, { by: caster, target, kind: 'magic' }).filter(
    (model) => spell.catches?.(caster, model) ?? true,
  );
}

export function spellAttacks(view: View, by: string, spell: string, targets: readonly Model[]): Attack[] {
  return targets.map(({ id }) => ({
    kind: 'magic',
    by,
    on: id,
    defensive: false,
    spell,
    modifiers: focusOf(view, by),
  }));
}

/** The bonuses to the 10+ Roll of a spell that is no attack. */
export function castingBonuses(view: View, caster: Model): Modifier[] {
  return [
    { rule: 'action-spellcast', value: trackOf(view, caster).cp },
    ...focusOf(view, caster.id),
    ...castingModifiers(view, caster),
  ];
}

export function counterAttack(counterer: Model, caster: Model): Attack {
  return { kind: 'magic', by: counterer.id, on: caster.id, defensive: true, modifiers: [] };
}

/** Those who could counter a spell on this target, the likeliest to succeed first. */
export function counterers(view: View, caster: Model, target: Model): Model[] {
  const need = (model: Model): number => checkOf(view, counterAttack(model, caster)).need;
  return onTable(view, opponentOf(caster.side))
    .filter((model) => model.sp > 0 && isCaster(unitOf(view, model)) && !is(model, 'stunned'))
    .filter((model) => isWithin(view, model, target, COUNTER_RANGE))
    .toSorted((a, b) => need(a) - need(b));
}

/** The chance that a spell passes its 10+ Roll, or for an Attack spell that the best Counterspell fails. */
export function castingChance(view: View, caster: Model, spell: Spell, target: Model): number {
  if (!spell.attack) return chanceOfNeed(needOf([...castingBonuses(view, caster), ...rollModifiers(view, caster)]));
  const [counterer] = counterers(view, caster, target);
  return counterer ? 1 - hitChance(view, counterAttack(counterer, caster)) : 1;
}
