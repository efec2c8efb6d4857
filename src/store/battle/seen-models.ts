import type { Piece } from '../../display/pieces';
import type { AnyState } from '../../engine/rule-set';
import type { Battle } from './battle';

/** The umpire's panel asks again after every edit, and a long game has hundreds of turns. */
const seenAt = new WeakMap<AnyState, Piece[]>();

function piecesAt({ rules, view: { setup } }: Pick<Battle, 'rules' | 'view'>, state: AnyState): Piece[] {
  const pieces = seenAt.get(state) ?? rules.pieces({ setup, state });
  seenAt.set(state, pieces);
  return pieces;
}

/** Every model that this screen has seen on the table, as it last stood. */
export function modelsSeenIn(battle: Pick<Battle, 'rules' | 'view' | 'start' | 'log' | 'pieces'>): Piece[] {
  const { start, log, pieces } = battle;
  const moments = [start, ...log.filter(({ narration }) => narration.rank === 'heading').map(({ state }) => state)];
  const seen = moments.flatMap((state) => piecesAt(battle, state));
  const models = [...seen, ...pieces].filter(({ id, selects }) => id === selects);
  return [...new Map(models.map((piece) => [piece.id, piece])).values()];
}
