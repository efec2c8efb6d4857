// What the page needs of its end of a live game, whether it hosts or visits.
import type { Point } from '../battlefield/geometry/grid';
import type { History } from '../engine/history';
import type { RuleSet } from '../engine/rule-set';
import type { SideId } from '../engine/sides';
import type { Host } from '../host/host';
import type { Chat, Request } from './messages';
import type { Letter } from './wire/envelope';

/** The host as a screen has it. The whole game is withheld until it is over. */
export interface Table extends Pick<Host, 'join' | 'send' | 'viewFor' | 'uncovered' | 'botSeed' | 'factAt'> {
  history(): History | undefined;
}

export interface Surroundings {
  /** Milliseconds. */
  now(): number;
  post(letter: Pick<Letter, 'box' | 'content'>): void;
  /** A game has begun, or been come back to. */
  onTable(rules: RuleSet, table: Table): void;
  /** The record has changed. It is called before anything is sent that rests on the change. */
  onRecord(): void;
  onNotice(text: string): void;
  onPoint(by: SideId, at: Point): void;
  onFault?(error: unknown): void;
  version?: string;
}

export interface Standing {
  /** This player's. A watcher has none. */
  side?: SideId;
  isConnected: boolean;
  watchers: number;
  otherVersion?: string;
  /** Why the host would not seat this visitor. */
  turnedAway?: string;
  request?: Request;
  chat: Chat;
  /** The guest's check of the finished game. */
  check?: { holds: boolean; fault?: string };
  rematch?: 'asked' | 'offered';
}

export interface Party {
  readonly boxes: string[];
  readonly standing: Standing;
  receive(letter: Letter): void;
  /** Sends what is due. Call it about once a second. */
  tick(): void;
  hurry(): void;
  leave(): void;
  /** Allows or refuses the other's request, or withdraws one's own. */
  reply(isAllowed: boolean): void;
  say(text: string): void;
  point(at: Point): void;
  askRematch(): void;
}
