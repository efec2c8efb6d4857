import type { Template } from '../../../battlefield/sight/templates';
import { percent } from '../../../display/text';
import type { Modifier } from '../../../engine/facts';
import type { Procedure } from '../../../engine/procedure';
import { opponentOf } from '../../../engine/sides';
import { exemption, having } from '../abilities';
import type { Attack, Blow } from '../abilities/hooks';
import { BLAST_ACROSS, type Spell, spellNamed } from '../abilities/spells';
import { caughtUnder, circleOn, templateDetail } from '../queries/combat/templates';
import { isWithin } from '../queries/contact';
import { pairedBy } from '../queries/economy';
import { immuneRefusal } from '../queries/immunity';
import { armyOf, bodyOf, is, isCaster, modelOf, trackOf, unitOf } from '../queries/models';
import { hiddenFrom, sightOf } from '../queries/sight';
import type { Model, View } from '../state';
import { onModel, record } from '../state/record';
import { tenPlus } from './checks';
import { castingModifiers, checkOf, focusOf, hitChance, rollAttacks, rollCheck, tellIfSafe } from './combat/attacks';
import { hits } from './combat/hits';
import { destroy, settle } from './combat/settle';
import { isSpared } from './conditions';
import { chooseModel } from './questions';

const COUNTER_RANGE = 6;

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

export function spellAttack(view: View, caster: string, spell: string, { id }: Model): Attack {
  return { kind: 'magic', by: caster, on: id, defensive: false, spell, modifiers: focusOf(view, caster) };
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
  return armyOf(view, opponentOf(caster.side))
    .filter((model) => model.sp > 0 && isCaster(unitOf(view, model)) && !is(model, 'stunned'))
    .filter((model) => isWithin(view, model, target, COUNTER_RANGE))
    .toSorted((a, b) => need(a) - need(b));
}

function* isCountered(game: View, caster: Model, spell: Spell, target: Model): Procedure<boolean> {
  const question = {
    side: opponentOf(caster.side),
    topic: 'counterspell',
    model: caster.id,
    target: target.id,
    thing: spell.id,
  } as const;
  const counterer = yield* chooseModel(question, counterers(game, caster, target), 'Let it be', (model) =>
    percent(hitChance(game, counterAttack(model, caster))),
  );
  if (!counterer) return false;
  const patch = onModel(counterer.id, { sp: counterer.sp - 1 });
  yield* record({ name: 'counters', rule: 'counterspell', model: counterer.id, target: caster.id, patch });
  const { hit } = yield* rollCheck(game, counterAttack(counterer, caster), 'counterspell');
  if (hit) yield* record({ name: 'is-cancelled', rule: 'counterspell', thing: spell.id });
  return hit;
}

export function* cast(game: View, id: string, spell: Spell, targetId: string): Procedure {
  const [caster, target] = [modelOf(game, id), modelOf(game, targetId)];
  const circle = circleOf(game, spell, target);
  const enablers = [
    ...having(game, caster, 'onlySpell').map(({ ability }) => ability.id),
    ...sightOf(game, caster, target, 'magic').rules,
  ];
  yield* record({
    name: 'casts',
    rule: 'action-spellcast',
    model: id,
    target: targetId,
    thing: spell.id,
    modifiers: [
      { rule: 'spell-points', value: -spell.cost },
      ...[...new Set(enablers)].map((rule) => ({ rule, value: 0 })),
    ],
    detail: { sum: `${caster.sp} SP`, template: circle && templateDetail(circle) },
    patch: onModel(id, { sp: caster.sp - spell.cost }),
  });
  const affected = affectedBy(game, caster, spell, target);
  if (!spell.attack) {
    if (!(yield* tenPlus(game, id, spell.id, castingBonuses(game, caster)))) return;
    for (const model of affected)
      if (spell.effect && !(yield* isSpared(game, model.id, spell.id))) yield* spell.effect(game, id, model.id);
  } else if (!(yield* isCountered(game, caster, spell, target))) {
    yield* strike(
      game,
      affected.map((model) => spellAttack(game, id, spell.id, model)),
      spell.id,
    );
  }
}

function* strike(game: View, attacks: readonly Attack[], rule: string): Procedure {
  const [blows, spell] = [yield* rollAttacks(game, attacks, rule), spellNamed(rule)];
  if (spell?.circle || spell?.explodes) yield* tellIfSafe(blows, rule);
  yield* settle(game, yield* hits(game, blows));
}

export function blastOn(view: View, caster: Model, victim: Model): { template: Template; caught: Model[] } {
  const template = circleOn(bodyOf(view, victim), BLAST_ACROSS);
  const under = caughtUnder(view, template, { by: caster, target: victim, kind: 'magic' });
  // A Swarm cannot be the sacrifice, but is no safer for that beside one.
  const isImmune = (model: Model): boolean => exemption(view, model, 'spell-exploding-sacrifice') === 'immunity';
  return { template, caught: under.filter((model) => model.id !== victim.id && !isImmune(model)) };
}

export function* explode(game: View, caster: string, victim: string): Procedure {
  const rule = 'spell-exploding-sacrifice';
  const { template, caught } = blastOn(game, modelOf(game, caster), modelOf(game, victim));
  const detail = { template: templateDetail(template) };
  yield* record({ name: 'covers', rule, model: caster, target: victim, thing: rule, count: caught.length, detail });
  yield* destroy(game, [victim], rule);
  yield* strike(
    game,
    caught.map((model) => spellAttack(game, caster, 'spell-bolt', model)),
    rule,
  );
}

/** The spell that a shot lands if it reached MD. The shot's die serves for its target, and the rest get their own. */
export function* spellOnShot(game: View, id: string, shot: Blow): Procedure<Blow[]> {
  const [spell, shooter, target] = [spellNamed(id), modelOf(game, shot.by), modelOf(game, shot.on)];
  if (!spell || shot.marginOverMd < 0 || spell.refusal(game, shooter, target)) return [];
  if (yield* isSpared(game, shot.on, 'magic-attack')) return [];
  yield* record({ name: 'lands-spell', rule: 'magic-attack', model: shot.by, target: shot.on, thing: id });
  const others = affectedBy(game, shooter, spell, target).filter(
    (model) => model.id !== shot.on && !exemption(game, model, 'magic-attack'),
  );
  const attacks = others.map((model) => ({
    ...spellAttack(game, shot.by, id, model),
    defensive: shot.defensive,
    shot: true,
  }));
  return [{ ...shot, kind: 'magic', spell: id, hit: true, carrier: shot }, ...(yield* rollAttacks(game, attacks, id))];
}
