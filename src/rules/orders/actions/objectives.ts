// Wrecking and picking up an objective, and leaving the table. What is worked is a relay, which is claimed.
import { accomplish, DEEDS, type Deed, type DeedKind, deedOf, fumble, labelOf } from '../../../kit/scenarios/deeds';
import { plainTest } from '../queries/combat/attempts';
import { countOf } from '../queries/combat/dice';
import { isFit, modelOf } from '../queries/models';
import { positionsOf } from '../queries/movement/positions';
import { HOOKS } from '../queries/scenario';
import type { Model, View } from '../state';
import { onModel } from '../state/record';
import type { Action } from './action';

export const OWN_DEEDS = ['destroy', 'carry', 'escape'] as const;

/** A trooper counts as being all along its Order's moves. */
export function deedFor(view: View, model: Model, kind: DeedKind): Deed | undefined {
  if (
    !view.setup.scenario.objectives.some((each) => each.kind === kind || (each.kind === 'escort' && kind === 'escape'))
  )
    return undefined;
  for (const { at } of positionsOf(view, model)) {
    const deed = deedOf(HOOKS, view, { ...model, at }, kind);
    if (deed) return deed;
  }
  return undefined;
}

export const OBJECTIVE_ACTIONS = OWN_DEEDS.map(
  (kind): Action => ({
    ...DEEDS[kind],
    section: 'situational',
    rule: 'objectives',
    length: 'short',
    despite: kind === 'escape' ? ['retreat'] : [],
    suits: (view, model) => deedFor(view, model, kind) !== undefined,
    labelFor(view, model) {
      const deed = deedFor(view, model, kind);
      return deed && labelOf(deed);
    },
    variants: () => [{ declaration: {} }],
    ...(kind === 'destroy' && {
      attempts: (view, declaration) => [
        { declaration, kind: 'task', label: 'Wreck', test: plainTest(view, modelOf(view, declaration.model), 'ph') },
      ],
    }),
    *settle(game, declaration, hits) {
      const model = modelOf(game, declaration.model);
      const deed = deedFor(game, model, kind);
      if (!deed) return;
      // A blow lands even as its maker falls, but the fallen carry nothing and go nowhere.
      const isDone = kind === 'destroy' ? countOf(hits) > 0 : isFit(model);
      const leaving = onModel(model.id, { status: 'escaped', suppressing: null });
      yield* isDone ? accomplish(HOOKS, game, model, deed, leaving) : fumble(game, model, deed);
    },
  }),
);
