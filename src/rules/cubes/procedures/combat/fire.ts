import type { Modifier } from '../../../../engine/facts';
import type { Procedure } from '../../../../engine/procedure';
import { when } from '../../../../kit/modifiers';
import { BASE_DICE, doubles, surviveTest, type Test } from '../../queries/dice';
import { friendsBeside, modelOf } from '../../queries/models';
import type { Model, View } from '../../state';
import { onModel, record } from '../../state/record';
import { harm } from './damage';
import { rollAgainst } from './defence';

export const FIRE: Test = { label: 'Fire', rule: 'burning', base: BASE_DICE, need: 4, modifiers: [] };

export function* testFire(game: View, id: string, cause: 'catching' | 'putting-out'): Procedure {
  const model = modelOf(game, id);
  const modifiers = cause === 'catching' ? [] : helpFor(game, model);
  const [fire, survive] = yield* rollAgainst(game, FIRE, surviveTest(game, model, 'burning', modifiers));
  // Settled before the damage, which may set a Vehicle alight again. Fresh flame never puts out a fire.
  const burning = doubles(fire, survive) || (cause === 'catching' && model.burning);
  yield* record({ name: burning ? 'burns' : 'fire-out', rule: 'burning', model: id, patch: onModel(id, { burning }) });
  yield* harm(game, id, { potential: fire > survive ? fire - survive + 1 : 0, ap: 0 });
}

export function helpFor(view: View, model: Model): Modifier[] {
  const friends = friendsBeside(view, model).length;
  return [{ rule: 'put-out-fire', value: -1 }, ...when(friends > 0, 'friend-in-cube', friends)];
}
