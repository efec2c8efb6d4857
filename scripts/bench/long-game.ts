// What the page does with a game of ten times the usual length, short of drawing it.
import { longGame } from '../../src/bots/testing/long-game';
import { SeededDice } from '../../src/dice/generator';
import type { RuleSet } from '../../src/engine/rule-set';
import { writeGame } from '../../src/files/games/game-file';
import { openText } from '../../src/files/open';
import { forceUndo } from '../../src/store/battle/answering';
import { useBattle } from '../../src/store/battle/battle';
import { leaveReplay, replayTo } from '../../src/store/battle/replay';
import { openBattle } from '../../src/store/battle/wiring';
import { percentile, timed } from './timing';

const SCRUBS = 200;
const REPEATS = 10;

export interface LongGame {
  longAnswers: number;
  longLogLines: number;
  longSaveKb: number;
  /** The median for writing the save, as after each answer. */
  longSaveMs: number;
  /** Reading and checking the save, and telling its log. */
  longOpenMs: number;
  /** A jump to any line of the replay. */
  longScrubP95Ms: number;
  /** The median, without the save that follows. */
  longUndoMs: number;
}

function medianOf(work: () => unknown): number {
  return percentile(
    Array.from({ length: REPEATS }, () => timed(work)),
    0.5,
  );
}

async function timeOpening(save: string): Promise<number> {
  const [cpu, clock] = [process.cpuUsage(), performance.now()];
  const opened = await openText(save);
  if (opened.kind !== 'game' || opened.warnings.length > 0) throw new Error('The long game did not open as it was.');
  openBattle(opened.game);
  const { user, system } = process.cpuUsage(cpu);
  return Math.min(performance.now() - clock, (user + system) / 1000);
}

function undo(): void {
  if (!useBattle.getState().battle?.canUndo) throw new Error('There is nothing to undo.');
  forceUndo();
}

export async function measureLongGame(rules: RuleSet): Promise<LongGame> {
  const game = longGame(rules);
  const write = (): string => writeGame('Long', game.history());
  const openMs = await timeOpening(write());
  const logLines = useBattle.getState().battle?.log.length ?? 0;
  const botDice = new SeededDice(1);
  const scrubs = Array.from({ length: SCRUBS }, () => timed(() => replayTo(botDice.roll(logLines) - 1)));
  leaveReplay();
  return {
    longAnswers: game.inputs.length,
    longLogLines: logLines,
    longSaveKb: Math.ceil(Buffer.byteLength(write()) / 1000),
    longSaveMs: medianOf(write),
    longOpenMs: openMs,
    longScrubP95Ms: percentile(scrubs, 0.95),
    longUndoMs: medianOf(undo),
  };
}
