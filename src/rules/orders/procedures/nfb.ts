import type { Procedure } from '../../../engine/procedure';
import { isNull, markerOf, modelOf, nfbChoices } from '../queries/models';
import type { View } from '../state';
import { bookkeep, onModel } from '../state/record';
import { choose } from './questions';

export function* chooseNfb(game: View, id: string): Procedure {
  const model = modelOf(game, id);
  const choices = nfbChoices(game, model);
  if (choices.length < 2 || isNull(model)) return;
  const nfb = yield* choose(
    { side: model.side, topic: 'nfb', model: id, curtained: game.state.phase === 'set-up' },
    choices,
  );
  const marker = markerOf(game, { ...model, nfb });
  yield* bookkeep('nfb', onModel(id, model.status === 'undeployed' ? { nfb, marker } : { nfb }));
}
