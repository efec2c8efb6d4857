// How long each line of the log takes to act out.
import type { Cue } from '../../display/log';
import type { Piece } from '../../display/pieces';
import type { LogEntry } from '../../host/protocol';
import { type Settings, useSettings } from '../settings';

/** The cue that the table is acting out now. */
export interface Animation {
  cue: Cue;
  startedAt: number;
  milliseconds: number;
  /** The pieces as they stood before it. */
  before: readonly Piece[];
}

const CUE_MILLISECONDS: Record<Cue['kind'], number> = {
  move: 420,
  shot: 320,
  volley: 560,
  lob: 720,
  spell: 560,
  scatter: 1100,
  template: 620,
  burst: 560,
  clash: 340,
  callout: 620,
};
const ROLL_MILLISECONDS = 380;
const EXCHANGE_MILLISECONDS = 1100;

const PACES: Record<Settings['speed'], number> = { slow: 1.8, normal: 1, fast: 0.5, off: 1 };

export function durationOf(entry: LogEntry): number {
  return usualDurationOf(entry) * PACES[useSettings.getState().speed];
}

function usualDurationOf({ narration }: LogEntry): number {
  if (narration.cue) return CUE_MILLISECONDS[narration.cue.kind];
  return narration.exchange ? EXCHANGE_MILLISECONDS : narration.dice ? ROLL_MILLISECONDS : 0;
}

export function progressOf(animation: Animation): number {
  return Math.min(1, (performance.now() - animation.startedAt) / animation.milliseconds);
}

export function prefersStillness(): boolean {
  if (useSettings.getState().speed === 'off') return true;
  return globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches ?? true;
}

export function animationOf(entry: LogEntry, before: readonly Piece[], share = 1): Animation | undefined {
  const cue = prefersStillness() ? undefined : entry.narration.cue;
  return cue && { cue, milliseconds: durationOf(entry) * share, startedAt: performance.now(), before };
}
