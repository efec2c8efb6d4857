import type { Narration } from '../display/log';
import { narrationOf } from '../display/narration';
import { applyPatch, type Fact, factSeenBy } from '../engine/facts';
import type { Game } from '../engine/game';
import type { AnyState } from '../engine/rule-set';
import type { SideId } from '../engine/sides';
import type { LogEntry } from './protocol';

/** A line of the log with all its secrets. It never leaves the host. */
export interface SecretLogLine {
  /** The fact's place in the game. */
  index: number;
  fact: Fact;
  narration: Narration;
  state: AnyState;
}

/** The lines for a game's facts from the one at `first`, before which the state was `before`. */
export function linesOf({ rules, setup, facts }: Game, first: number, before: AnyState): SecretLogLine[] {
  let state = before;
  return facts.slice(first).flatMap((fact, offset) => {
    state = applyPatch(state, fact.patch);
    const narration = narrationOf(rules, { setup, state }, fact);
    return narration ? { index: first + offset, fact, narration, state } : [];
  });
}

/** The log from line `first`, as a side or an onlooker may see it. */
export function entriesSeenBy(
  { rules, setup }: Game,
  log: readonly SecretLogLine[],
  first: number,
  viewer: SideId | undefined,
): LogEntry[] {
  return log.slice(first).map(({ fact, narration, state }, offset) => ({
    line: first + offset,
    fact: factSeenBy(fact, viewer),
    narration,
    state: rules.conceal({ setup, state }, viewer),
  }));
}

/** A heading belongs to the activation after it. */
export function factAtLine(log: readonly SecretLogLine[], line: number): number {
  const { index = 0, narration } = log[line] ?? {};
  return index + (narration?.rank === 'heading' ? 1 : 0);
}
