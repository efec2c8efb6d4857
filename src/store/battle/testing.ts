import type { Game } from '../../engine/game';
import { entriesSeenBy, linesOf } from '../../host/log';
import type { Battle } from './battle';
import { tableOf } from './playback';

/** A game as an onlooker's screen would have it, without a host. */
export function battleOf(game: Game): Pick<Battle, 'rules' | 'log' | 'start' | 'view' | 'pieces' | 'status'> {
  const { rules, setup } = game;
  const { start } = game.history();
  const view = { setup, state: rules.conceal(game, undefined) };
  const log = entriesSeenBy(game, linesOf(game, 0, start), 0, undefined);
  return { rules, log, view, start: rules.conceal({ setup, state: start }, undefined), ...tableOf(rules, view) };
}
