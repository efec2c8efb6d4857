// Looking back through a game, a line of the log at a time. It changes nothing.
import { create } from 'zustand';
import { animationOf, durationOf } from './animation';
import { useBattle } from './battle';
import { skipAnimation } from './playback';
import { currentSession } from './session';

/** Long enough to read a line that has no animation. */
const PAUSE_MILLISECONDS = 350;

export const useReplay = create<{ isRunning: boolean }>(() => ({ isRunning: false }));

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
  useReplay.setState(({ isRunning }) => ({ isRunning: !isRunning }));
}

/** While the replay runs, each line leads on to the next, until the last or the end of the replay. */
export class ReplayTimer {
  private timer: ReturnType<typeof setTimeout> | undefined;

  schedule(): void {
    this.stop();
    if (!useReplay.getState().isRunning) return;
    const { log = [], replayAt = -1 } = useBattle.getState().battle ?? {};
    const entry = log[replayAt];
    if (entry && replayAt < log.length - 1)
      this.timer = setTimeout(() => stepReplay(1), durationOf(log, replayAt) + PAUSE_MILLISECONDS);
    else useReplay.setState({ isRunning: false });
  }

  stop(): void {
    clearTimeout(this.timer);
  }
}
