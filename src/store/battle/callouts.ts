// The results that float over the table. They outlast their lines, and are shown even when nothing is acted out.
import { create } from 'zustand';
import type { Callout } from '../../display/log';
import type { LogEntry } from '../../host/protocol';
import type { Battle } from './battle';

export interface FloatingResult {
  /** The model or the place that it floats over. */
  subject: string;
  line: number;
  callout: Callout;
  /** What befell the same subject just before, such as the damage that killed it. */
  earlier?: Callout;
  /** Milliseconds until the shot that it tells of arrives. */
  delay: number;
}

export const useCallouts = create<{ floating: readonly FloatingResult[] }>(() => ({ floating: [] }));

/** The share of an attack's animation that passes before it lands. */
const LANDING_SHARE = 0.6;

/** The results on show once these lines have been told. A new attack clears the air. */
export function floatingAfter(
  floating: readonly FloatingResult[],
  entries: readonly LogEntry[],
  delay = 0,
): readonly FloatingResult[] {
  let shown = floating;
  for (const { line, narration } of entries) {
    const { callout, attacks, rank } = narration;
    if (rank === 'action' && attacks) shown = [];
    if (!callout) continue;
    const subject = callout.model?.id ?? JSON.stringify(callout.at);
    const last = shown.find((each) => each.subject === subject);
    const earlier = last?.callout.tone === 'bad' && callout.tone === 'bad' ? last.callout : undefined;
    shown = [...shown.filter((each) => each !== last), { subject, line, callout, earlier, delay }];
  }
  return shown;
}

export function dropCallout(result: FloatingResult): void {
  useCallouts.setState(({ floating }) => ({ floating: floating.filter((each) => each !== result) }));
}

export function dropCallouts(): void {
  if (useCallouts.getState().floating.length > 0) useCallouts.setState({ floating: [] });
}

function linesTold({ log, replayAt }: Battle): number {
  return replayAt === undefined ? log.length : replayAt + 1;
}

/** New lines float up. An undo, or a jump in the replay, drops them all. */
export function calloutsFollowBattle(battle: Battle, before: Battle | undefined): void {
  if (!before) return;
  const [from, to] = [linesTold(before), linesTold(battle)];
  if (from === to) return;
  const isLive = battle.replayAt === undefined && before.replayAt === undefined;
  if (to < from || (!isLive && to > from + 1)) {
    dropCallouts();
    return;
  }
  const { animation } = battle;
  const delay = animation && 'from' in animation.cue ? animation.milliseconds * LANDING_SHARE : 0;
  useCallouts.setState(({ floating }) => ({ floating: floatingAfter(floating, battle.log.slice(from, to), delay) }));
}
