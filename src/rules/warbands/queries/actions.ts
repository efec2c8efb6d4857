// Who may act, and how many Actions each has left.
import type { Patch } from '../../../engine/facts';
import type { Model, State, View } from '../state';
import { keyed } from '../state/record';
import { having } from './abilities';
import { activationOf, is, membersOf, survivors } from './models';
import { actionsOf, noted } from './notes';

export const ACTIONS_EACH = 2;
type CombatAction = 'fight' | 'shoot' | 'cast';
export const COMBAT: readonly string[] = ['fight', 'shoot', 'cast'];

export function isDominated(model: Model): boolean {
  return model.side !== model.owner;
}

/** A dominated model or a summoned newcomer has one Action, and makes its own Fight or Volley if the Troop's is over. */
function actsApart(view: View, model: Model): boolean {
  return (
    isDominated(model) ||
    (model.summoned && having(view, model, 'waitsFor').some((b) => noted(view, model.id, b.ability.id)))
  );
}

/** The models that act along with this one. Before a Troop is picked, those that would. */
export function actingWith(view: View, model: Model): Model[] {
  if (isDominated(model)) return [model];
  const { troop, models } = activationOf(view);
  return troop ? survivors(view, models) : membersOf(view, model.troop);
}

export function actionsLeft(view: View, model: Model): number {
  const hasOne = view.state.phase === 'pre-battle' || actsApart(view, model) || is(model, 'stunned');
  return Math.max(0, (hasOne ? 1 : ACTIONS_EACH) - actionsOf(view, model.id).length);
}

/** The Actions that a Burning model would be hurt for if its Activation ended now. */
export function actionsUnused(view: View, model: Model): number {
  return (actsApart(view, model) ? 1 : ACTIONS_EACH) - actionsOf(view, model.id).length;
}

export function spendRefusal(view: View, model: Model, count = 1): string | undefined {
  const left = actionsLeft(view, model);
  if (left >= count) return undefined;
  if (is(model, 'stunned') && !actsApart(view, model)) return 'It is Stunned, and has only one Action.';
  return left === 0 ? 'It has no Action left.' : 'That needs both its Actions.';
}

/** The ability that lets a model take this as its second Combat Action. */
export function pairedBy(view: View, model: Model, action: CombatAction): string | undefined {
  const taken = actionsOf(view, model.id);
  return having(view, model, 'pairsWithFight').find(({ ability: { pairsWithFight: other } }) =>
    action === 'fight' ? taken.includes(other) : action === other && taken.includes('fight'),
  )?.ability.id;
}

export function combatRefusal(view: View, model: Model, action: CombatAction): string | undefined {
  const taken = actionsOf(view, model.id).filter((each) => COMBAT.includes(each));
  return taken.length > (pairedBy(view, model, action) ? 1 : 0) ? 'It has taken its Combat Action.' : undefined;
}

/** Nobody joins the Troop's Fight or Volley late. */
export function lateRefusal(view: View, model: Model, action: 'fight' | 'shoot'): string | undefined {
  const isOver = activationOf(view).resolved.includes(action) && !actsApart(view, model);
  return isOver ? `The Troop has already had its ${action === 'fight' ? 'Fight' : 'Volley'}.` : undefined;
}

/** Whether fire hurts a model for its Actions. */
export function burnsForActions(model: Model): boolean {
  return is(model, 'burning') && !isDominated(model);
}

/** Marks the Troop's one Fight or Volley as made. A dominated model's does not count. */
export function resolving(view: View, actor: Model, action: 'fight' | 'shoot'): Patch<State> | undefined {
  return isDominated(actor) ? undefined : { activation: { resolved: [...activationOf(view).resolved, action] } };
}

export type ActionsSpent = Readonly<Record<string, readonly string[]>>;

export function oneActionEach(models: readonly Model[], action: string): ActionsSpent {
  return keyed(models, ({ id }) => [id, [action]]);
}
