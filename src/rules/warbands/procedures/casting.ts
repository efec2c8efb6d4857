import { percent } from '../../../display/text';
import type { Procedure } from '../../../engine/procedure';
import { opponentOf } from '../../../engine/sides';
import { cite } from '../../../kit/modifiers';
import type { Attack, Spell } from '../abilities/hooks';
import { ruleWith, spellOf } from '../queries/abilities';
import { hitChance } from '../queries/combat/attacks';
import { templateDetail } from '../queries/combat/templates';
import { modelOf } from '../queries/models';
import { sightOf } from '../queries/sight';
import { affectedBy, castingBonuses, circleOf, counterAttack, counterers, spellAttacks } from '../queries/spells';
import type { Model, View } from '../state';
import { onModel, record } from '../state/record';
import { tenPlus } from './checks';
import { rollAttacks, rollCheck, tellIfSafe } from './combat/attacks';
import { hits } from './combat/hits';
import { settle } from './combat/settle';
import { isSpared } from './conditions';
import { chooseModel } from './questions';

function* isCountered(game: View, caster: Model, spell: Spell, target: Model): Procedure<boolean> {
  const side = opponentOf(caster.side);
  const question = { side, topic: 'counterspell', model: caster.id, target: target.id, thing: spell.id } as const;
  const decline = { label: 'Pass', rule: 'counterspell', bySide: true };
  const counterer = yield* chooseModel(question, counterers(game, caster, target), decline, (model) =>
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
  const enablers = [ruleWith(game, caster, 'onlySpell'), ...sightOf(game, caster, target, 'magic').rules];
  yield* record({
    name: 'casts',
    rule: 'action-spellcast',
    model: id,
    target: targetId,
    thing: spell.id,
    modifiers: [{ rule: 'spell-points', value: -spell.cost }, ...cite(enablers)],
    detail: { sum: `${caster.sp} SP`, template: circle && templateDetail(circle) },
    patch: onModel(id, { sp: caster.sp - spell.cost }),
  });
  const affected = affectedBy(game, caster, spell, target);
  if (!spell.attack) {
    if (!(yield* tenPlus(game, id, spell.id, castingBonuses(game, caster)))) return;
    for (const model of affected)
      if (spell.effect && !(yield* isSpared(game, model.id, spell.id))) yield* spell.effect(game, id, model.id);
  } else if (!(yield* isCountered(game, caster, spell, target))) {
    yield* rollSpell(game, spellAttacks(game, id, spell.id, affected), spell.id);
  }
}

export function* rollSpell(game: View, attacks: readonly Attack[], rule: string): Procedure {
  const [blows, spell] = [yield* rollAttacks(game, attacks, rule), spellOf(game, attacks[0]?.by, rule)];
  if (spell?.circle || spell?.blast) yield* tellIfSafe(blows, rule);
  yield* settle(game, yield* hits(game, blows));
}
