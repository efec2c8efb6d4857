// Turns facts into what is shown, one beat at a time. It follows the game and decides nothing.
import type { Cue, Narration } from '../../display/log';
import { narrationOf } from '../../display/narration';
import type { Piece } from '../../display/pieces';
import { applyPatch } from '../../engine/facts';
import type { Game } from '../../engine/game';
import type { AnyState } from '../../engine/rule-set';
import { type Settings, useSettings } from '../settings';

export interface Beat {
  /** The fact's place in the game. */
  fact: number;
  /** The state just after it. */
  state: AnyState;
  narration?: Narration;
}

export type LogEntry = Required<Beat>;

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

/** The beats of a game's facts from the one at `first`, before which the state was `start`. */
export function beatsOf({ rules, setup, facts }: Game, first: number, start: AnyState): Beat[] {
  let state = start;
  return facts.slice(first).map((fact, index) => {
    state = applyPatch(state, fact.patch);
    return { fact: first + index, state, narration: narrationOf(rules, { setup, state }, fact) };
  });
}

export function isTold(beat: Beat): beat is LogEntry {
  return beat.narration !== undefined;
}

const PACES: Record<Settings['speed'], number> = { slow: 1.8, normal: 1, fast: 0.5, off: 1 };

export function durationOf(beat: Beat): number {
  return usualDurationOf(beat) * PACES[useSettings.getState().speed];
}

function usualDurationOf({ narration }: Beat): number {
  if (narration?.cue) return CUE_MILLISECONDS[narration.cue.kind];
  return narration?.exchange ? EXCHANGE_MILLISECONDS : narration?.dice ? ROLL_MILLISECONDS : 0;
}

export function progressOf(animation: Animation): number {
  return Math.min(1, (performance.now() - animation.startedAt) / animation.milliseconds);
}

export function prefersStillness(): boolean {
  if (useSettings.getState().speed === 'off') return true;
  return globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches ?? true;
}
