// Turns facts into what is shown, one beat at a time. It follows the game and decides nothing.
import type { Cue, Piece, Telling } from '../engine/display';
import { applyPatch, type Fact, factSeenBy } from '../engine/facts';
import type { AnyState, RuleSet, View } from '../engine/rule-set';

export interface Beat {
  state: AnyState;
  telling?: Telling;
}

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
  burst: 560,
  clash: 340,
  callout: 620,
};
const ROLL_MILLISECONDS = 380;

export function beatsOf(rules: RuleSet, { setup, state: start }: View, facts: readonly Fact[]): Beat[] {
  let state = start;
  return facts.map((fact) => {
    state = applyPatch(state, fact.patch);
    // Both players read the one log, so it is an onlooker's.
    const seen = { setup, state: rules.conceal({ setup, state }, undefined) };
    return { state, telling: rules.tell(seen, factSeenBy(fact, undefined)) };
  });
}

export function durationOf({ telling }: Beat): number {
  if (telling?.cue) return CUE_MILLISECONDS[telling.cue.kind];
  return telling?.dice ? ROLL_MILLISECONDS : 0;
}

export function progressOf(animation: Animation): number {
  return Math.min(1, (performance.now() - animation.startedAt) / animation.milliseconds);
}

export function prefersStillness(): boolean {
  return globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches ?? true;
}
