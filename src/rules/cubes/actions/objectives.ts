// Working, wrecking and picking up an objective, and leaving by a way out that is not an edge.
import { accomplish, DEED_KINDS, type Deed, type DeedKind, deedButton, deedOf } from '../../../kit/scenarios/deeds';
import { edgeOfExit } from '../queries/missions';
import { isSeparated, teamOf } from '../queries/models';
import { HOOKS } from '../queries/scenario';
import { onModels } from '../state/record';
import type { Acting, Action } from './action';

export function deedFor({ view, model }: Acting, kind: DeedKind): Deed | undefined {
  const deed = deedOf(HOOKS, view, model, kind);
  const [first, ...rest] = deed?.objectives.filter((objective) => !edgeOfExit(view, model.side, objective)) ?? [];
  return deed && first && { ...deed, objectives: [first, ...rest] };
}

export const OBJECTIVE_ACTIONS = DEED_KINDS.map(
  (kind): Action => ({
    ...deedButton(kind, (acting: Acting) => deedFor(acting, kind)),
    counts: 'objective',
    length: kind === 'work' || kind === 'destroy' ? 'long' : 'short',
    offerRefusal: ({ view, model }) =>
      kind === 'escape' && isSeparated(view, model) ? 'Separated crew cannot leave the table.' : undefined,
    *perform(acting) {
      const { view: game, model } = acting;
      const deed = deedFor(acting, kind);
      const leaving = onModels(teamOf(game, model), { status: 'escaped', overwatch: false });
      if (deed) yield* accomplish(HOOKS, game, model, deed, leaving);
    },
  }),
);
