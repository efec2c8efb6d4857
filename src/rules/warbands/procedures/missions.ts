import { scoreline } from '../../../display/wording';
import type { Procedure } from '../../../engine/procedure';
import { forBothSides, leaderBy, opponentOf, SIDES, type SideId } from '../../../engine/sides';
import { holderOf, killPointsOf, LAST_TURN, stonesOf } from '../queries/missions';
import { modelOf, onTable } from '../queries/models';
import type { View } from '../state';
import { onSide, record, remark } from '../state/record';

function conclude(winner: SideId | null, rule: string, reason: string): Procedure {
  const patch = { result: { winner, reason } };
  return record({ name: winner ? 'wins' : 'ties', rule, side: winner ?? undefined, patch });
}

export function* judgeWipeOut(game: View): Procedure {
  const [gone, also] = SIDES.filter((side) => onTable(game, side).length === 0);
  if (also) yield* conclude(null, 'wipe-out', 'Neither side has a model left on the table.');
  else if (gone)
    yield* conclude(
      opponentOf(gone),
      'wipe-out',
      `No model is left on the table for ${game.setup.players[gone].name}.`,
    );
}

function* scoreStones(game: View): Procedure {
  const holders = stonesOf(game).map((stone) => holderOf(game, stone));
  if (holders.length > 0 && !holders.some(Boolean)) yield* remark('nobody-scores', 'mission-three-stones');
  for (const side of SIDES) {
    const count = holders.filter((holder) => holder === side).length;
    const patch = onSide(side, { stones: game.state.sides[side].stones + count });
    if (count > 0) yield* record({ name: 'scores', rule: 'mission-three-stones', side, count, patch });
  }
}

function* judgeHeads(game: View): Procedure {
  const [head, other] = SIDES.flatMap((side) => game.state.sides[side].marked ?? [])
    .map((id) => modelOf(game, id))
    .filter(({ status }) => status === 'destroyed');
  if (head && !other) yield* conclude(opponentOf(head.owner), 'mission-headhunt', `${head.name} was hunted down.`);
}

function* judgeBattle(game: View): Procedure {
  yield* record({ name: 'time-is-up', rule: 'turn-limit' });
  const stones = forBothSides((side) => game.state.sides[side].stones);
  const killPoints = forBothSides((side) => killPointsOf(game, side, 'finally'));
  yield* leaderBy(stones)
    ? conclude(leaderBy(stones), 'mission-three-stones', `The stones scored ${scoreline(stones)}.`)
    : conclude(
        leaderBy(killPoints),
        'mission-pitched-battle',
        `Points of enemies destroyed: ${scoreline(killPoints)}.`,
      );
}

/** The End Phase's scoring. The match stops at the first result. */
export function* judgeTurn(game: View): Procedure {
  const { turn } = game.state;
  if (turn > 1) yield* scoreStones(game);
  yield* judgeWipeOut(game);
  yield* judgeHeads(game);
  if (turn >= LAST_TURN) yield* judgeBattle(game);
}
