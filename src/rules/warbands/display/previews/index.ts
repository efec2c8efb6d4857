import { mapValues } from 'es-toolkit';
import type { Preview } from '../../../../display/previews';
import type { Answer, Choice } from '../../../../engine/choices';
import { type Previewer, previewsByAction, previewsByTopic } from '../../../../kit/actions/previews';
import { ACTIONS, END, intentOf } from '../../actions';
import { PANELS } from '../../actions/panels';
import { actingWith, actionsUnused, burnsForActions } from '../../queries/actions';
import { activationOf, survivors, tracksLeft } from '../../queries/models';
import type { Model, View } from '../../state';
import { COMBAT_PREVIEWS, panelPreview } from './combat';
import { DEPLOYMENT_PREVIEW } from './deployment';
import { FREE_STEP_PREVIEW, MOVE_PREVIEWS } from './moves';
import { SUPPORT_PREVIEWS } from './support';

const actions = previewsByAction(
  { ...MOVE_PREVIEWS, ...COMBAT_PREVIEWS, ...SUPPORT_PREVIEWS },
  (view: View, _, answer) => intentOf(view, answer),
);

/** A preview that also warns of the fire, and so has to be confirmed. `points` is what each model would take. */
function withFire(
  view: View,
  preview: Preview,
  models: readonly Model[],
  points: (model: Model) => number,
): Preview | undefined {
  const warnings = models
    .filter((model) => burnsForActions(model) && points(model) > 0)
    .map(
      (model) =>
        `${model.name} is Burning, and will take ${points(model) >= tracksLeft(view, model) ? 'lethal' : points(model)} damage.`,
    );
  return warnings.length > 0
    ? { ...preview, verb: preview.verb ?? preview.title, warnings: [...warnings, ...(preview.warnings ?? [])] }
    : undefined;
}

/** An Action's own preview, with a warning for each Burning model that spends Actions on it or leaves some unused. */
function actionPreview(view: View, choice: Choice, answer: Answer): Preview | undefined {
  const [action, intent] = [ACTIONS.find(answer.offer), intentOf(view, answer)];
  if (answer.offer === END && activationOf(view).thralls.length === 0) {
    const models = intent ? actingWith(view, intent.actor) : survivors(view, activationOf(view).models);
    return withFire(view, { title: 'End' }, models, (model) => actionsUnused(view, model));
  }
  if (!action || !intent) return undefined;
  const shown = actions.preview(view, choice, answer);
  const spending = action.id === 'extinguish' ? {} : action.spending(intent);
  const spenders = survivors(view, Object.keys(spending));
  return withFire(view, shown ?? { title: 'Continue' }, spenders, ({ id }) => spending[id]?.length ?? 0) ?? shown;
}

export const previews = previewsByTopic<View>(
  {
    deploy: DEPLOYMENT_PREVIEW,
    'hold-back': {
      preview: () => ({
        title: 'Summoned models',
        detail: 'One that is never summoned counts as destroyed',
        verb: 'Confirm',
      }),
    },
    ...mapValues(
      PANELS,
      ({ label }): Previewer<View> => ({
        preview: (view, choice, answer) =>
          answer.offer === 'confirm' ? panelPreview(view, answer, choice, label) : undefined,
      }),
    ),
    withdraw: FREE_STEP_PREVIEW,
    'edge-closer': FREE_STEP_PREVIEW,
  },
  { ...actions, preview: actionPreview },
);
