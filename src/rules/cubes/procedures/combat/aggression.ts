import { capitalised } from '../../../../display/wording';
import type { Procedure } from '../../../../engine/procedure';
import { immunityOf, isPinnedOrWorse, modelOf, teamOf } from '../../queries/models';
import { AGGRESSION, type Aggression, type View } from '../../state';
import { onModel, onModels, record } from '../../state/record';

function* setAggression(game: View, id: string, aggression: Aggression, rule: string): Procedure {
  const model = modelOf(game, id);
  const immunity = immunityOf(game, model, 'aggression');
  if (immunity) return yield* record({ name: 'unmoved', rule: immunity.id, model: id });
  if (aggression === model.aggression)
    return yield* record({ name: 'stays-as-it-was', rule, model: id, thing: capitalised(aggression) });
  yield* record({ name: `now-${aggression}`, rule, model: id, patch: onModel(id, { aggression }) });
  if (isPinnedOrWorse(aggression)) yield* breakWatch(game, id);
}

export function shiftAggression(game: View, id: string, { steps, rule }: { steps: number; rule: string }): Procedure {
  const step = AGGRESSION.indexOf(modelOf(game, id).aggression) + steps;
  return setAggression(game, id, AGGRESSION[Math.max(0, step)] ?? 'enraged', rule);
}

/** Being Pinned never raises a Suppressed model. */
export function pin(game: View, id: string, rule: string): Procedure {
  const { aggression } = modelOf(game, id);
  return setAggression(game, id, isPinnedOrWorse(aggression) ? aggression : 'pinned', rule);
}

/** What befalls either of a joined crew ends the team's Overwatch. */
export function* breakWatch(game: View, id: string): Procedure {
  const [watcher] = teamOf(game, modelOf(game, id));
  if (!watcher.overwatch) return;
  const patch = onModels([watcher], { overwatch: false });
  yield* record({ name: 'stops-watching', rule: 'overwatch', model: watcher.id, patch });
}
