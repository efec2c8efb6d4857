// The battle that this page has open. Only store/ reaches it, and wiring.ts opens and closes it.
import type { Host } from '../../host/host';
import type { AdviserWorker } from './advice';
import type { ComputerPlayer } from './computer';
import type { Playback } from './playback';

export interface Session {
  host: Host;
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
