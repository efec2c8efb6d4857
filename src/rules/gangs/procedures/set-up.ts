// Before deployment: the roll-off for the choice of edge, unless the table deploys both gangs.
import type { Procedure } from '../../../engine/procedure';
import { SIDES } from '../../../engine/sides';
import { chooseZone, rollOff } from '../../../kit/set-up/deployment';
import type { View } from '../state';
import { bookkeep, record } from '../state/record';
import { deployTheRest } from './deployment';
import { rollD6 } from './dice';
import type { Question } from './questions';

export function* setUp(game: View): Procedure {
  if (game.setup.deployment === 'automatic') {
    for (const side of SIDES) yield* deployTheRest(game, side);
    return yield* bookkeep('deployment', { phase: 'priority' });
  }
  const side = yield* rollOff((each) => rollD6(game, { label: 'Roll-off', rule: 'deployment', side: each }));
  const ids = game.setup.battlefield.zones.map(({ edge }) => edge);
  const { sides, edge } = yield* chooseZone(game, { side, topic: 'pick-edge' } satisfies Question, ids);
  const patch = { sides, turn: side, phase: 'deployment' as const };
  yield* record({ name: 'takes-edge', rule: 'deployment', side, thing: edge, patch });
}
