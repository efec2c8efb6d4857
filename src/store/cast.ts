import type { Piece } from '../engine/display';
import type { Battle } from './battle';

/** Every model that an onlooker has seen on the table, as it last stood. */
export function castOf({ rules, game, log, pieces }: Pick<Battle, 'rules' | 'game' | 'log' | 'pieces'>): Piece[] {
  const { setup } = game;
  const moments = [game.start, ...log.filter(({ telling }) => telling.rank === 'heading').map(({ state }) => state)];
  const seen = moments.flatMap((state) => rules.pieces({ setup, state: rules.conceal({ setup, state }, undefined) }));
  const models = [...seen, ...pieces].filter(({ id, selects }) => id === selects);
  return [...new Map(models.map((piece) => [piece.id, piece])).values()];
}
