// Before deployment: the items, the first hands and the roll-off.
import { EDGE_NAMES } from '../../../battlefield/geometry/grid';
import { type Procedure, shuffled } from '../../../engine/procedure';
import { SIDES } from '../../../engine/sides';
import { rollOff, takingZone } from '../../../kit/set-up/deployment';
import type { View } from '../state';
import { onSide, record } from '../state/record';
import { DECK, FIRST_HAND } from './cards';
import { rollDie } from './dice';
import { scatterItems } from './items';
import { choose } from './questions';

export function* setUp(game: View): Procedure {
  yield* scatterItems(game);
  for (const side of SIDES) {
    const cards = yield* shuffled(DECK);
    yield* record({
      name: 'bookkeeping',
      rule: 'cards',
      patch: onSide(side, { hand: cards.slice(0, FIRST_HAND), deck: cards.slice(FIRST_HAND) }),
    });
  }
  const side = yield* rollOff((each) => rollDie(game, { label: 'Roll-off' }, { rule: 'deployment', side: each }));
  const zones = game.setup.battlefield.zones.map(({ edge }, index) => ({
    id: String(index),
    label: `The ${EDGE_NAMES[edge]} edge`,
  }));
  const isAutomatic = game.setup.deployment === 'automatic';
  const takesFirst = isAutomatic ? side === 'a' : (yield* choose({ side, topic: 'edge' }, zones)) === '0';
  const sides = takingZone(side, takesFirst ? 0 : 1);
  yield* record({
    name: 'wins-roll-off',
    rule: 'deployment',
    side,
    patch: { sides, phase: 'deployment', initiative: side, turn: { side } },
  });
}
