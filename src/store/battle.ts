import { create } from 'zustand';
import { SeededDice } from '../dice/generator';
import type { Decision } from '../engine/answers';
import type { Answer, Row } from '../engine/choices';
import type { Piece, Status, Telling, Token } from '../engine/display';
import { Match } from '../engine/match';
import type { AnyState, RuleSet, Setup, Standing, View } from '../engine/rule-set';
import type { SideId } from '../engine/sides';
import { type Animation, type Beat, beatsOf, durationOf, prefersStillness } from './playback';
import { standingAnswer, standingOf, useStandings } from './standings';

/** The game as the screen shows it, which lags behind the match while facts are being acted out. */
export interface Battle {
  rules: RuleSet;
  match: Match;
  view: View;
  pieces: Piece[];
  tokens: Token[];
  status: Status;
  log: readonly Telling[];
  /** Absent while facts are being acted out, and once the game is over. */
  decision?: Decision;
  animation?: Animation;
  isPlaying: boolean;
}

export const useBattle = create<{ battle?: Battle }>(() => ({}));

let queue: Beat[] = [];
let timer: ReturnType<typeof setTimeout> | undefined;
/** The opponent's answers that were given on the attack strip, waiting for their questions. */
let foreseen: Row[] = [];

function show(game: Pick<Battle, 'rules' | 'match' | 'log'>, state: AnyState, beat?: { animation?: Animation }): void {
  const { rules, match, log } = game;
  const decision = beat ? undefined : match.decision;
  const view = decision?.view ?? { setup: match.setup, state: rules.conceal({ setup: match.setup, state }, undefined) };
  const shown = { view, pieces: rules.pieces(view), tokens: rules.tokens(view), status: rules.status(view) };
  useBattle.setState({
    battle: { rules, match, log, ...shown, decision, animation: beat?.animation, isPlaying: beat !== undefined },
  });
}

function withTellings(battle: Battle, beats: readonly Beat[]): Battle {
  return { ...battle, log: [...battle.log, ...beats.flatMap((beat) => beat.telling ?? [])] };
}

/** Jumps to the end of whatever is being acted out. */
export function skipAnimation(): void {
  const { battle } = useBattle.getState();
  clearTimeout(timer);
  if (battle) show(withTellings(battle, queue.splice(0)), battle.match.state);
}

function playNextBeat(): void {
  const { battle } = useBattle.getState();
  const index = queue.findIndex((beat) => durationOf(beat) > 0);
  const beat = queue[index];
  if (!battle || !beat || prefersStillness()) {
    skipAnimation();
    return;
  }
  const milliseconds = durationOf(beat);
  const cue = beat.telling?.cue;
  const animation = cue && { cue, milliseconds, startedAt: performance.now(), before: battle.pieces };
  show(withTellings(battle, queue.splice(0, index + 1)), beat.state, { animation });
  timer = setTimeout(playNextBeat, milliseconds);
}

function standingFor({ rules, match }: Battle, side: SideId, topic: string): Standing {
  const habit = rules.habits.find((each) => each.topic === topic);
  return habit ? standingOf(useStandings.getState(), side, habit, rules.status(match).round) : 'ask';
}

function answerGivenAlready(battle: Battle, decision: Decision): Answer | undefined {
  const { side, topic, model } = decision.choice;
  const row = foreseen.find(
    ({ foresees }) => foresees?.side === side && foresees.topic === topic && foresees.model === model,
  );
  return row ? { offer: row.value } : standingAnswer(decision, standingFor(battle, side, topic));
}

/** Changes the match, gives the answers that need no asking, and acts out all that happened. */
function advance(change: (match: Match) => void): void {
  if (useBattle.getState().battle?.isPlaying) skipAnimation();
  const { battle } = useBattle.getState();
  if (!battle) return;
  const { rules, match } = battle;
  const before = { setup: match.setup, state: match.state };
  const told = match.facts.length;
  change(match);
  while (match.decision) {
    const given = answerGivenAlready(battle, match.decision);
    if (!given || match.answer(given) !== undefined) break;
  }
  queue = beatsOf(rules, before, match.facts.slice(told));
  playNextBeat();
}

/** Returns why the answer is refused, if it is. */
export function giveAnswer(answer: Answer): string | undefined {
  const decision = useBattle.getState().battle?.decision;
  const refusal = decision ? decision.judge(answer).refusal : 'There is nothing to decide now.';
  if (!decision || refusal !== undefined) return refusal;
  // A simple question comes in the middle of an action, whose foreseen answers still stand.
  if (!decision.choice.offers) foreseen = decision.rows(answer).filter((row) => row.foresees);
  advance((match) => match.answer(answer));
  return undefined;
}

/** Lets a standing answer that has just been set take the open decision. */
export function applyStandings(): void {
  const { battle } = useBattle.getState();
  if (battle?.decision && answerGivenAlready(battle, battle.decision)) advance(() => undefined);
}

/** Ticks the opponent's toggles that it has set to "always". */
export function withStandingRows(answer: Answer): Answer {
  const { battle } = useBattle.getState();
  const ticked = (battle?.decision?.rows(answer) ?? []).filter(
    ({ toggle, foresees }) =>
      battle && toggle && foresees && standingFor(battle, foresees.side, foresees.topic) === 'always',
  );
  return { ...answer, rows: { ...Object.fromEntries(ticked.map(({ id }) => [id, 'yes'])), ...answer.rows } };
}

export function concede(side: SideId): void {
  advance((match) => match.concede(side));
}

export function leaveBattle(): void {
  clearTimeout(timer);
  queue = [];
  foreseen = [];
  useStandings.setState({}, true);
  useBattle.setState({ battle: undefined });
}

export function startBattle(rules: RuleSet, setup: Setup, seed: number): void {
  const [fault] = rules.faultsOf(setup);
  if (fault) throw new Error(fault);
  leaveBattle();
  const match = new Match(rules, setup, new SeededDice(seed));
  const log = beatsOf(rules, { setup, state: match.start }, match.facts).flatMap((beat) => beat.telling ?? []);
  show({ rules, match, log }, match.state);
}
