// Before deployment: the items, the first hands and the roll-off.

import { type Procedure, shuffled } from '../../../../engine/procedure';
import { SIDES } from '../../../../engine/sides';
import { drawMissions } from '../../../../kit/scenarios/missions';
import { chooseZone, rollOff } from '../../../../kit/set-up/deployment';
import type { View } from '../../state';
import { bookkeep, onSide, record } from '../../state/record';
import { DECK, FIRST_HAND } from '../cards';
import { rollDie } from '../dice';
import { scatterItems } from '../items';
import type { Question } from '../questions';

export function* setUp(game: View): Procedure {
  yield* drawMissions(game);
  yield* scatterItems(game);
  for (const side of SIDES) {
    const cards = yield* shuffled(DECK);
    yield* bookkeep('cards', onSide(side, { hand: cards.slice(0, FIRST_HAND), deck: cards.slice(FIRST_HAND) }));
  }
  const side = yield* rollOff((each) => rollDie(game, { label: 'Roll-off' }, { rule: 'deployment', side: each }));
  const { sides } = yield* chooseZone(game, { side, topic: 'edge' } satisfies Question);
  yield* record({
    name: 'wins-roll-off',
    rule: 'deployment',
    side,
    patch: { sides, phase: 'deployment', initiative: side, turn: { side } },
  });
}
