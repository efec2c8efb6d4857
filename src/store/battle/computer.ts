// The computer's turn: it thinks, shows what it means to do, and does it.
import { create } from 'zustand';
import { type Advice, plainAdvice } from '../../bots/advice';
import { SeededDice } from '../../dice/generator';
import type { Preview } from '../../display/previews';
import type { Answer } from '../../engine/choices';
import { coveredAnswer, coveredDecision } from '../../engine/covering';
import type { Decision } from '../../engine/decision';
import type { Level } from '../../engine/seats';
import type { SideId } from '../../engine/sides';
import { useDialog } from '../dialogs';
import { useSelection } from '../input/selection';
import { useUmpiring } from '../input/umpire';
import { messageOf, notify } from '../notices';
import { type Settings, useSettings } from '../settings';
import { askComputer } from './advice';
import { giveComputersAnswer } from './answering';
import { autosave } from './autosave';
import { type Battle, isAnotherBattle, showPresent, skipAnimation, useBattle } from './battle';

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

let current: { decision: Decision; answer?: Answer } | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

export function seatComputer(side: SideId, level: Level | undefined): void {
  skipAnimation();
  const { battle } = useBattle.getState();
  if (!battle) return;
  const { game } = battle;
  game.computers = { ...game.computers, [side]: level };
  autosave(game);
  showPresent(battle);
  // Whatever the old level had in mind is dropped.
  current = undefined;
  useOpponent.setState({ isPaused: false, intention: undefined });
}

export function togglePause(): void {
  useOpponent.setState(({ side, isPaused }) => ({ isPaused: side !== undefined && !isPaused }));
}

/** The computer's answer as the table may show it. Its own view would name its markers and its cards. */
function asSeen(
  { rules, view }: Battle,
  decision: Decision,
  answer: Answer,
): { decision: Decision; answer: Answer } | undefined {
  if (view.setup.secrets === 'open') return { decision, answer };
  const covered = coveredDecision(rules, view, decision.choice);
  const shown = coveredAnswer(covered, answer);
  return shown && covered.judge(shown).refusal === undefined ? { decision: covered, answer: shown } : undefined;
}

/** Has the computer do at once what it is showing, even while it is paused. */
export function hurry(): void {
  const { decision, answer } = current ?? {};
  if (!answer || !decision || decision !== useBattle.getState().battle?.pondered) return;
  giveComputersAnswer(answer);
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

async function adviceFor({ game }: Battle, decision: Decision): Promise<Advice> {
  const seed = game.botSeed;
  try {
    return await askComputer(decision, game.computers[decision.choice.side] ?? 'normal', seed);
  } catch (error) {
    const text = `The computer could not decide (${messageOf(error)}), so it made a plain legal move.`;
    if (current?.decision === decision) notify({ subject: 'computer', tone: 'plain', text });
    return plainAdvice(decision, new SeededDice(seed));
  }
}

async function ponder(battle: Battle, decision: Decision): Promise<void> {
  const turn: typeof current = { decision };
  current = turn;
  const advice = await adviceFor(battle, decision);
  if (current !== turn) return;
  turn.answer = advice.answer;
  const intention = intentionOf(battle, decision, advice);
  if (intention.actor) useSelection.setState({ reading: intention.actor });
  useOpponent.setState({ intention });
}

function isHeldUp(): boolean {
  return useOpponent.getState().isPaused || useUmpiring.getState().isOn || useDialog.getState().open !== undefined;
}

function carryOn(): void {
  clearTimeout(timer);
  const { battle } = useBattle.getState();
  const { intention } = useOpponent.getState();
  if (battle?.pondered !== current?.decision) {
    current = undefined;
    // This comes back here, to go on without the old intention.
    if (intention) useOpponent.setState({ intention: undefined });
    else if (battle?.pondered) void ponder(battle, battle.pondered);
  } else if (intention && !isHeldUp()) {
    const isShown = intention.actor !== undefined || intention.preview !== undefined;
    timer = setTimeout(hurry, isShown ? PAUSE_MILLISECONDS[useSettings.getState().pace] : 0);
  }
}

useBattle.subscribe(({ battle }, { battle: before }) => {
  const isOver = isAnotherBattle(battle, before) || battle?.decision || battle?.view.state.result;
  const { side: playing, isPaused } = useOpponent.getState();
  const side = battle?.pondered?.choice.side ?? (isOver ? undefined : playing);
  useOpponent.setState({ side, isPaused: isPaused && !isOver });
});
for (const store of [useOpponent, useUmpiring, useDialog, useSettings]) store.subscribe(carryOn);
