// The game as the screen shows it, which lags behind the host's while facts are being acted out.
import { create } from 'zustand';
import type { Battlefield } from '../../battlefield/terrain/format';
import type { Status } from '../../display/cards';
import type { Piece, Token } from '../../display/pieces';
import type { Answer } from '../../engine/choices';
import type { Decision } from '../../engine/decision';
import type { RuleSet, View } from '../../engine/rule-set';
import type { GameInfo, LogEntry } from '../../host/protocol';
import type { Animation } from './animation';

/** All of it is worked out from what the host has sent this screen. */
export interface Battle extends GameInfo {
  rules: RuleSet;
  view: View;
  /** Secrets are hidden and their owner is not looking, so the view is an onlooker's. */
  isCovered: boolean;
  battlefield: Battlefield;
  pieces: Piece[];
  tokens: Token[];
  status: Status;
  log: readonly LogEntry[];
  /** A person's, built on `view`. Absent while facts are being acted out, in the replay, and once the game is over. */
  decision?: Decision;
  /** In its place, the computer's, as far as the screen may know it. */
  computerDecision?: Decision;
  /** During a peek, the secret picks that the last one left. */
  sealed?: Answer;
  animation?: Animation;
  isPlaying: boolean;
  /** The line of the log that the replay is at. */
  replayAt?: number;
}

export const useBattle = create<{ battle?: Battle }>(() => ({}));

/** The decider's secrets were on show, and now are not. */
export function hasJustCovered(now: Battle, before: Battle | undefined): boolean {
  return now.isCovered && before?.isCovered === false;
}
