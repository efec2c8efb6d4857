import { cubeName, sameCube } from '../../../../battlefield/geometry/grid';
import type { Procedure } from '../../../../engine/procedure';
import { forBothSides, opponentOf, SIDES } from '../../../../engine/sides';
import { reinforce } from '../../../../kit/scenarios/reserves';
import { abilitiesOf, onTable } from '../../queries/models';
import { HOOKS } from '../../queries/scenario';
import type { View } from '../../state';
import { bookkeep, onModels, record } from '../../state/record';
import { passes } from '../dice';
import { judgeRound } from '../missions';
import { placeArrival } from '../set-up/starting-places';
import { refillHand } from './drawing';
import { beginTurn } from './turns';

export function* startRound(game: View): Procedure {
  const round = game.state.round + 1;
  const sides = forBothSides(() => ({ playedCard: false, commandsUsed: 0 }));
  yield* record({ name: 'round-begins', rule: 'round', count: round, patch: { phase: 'turns', round, sides } });
  for (const side of SIDES) yield* reinforce(HOOKS, game, side, placeArrival);
  for (const model of onTable(game)) {
    for (const ability of abilitiesOf(game, model))
      if (ability.atRoundStart) yield* ability.atRoundStart(game, model.id);
  }
  yield* beginTurn(game.state.initiative);
}

function* clearSmoke(game: View): Procedure {
  for (const cube of game.state.smoke) {
    if (!(yield* passes(game, { label: `Smoke in ${cubeName(cube)}`, need: 5 }, { rule: 'smoke-clears' }))) {
      yield* record({ name: 'smoke-stays', rule: 'smoke-clears', cube });
      continue;
    }
    const smoke = game.state.smoke.filter((other) => !sameCube(other, cube));
    yield* record({ name: 'smoke-clears', rule: 'smoke-clears', cube, patch: { smoke } });
  }
}

export function* endRound(game: View): Procedure {
  yield* record({ name: 'round-ends', rule: 'round', count: game.state.round });
  yield* clearSmoke(game);
  yield* judgeRound(game);
  const initiative = game.state.finishedFirst ?? game.state.initiative;
  // The next Round's first player draws last, and so keeps the seat.
  for (const side of [opponentOf(initiative), initiative]) yield* refillHand(game, side);
  const patch = {
    ...onModels(onTable(game), { activated: false }),
    phase: 'round-start' as const,
    initiative,
    finishedFirst: null,
  };
  yield* bookkeep('round', patch);
}
