// Writing a game. Every battle needs this, while the reader in read.ts is fetched only when a game is opened.
import type { History, Input } from '../../engine/history';
import type { Setup } from '../../engine/rule-set';
import { LONGEST_GAME_NAME } from '../limits';

export const GAME_FORMAT = 'parapet-game';
export const STUDY_FORMAT = 'parapet-study';
export const GAME_VERSION = 2;

/** Added to a save that is made for a bug report. Opening ignores it. */
export interface FaultReport {
  message: string;
  stack?: string;
  input?: Input;
}

export function nameFor({ players }: Setup): string {
  return `${players.a.name} v ${players.b.name}`;
}

/** A file name that every system accepts. */
export function fileNameFor(name: string): string {
  const words = name.match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? ['game'];
  return `${words.join('-')}.parapet.json`;
}

export function writeGame(name: string, history: History, fault?: FaultReport): string {
  return JSON.stringify({
    format: GAME_FORMAT,
    version: GAME_VERSION,
    name: name.slice(0, LONGEST_GAME_NAME),
    ...history,
    fault,
  });
}
