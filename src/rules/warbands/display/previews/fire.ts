// Every Action hurts a Burning model, and so does every one that it leaves unused.
import type { Preview } from '../../../../display/previews';
import { isThrall } from '../../queries/economy';
import { is, tracksLeft } from '../../queries/models';
import type { Model, View } from '../../state';

/** A preview that also warns of the fire, and so has to be confirmed. `points` is what each model would take. */
export function withFire(
  view: View,
  preview: Preview,
  models: readonly Model[],
  points: (model: Model) => number,
): Preview | undefined {
  const warnings = models
    .filter((model) => is(model, 'burning') && !isThrall(model) && points(model) > 0)
    .map(
      (model) =>
        `${model.name} is Burning, and will take ${points(model) >= tracksLeft(view, model) ? 'lethal' : points(model)} damage.`,
    );
  return warnings.length > 0
    ? { ...preview, verb: preview.verb ?? preview.title, warnings: [...warnings, ...(preview.warnings ?? [])] }
    : undefined;
}
