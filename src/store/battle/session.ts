// The battle that this page has open. Only store/ reaches it, and wiring.ts opens and closes it.
import type { History } from '../../engine/history';
import type { Host } from '../../host/host';
import type { AdviserWorker } from './advice';
import type { ComputerPlayer } from './computer';
import type { Playback } from './playback';

/** What the screen needs of a host, which may be in another browser. */
export interface TableHost
  extends Pick<Host, 'join' | 'send' | 'viewFor' | 'uncovered' | 'botSeed' | 'factAt'>,
    Partial<Pick<Host, 'save' | 'updateFor'>> {
  /** Nothing while a distant player's secrets are in it. */
  history(): History | undefined;
}

export interface Session {
  host: TableHost;
  playback: Playback;
  computer: ComputerPlayer;
  adviser: AdviserWorker;
  /** Ends its subscriptions, its timers and its worker. */
  close(): void;
}

/** It holds the host, and so is kept out of every store. */
let open: Session | undefined;

export function currentSession(): Session | undefined {
  return open;
}

export function replaceSession(session: Session | undefined): void {
  open?.close();
  open = session;
}
