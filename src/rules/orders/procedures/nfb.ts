import type { Procedure } from '../../../engine/procedure';
import { isNull, modelOf, nfbChoices, skillsOf } from '../queries/models';
import type { View } from '../state';
import { onModel, record } from '../state/record';
import { choose } from './questions';

export function* chooseNfb(game: View, id: string): Procedure {
  const model = modelOf(game, id);
  const choices = nfbChoices(game, model);
  if (choices.length < 2 || isNull(model)) return;
  const nfb = yield* choose(
    { side: model.side, topic: 'nfb', model: id, curtained: game.state.phase === 'set-up' },
    choices,
  );
  const marker = skillsOf(game, { ...model, nfb }).find((skill) => skill.marker)?.marker ?? null;
  yield* record({
    name: 'noted',
    rule: 'nfb',
    patch: onModel(id, model.status === 'undeployed' ? { nfb, marker } : { nfb }),
  });
}
