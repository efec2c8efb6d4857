import type { Modifier } from '../../../engine/facts';
import type { Procedure } from '../../../engine/procedure';
import { when } from '../../../kit/modifiers';
import { friendsBeside, modelOf } from '../queries/models';
import type { Model, View } from '../state';
import { onModel, record } from '../state/record';
import { harm } from './damage';
import { BASE_DICE, doubles, type Test } from './dice';
import { rollAgainst, surviveTest } from './survive';

export const FIRE: Test = { label: 'Fire', rule: 'burning', base: BASE_DICE, need: 4, modifiers: [] };

export function scorch(fire: number, survive: number): number {
  return fire > survive ? fire - survive + 1 : 0;
}

function* testFire(game: View, id: string, cause: 'flame' | 'put-out-fire'): Procedure {
  const model = modelOf(game, id);
  const modifiers = cause === 'flame' ? [] : helpFor(game, model);
  const [fire, survive] = yield* rollAgainst(game, FIRE, surviveTest(game, model, 'burning', modifiers));
  // Settled before the damage, which may set a Vehicle alight again. Fresh flame never puts out a fire.
  const burning = doubles(fire, survive) || (cause === 'flame' && model.burning);
  yield* record({ name: burning ? 'burns' : 'fire-out', rule: 'burning', model: id, patch: onModel(id, { burning }) });
  yield* harm(game, id, { potential: scorch(fire, survive), ap: 0 });
}

export function* setOnFire(game: View, id: string): Procedure {
  yield* record({ name: 'catches-fire', rule: 'flame', model: id });
  yield* testFire(game, id, 'flame');
}

export function helpFor(view: View, model: Model): Modifier[] {
  const friends = friendsBeside(view, model).length;
  return [{ rule: 'put-out-fire', value: -1 }, ...when(friends > 0, 'friend-in-cube', friends)];
}

export function putOutFire(game: View, id: string): Procedure {
  return testFire(game, id, 'put-out-fire');
}
