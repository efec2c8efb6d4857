// Looking back through a game, a line of the log at a time. It changes nothing.
import { create } from 'zustand';
import { actionsOf } from '../../display/actions';
import { animationOf, durationOf, prefersStillness } from './animation';
import { useBattle } from './battle';
import { skipAnimation } from './playback';
import { currentSession } from './session';

/** Long enough to read a line that has no animation. */
const PAUSE_MILLISECONDS = 350;

/** A running replay pauses at the line `until`, or else at the end. */
export const useReplay = create<{ isRunning: boolean; until?: number }>(() => ({ isRunning: false }));

export function isReplaying(): boolean {
  return useBattle.getState().battle?.replayAt !== undefined;
}

export function replayTo(line: number): void {
  skipAnimation();
  const { battle } = useBattle.getState();
  const replayAt = Math.max(0, Math.min(line, (battle?.log.length ?? 0) - 1));
  const entry = battle?.log[replayAt];
  if (!battle || !entry) return;
  const isNextLine = battle.replayAt === replayAt - 1;
  currentSession()?.playback.showLine(entry, {
    log: battle.log,
    replayAt,
    isPlaying: false,
    animation: isNextLine ? animationOf(entry, battle, durationOf(battle.log, replayAt)) : undefined,
  });
}

/** Acts out these lines again, and pauses on the last. */
export function replayLines({ first, last }: { first: number; last: number }): void {
  if (prefersStillness()) {
    // Line by line, so that every result floats up.
    for (let line = first - 1; line <= last; line++) replayTo(line);
    return;
  }
  replayTo(first - 1);
  replayTo(first);
  useReplay.setState({ isRunning: true, until: last });
}

export function replayActionAt(line: number): void {
  const action = actionsOf(useBattle.getState().battle?.log ?? []).find(({ last }) => last >= line);
  if (action) replayLines(action);
}

export function stepReplay(lines: number): void {
  const at = useBattle.getState().battle?.replayAt;
  if (at !== undefined) replayTo(at + lines);
}

/** To the start of the next or the previous turn. */
export function leapReplay(direction: 1 | -1): void {
  const { log = [], replayAt = 0 } = useBattle.getState().battle ?? {};
  const turns = [
    0,
    ...log.flatMap(({ narration }, line) => (narration.rank === 'heading' && narration.side ? line : [])),
    log.length - 1,
  ];
  replayTo(
    (direction > 0 ? turns.find((line) => line > replayAt) : turns.findLast((line) => line < replayAt)) ?? replayAt,
  );
}

export function leaveReplay(): void {
  if (isReplaying()) currentSession()?.playback.showPresent();
}

export function toggleReplay(): void {
  const { log = [], replayAt } = useBattle.getState().battle ?? {};
  if (replayAt === log.length - 1) replayTo(0);
  useReplay.setState(({ isRunning }) => ({ isRunning: !isRunning, until: undefined }));
}

/** While the replay runs, each line leads on to the next, until the last or the end of the replay. */
export class ReplayTimer {
  private timer: ReturnType<typeof setTimeout> | undefined;

  schedule(): void {
    this.stop();
    const { isRunning, until = Number.POSITIVE_INFINITY } = useReplay.getState();
    if (!isRunning) return;
    const { log = [], replayAt = -1 } = useBattle.getState().battle ?? {};
    const entry = log[replayAt];
    if (entry && replayAt < Math.min(until, log.length - 1))
      this.timer = setTimeout(() => stepReplay(1), Math.max(durationOf(log, replayAt), PAUSE_MILLISECONDS));
    else useReplay.setState({ isRunning: false });
  }

  stop(): void {
    clearTimeout(this.timer);
  }
}
