// The panels that interrupt a Fight or Volley, and the stances that are declared in them.
import { isOpen } from '../../../../engine/choices';
import type { Procedure } from '../../../../engine/procedure';
import type { SideId } from '../../../../engine/sides';
import type { RemarkName, Topic } from '../../display/wording';
import { type AttackOrder, formRows, ordersIn, stanceNote, stanceOf } from '../../queries/combat/attack-forms';
import { noting } from '../../queries/notes';
import type { AttackForm, Underway, View } from '../../state';
import { bookkeep, record, remark } from '../../state/record';
import { ask } from '../questions';

/** How the log tells of a model that its player leaves out of a panel. */
const LEFT_OUT: Partial<Record<Topic, [name: RemarkName, rule?: string]>> = {
  guard: ['declines'],
  'strike-early': ['waits-to-strike', 'action-fight'],
  'aim-early': ['waits-to-strike', 'action-fight'],
  'strike-back': ['holds-strikes', 'defensive-strike'],
  'shoot-back': ['holds-fire', 'defensive-shot'],
};

/** Puts a panel to a side in the middle of a Fight or Volley. One with nothing to choose is not shown. */
export function* fillIn(
  side: SideId,
  topic: Topic,
  forms: AttackForm[],
  underway?: Underway,
): Procedure<AttackOrder[]> {
  const suggested = { offer: 'confirm' };
  if (!formRows(forms, suggested).some(({ options }) => options.filter(isOpen).length > 1))
    return ordersIn(forms, suggested);
  yield* bookkeep('two-actions', { activation: { slates: forms, ...(underway && { underway }) } });
  const answer = yield* ask({ side, topic, suggested });
  yield* bookkeep('two-actions', { activation: { slates: [], ...(underway && { underway: null }) } });
  const orders = answer.offer === suggested.offer ? ordersIn(forms, answer) : [];
  for (const { model, stances } of forms) {
    const [name, rule = stances[0]?.rule] = LEFT_OUT[topic] ?? [];
    if (name && rule && !orders.some((order) => order.model === model))
      yield* remark(name, rule, { model, thing: rule });
  }
  return orders;
}

export function* takeStances(game: View, orders: readonly AttackOrder[]): Procedure {
  for (const { model, stances } of orders)
    for (const { rule, value } of stances) {
      const name = stanceOf(rule)?.plain ? 'declares' : 'declares-count';
      const patch = noting(game, model, stanceNote(rule, value));
      yield* record({ name, rule, model, thing: rule, count: value, patch });
    }
}
