// The computer's turn: it thinks, shows what it means to do, and does it.
import { create } from 'zustand';
import { type Advice, plainAdvice } from '../../bots/advice';
import { SeededDice } from '../../dice/generator';
import type { Preview } from '../../display/previews';
import type { Answer } from '../../engine/choices';
import { coveredAnswer } from '../../engine/covering';
import { Decision } from '../../engine/decision';
import type { Level } from '../../engine/seats';
import type { SideId } from '../../engine/sides';
import { useDialog } from '../dialogs';
import { useSelection } from '../input/selection';
import { useUmpiring } from '../input/umpire';
import { messageOf, notify } from '../notices';
import { type Settings, useSettings } from '../settings';
import type { AdviserWorker } from './advice';
import { send } from './answering';
import type { Battle } from './battle';
import { skipAnimation } from './playback';
import { currentSession, type TableHost } from './session';

/** What the computer is about to do, as far as the players may know it. */
interface Intention {
  actor?: string;
  preview?: Preview;
  reason?: string;
}

interface Opponent {
  /** The side that the computer is playing, from its first thought until a person has a decision again. */
  side?: SideId;
  isPaused: boolean;
  intention?: Intention;
}

export const useOpponent = create<Opponent>(() => ({ isPaused: false }));

/** How long an intention stays on show. */
const PAUSE_MILLISECONDS: Record<Settings['pace'], number> = { steady: 1100, fast: 350, instant: 0 };

export function seatComputer(side: SideId, level: Level | undefined): void {
  skipAnimation();
  send({ type: 'seat', side, level });
  useOpponent.setState({ isPaused: false });
}

export function togglePause(): void {
  useOpponent.setState(({ side, isPaused }) => ({ isPaused: side !== undefined && !isPaused }));
}

/** Has the computer do at once what it is showing, even while it is paused. */
export function hurry(): void {
  currentSession()?.computer.act();
}

/** The computer's answer as the table may show it. Its own view would name its markers and its cards. */
function asSeen(
  { view, computerDecision: covered }: Battle,
  decision: Decision,
  answer: Answer,
): { decision: Decision; answer: Answer } | undefined {
  if (view.setup.secrets === 'open') return { decision, answer };
  const shown = covered && coveredAnswer(covered, answer);
  return shown && covered.judge(shown).refusal === undefined ? { decision: covered, answer: shown } : undefined;
}

function intentionOf(battle: Battle, real: Decision, advice: Advice): Intention {
  const { rules, view, pieces, status } = battle;
  const seen = real.choice.offers || status.round < 1 ? undefined : asSeen(battle, real, advice.answer);
  if (!seen) return {};
  const { decision, answer } = seen;
  const actor = pieces.find(({ id }) => id === answer.actor)?.id;
  if (decision.offerOf(answer)?.declines) return {};
  // Its reasons may rest on its secrets.
  const reason = view.setup.secrets === 'open' ? advice.reason : undefined;
  try {
    return { actor, reason, preview: rules.preview(decision.view, decision.choice, answer) };
  } catch {
    // A preview that fails must not hold up the game.
    return { actor };
  }
}

function isHeldUp(): boolean {
  return useOpponent.getState().isPaused || useUmpiring.getState().isOn || useDialog.getState().open !== undefined;
}

/** Plays the computer's seats. It gets their views from the host, and only its intention reaches a store. */
export class ComputerPlayer {
  private turn: { question: number; side: SideId; answer?: Answer } | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly host: TableHost,
    private readonly adviser: AdviserWorker,
  ) {}

  /** It starts to think once the screen has come to its decision, and drops what it had in mind for any other. */
  follow(battle: Battle): void {
    const waitedFor = battle.computerDecision?.choice.side;
    const deciding = waitedFor && battle.computers[waitedFor] && waitedFor;
    const isDone = battle.decision !== undefined || battle.view.state.result !== null;
    const isSameTurn = deciding !== undefined && this.turn?.question === battle.question;
    if (!isSameTurn) this.turn = undefined;
    useOpponent.setState(({ side, isPaused, intention }) => ({
      side: deciding ?? (isDone ? undefined : side),
      isPaused: isPaused && !isDone,
      intention: isSameTurn ? intention : undefined,
    }));
    if (deciding && !isSameTurn) void this.think(battle, deciding);
  }

  /** Unless it is held up, it acts once its intention has been on show for a moment. */
  carryOn(): void {
    clearTimeout(this.timer);
    const { intention } = useOpponent.getState();
    if (!intention || isHeldUp()) return;
    const isShown = intention.actor !== undefined || intention.preview !== undefined;
    this.timer = setTimeout(() => this.act(), isShown ? PAUSE_MILLISECONDS[useSettings.getState().pace] : 0);
  }

  act(): void {
    const { turn } = this;
    if (turn?.answer) this.host.send(turn.side, { type: 'answer', question: turn.question, answer: turn.answer });
  }

  stop(): void {
    clearTimeout(this.timer);
    this.turn = undefined;
  }

  private async think(battle: Battle, side: SideId): Promise<void> {
    const { view, choice, info } = this.host.viewFor(side);
    if (!choice) return;
    const turn: typeof this.turn = { question: info.question, side };
    this.turn = turn;
    const decision = new Decision(battle.rules, view, choice);
    const seed = this.host.botSeed;
    const advice = await this.adviser.ask(decision, info.computers[side] ?? 'normal', seed).catch((error) => {
      if (this.turn !== turn) return undefined;
      const text = `The computer could not decide (${messageOf(error)}), so it made a default move.`;
      notify({ subject: 'computer', tone: 'plain', text });
      return plainAdvice(decision, new SeededDice(seed));
    });
    if (!advice || this.turn !== turn) return;
    turn.answer = advice.answer;
    const intention = intentionOf(battle, decision, advice);
    if (intention.actor) useSelection.setState({ reading: intention.actor });
    useOpponent.setState({ intention });
  }
}
