import { pickRow, type Row, targetAt } from '../../../engine/choices';
import type { Spell } from '../abilities/hooks';
import { cast } from '../procedures/casting';
import { spendCombatAction } from '../procedures/spending';
import { spellOf } from '../queries/abilities';
import { combatRefusal, oneActionEach, spendRefusal } from '../queries/actions';
import { isCaster, modelOf, onTable, unitOf } from '../queries/models';
import { sightlessRefusal } from '../queries/sight';
import { canSeeToCast, spellRefusal, spellsKnown } from '../queries/spells';
import type { Model, View } from '../state';
import { type Acting, type Action, ableAmong, type SelectedModels, unlessAny } from './action';

/** The first of the selected that can cast. */
export function casterOf({ view, models }: SelectedModels): { caster?: Model; refusal?: string } {
  const casters = models.filter((model) => isCaster(unitOf(view, model)));
  const { able, refusal } = ableAmong(
    casters,
    (model) =>
      spendRefusal(view, model) ??
      combatRefusal(view, model, 'cast') ??
      (model.sp > 0 ? undefined : 'It has no Spell Points left.'),
  );
  return { caster: able[0] ?? casters[0], refusal };
}

/** The spells that suit a target, each with what stops it now. */
function spellsOn(view: View, caster: Model, target: Model): { spell: Spell; refusal?: string }[] {
  let isSeen: boolean | undefined;
  const sightRefusal = (spell: Spell): string | undefined => {
    if (spell.needsNoSight) return undefined;
    isSeen ??= canSeeToCast(view, caster, target);
    return isSeen ? undefined : sightlessRefusal(caster, target);
  };
  return spellsKnown(unitOf(view, caster))
    .filter((spell) => !spell.refusal(view, caster, target))
    .map((spell) => ({ spell, refusal: spellRefusal(view, caster, spell, target) ?? sightRefusal(spell) }));
}

export function spellRow(intent: Acting): Row {
  const { view, actor, answer } = intent;
  const options = spellsOn(view, casterOf(intent).caster ?? actor, modelOf(view, answer.target ?? actor.id)).map(
    ({ spell, refusal }) => ({
      id: spell.id,
      label: `${spell.name} ${spell.cost} SP`,
      refusal,
    }),
  );
  return pickRow(answer, { id: 'spell', label: 'Spell', options });
}

export const CAST: Action = {
  id: 'cast',
  label: 'Cast',
  icon: 'wand-sparkles',
  hotkey: 6,
  picks: 'model',
  direct: ['model'],
  offer(selected) {
    const { view } = selected;
    const { caster, refusal } = casterOf(selected);
    if (!caster) return undefined;
    const targets = (refusal ? [] : onTable(view)).map((target) => {
      const spells = spellsOn(view, caster, target);
      const isOpen = spells.some((each) => each.refusal === undefined);
      return targetAt(target, isOpen ? undefined : (spells[0]?.refusal ?? 'It knows no spell for that model.'));
    });
    return { note: `${caster.sp} SP left`, targets, refusal: refusal ?? unlessAny(targets, 'No spell has a target.') };
  },
  rows: (intent) => [spellRow(intent)],
  spending: (intent) => oneActionEach([casterOf(intent).caster ?? intent.actor], 'cast'),
  *perform(intent) {
    const [{ caster }, { view }, { target }] = [casterOf(intent), intent, intent.answer];
    const spell = spellOf(view, caster?.id, spellRow(intent).value);
    if (caster && spell && target)
      yield* spendCombatAction(view, CAST.spending(intent), () => cast(view, caster.id, spell, target));
  },
};
