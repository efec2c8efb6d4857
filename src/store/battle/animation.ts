// How long each line of the log takes to act out.
import { clamp, sumBy } from 'es-toolkit';
import { pointDistance } from '../../battlefield/geometry/distance';
import type { Cue, Gesture } from '../../display/log';
import type { LogEntry } from '../../host/protocol';
import { type Settings, useSettings } from '../settings';
import type { Battle } from './battle';

/** The cue that the table is acting out now. */
export interface Animation {
  cue: Cue;
  startedAt: number;
  milliseconds: number;
  /** The table as it stood before it. */
  before: Pick<Battle, 'pieces' | 'tokens'>;
}

const CUE_MILLISECONDS: Record<Exclude<Cue['kind'], 'gesture' | 'move'>, number> = {
  shot: 680,
  volley: 860,
  lob: 980,
  spell: 800,
  scatter: 900,
  template: 760,
  burst: 700,
  smoke: 600,
  clash: 600,
};
const GESTURE_MILLISECONDS: Partial<Record<Gesture, number>> = { none: 380, flinch: 400, fall: 820 };
const USUAL_GESTURE_MILLISECONDS = 520;
const MOVE_MILLISECONDS = { least: 440, perInch: 95, most: 1000 };
const ROLL_MILLISECONDS = 320;
const EXCHANGE_MILLISECONDS = 1100;
/** The share of its time that a cue gets after one like it, as when ten archers shoot. */
const REPEAT_SHARE = 0.55;

const PACES: Record<Settings['speed'], number> = { slow: 1.8, normal: 1, fast: 0.5, off: 1 };

function cueDurationOf(cue: Cue): number {
  if (cue.kind === 'gesture') return GESTURE_MILLISECONDS[cue.gesture] ?? USUAL_GESTURE_MILLISECONDS;
  if (cue.kind !== 'move') return CUE_MILLISECONDS[cue.kind];
  const { least, perInch, most } = MOVE_MILLISECONDS;
  const inches = sumBy(cue.path, (point, nth) => pointDistance(cue.path[nth - 1] ?? point, point));
  return clamp(inches * perInch, least, most);
}

function mannerOf(cue: Cue | undefined): string | undefined {
  return cue?.kind === 'gesture' ? cue.gesture : cue?.kind;
}

function isRepeat(log: readonly LogEntry[], line: number): boolean {
  const manner = mannerOf(log[line]?.narration.cue);
  for (let earlier = line - 1; log[earlier + 1]?.narration.rank === 'result'; earlier--)
    if (mannerOf(log[earlier]?.narration.cue) === manner) return manner !== 'move';
  return false;
}

function usualDurationOf(log: readonly LogEntry[], line: number): number {
  const { cue, exchange, dice } = log[line]?.narration ?? {};
  if (cue) return cueDurationOf(cue) * (isRepeat(log, line) ? REPEAT_SHARE : 1);
  return exchange ? EXCHANGE_MILLISECONDS : dice ? ROLL_MILLISECONDS : 0;
}

export function durationOf(log: readonly LogEntry[], line: number): number {
  return usualDurationOf(log, line) * PACES[useSettings.getState().speed];
}

export function progressOf(animation: Animation): number {
  return Math.min(1, (performance.now() - animation.startedAt) / animation.milliseconds);
}

export function prefersStillness(): boolean {
  if (useSettings.getState().speed === 'off') return true;
  return globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches ?? true;
}

export function animationOf(
  { narration: { cue } }: LogEntry,
  { pieces, tokens }: Animation['before'],
  milliseconds: number,
): Animation | undefined {
  if (!cue || prefersStillness()) return undefined;
  return { cue, milliseconds, startedAt: performance.now(), before: { pieces, tokens } };
}
