// Working, wrecking and picking up an objective, and leaving the table.
import {
  accomplish,
  DEED_KINDS,
  type Deed,
  type DeedKind,
  deedButton,
  deedOf,
  fumble,
} from '../../../kit/scenarios/deeds';
import { discipline } from '../procedures/checks';
import { reviewTable } from '../procedures/combat/settle';
import { spendActions } from '../procedures/spending';
import { oneActionEach, spendRefusal } from '../queries/actions';
import { isEngaged } from '../queries/contact';
import { is } from '../queries/models';
import { HOOKS } from '../queries/scenario';
import type { Model } from '../state';
import { onModel } from '../state/record';
import type { Action, SelectedModels } from './action';

/** All of the selected who can leave do so. Any other deed is done by the first that can. */
export function doersOf({ view, models }: SelectedModels, kind: DeedKind): { model: Model; deed: Deed }[] {
  const doers = models.flatMap((model) => {
    const deed = deedOf(HOOKS, view, model, kind);
    const isFree = (): boolean => !spendRefusal(view, model) && !isEngaged(view, model) && !is(model, 'held');
    return deed && (kind === 'escape' || model.layer === 'ground') && isFree() ? { model, deed } : [];
  });
  return kind === 'escape' ? doers : doers.slice(0, 1);
}

function objectiveAction(kind: DeedKind): Action {
  const spending: Action['spending'] = (acting) =>
    oneActionEach(
      doersOf(acting, kind).map(({ model }) => model),
      'specialty',
    );
  return {
    ...deedButton(kind, (selected: SelectedModels) => doersOf(selected, kind)[0]?.deed),
    spending,
    *perform(acting) {
      const { view: game } = acting;
      const doers = doersOf(acting, kind);
      yield* spendActions(game, spending(acting), function* () {
        for (const { model, deed } of doers)
          yield* kind !== 'work' || (yield* discipline(game, model.id, 'objectives'))
            ? accomplish(HOOKS, game, model, deed, onModel(model.id, { status: 'escaped', swoopsOn: null }))
            : fumble(game, model, deed);
        if (kind === 'escape') yield* reviewTable(game);
      });
    },
  };
}

export const OBJECTIVE_ACTIONS = DEED_KINDS.map(objectiveAction);
