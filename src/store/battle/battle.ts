// The game as the screen shows it, which lags behind the real one while facts are being acted out.
import { create } from 'zustand';
import type { Battlefield } from '../../battlefield/terrain/format';
import type { Status } from '../../display/cards';
import type { Piece, Token } from '../../display/pieces';
import { coveredDecision } from '../../engine/covering';
import type { Decision } from '../../engine/decision';
import type { Game } from '../../engine/game';
import type { AnyState, RuleSet, View } from '../../engine/rule-set';
import { levelFor, soloistOf } from '../../engine/seats';
import type { SideId } from '../../engine/sides';
import { type Animation, type Beat, beatsOf, durationOf, isTold, type LogEntry, prefersStillness } from './playback';

export interface Battle {
  rules: RuleSet;
  game: Game;
  view: View;
  /** Secrets are hidden and their owner is not looking, so the view is an onlooker's. */
  isVeiled: boolean;
  battlefield: Battlefield;
  pieces: Piece[];
  tokens: Token[];
  status: Status;
  log: readonly LogEntry[];
  /**
   * A person's, built on `view`, so while that is veiled it holds no secret and is not the game's own.
   * Absent while facts are being acted out, in the replay, and once the game is over.
   */
  decision?: Decision;
  /** In its place, the computer's. */
  pondered?: Decision;
  animation?: Animation;
  isPlaying: boolean;
  /** The line of the log that the replay is at. */
  replayAt?: number;
}

type Story = Pick<Battle, 'game' | 'log'>;

export const useBattle = create<{ battle?: Battle }>(() => ({}));

/** The side that is looking at its secrets, and whether it came through the curtain to do so. */
export const usePeeking = create<{ side?: SideId; isBehindCurtain?: boolean }>(() => ({}));

const LATE_SKIP_MILLISECONDS = 350;

let queue: Beat[] = [];
/** What the durations of the beats in the queue are multiplied by. */
let haste = 1;
let restedAt = Number.NEGATIVE_INFINITY;
let timer: ReturnType<typeof setTimeout> | undefined;

/** A game that has been taken back is a new object, and still the same battle. */
export function isAnotherBattle(now: Battle | undefined, before: Battle | undefined): boolean {
  return now?.game.setup !== before?.game.setup;
}

const covers = new WeakMap<Decision, Decision>();
const reals = new WeakMap<Decision, Decision>();

/** The same object each time, since what is in hand lasts for as long as its decision does. */
function coverOf(rules: RuleSet, view: View, real: Decision): Decision {
  const covered = covers.get(real) ?? coveredDecision(rules, view, real.choice);
  covers.set(real, covered);
  reals.set(covered, real);
  return covered;
}

/** The two put the same question, though a peek may have begun or ended between them. */
export function isSameQuestion(now: Decision | undefined, before: Decision | undefined): boolean {
  return (now && (reals.get(now) ?? now)) === (before && (reals.get(before) ?? before));
}

/** The decider's secrets were on show, and now are not. */
export function hasJustCovered(now: Battle | undefined, before: Battle | undefined): boolean {
  return now?.isVeiled === true && before?.isVeiled === false && !isAnotherBattle(now, before);
}

/** A moment at which nobody is deciding is seen as by an onlooker, or by the one person who is playing. */
export function showMoment(
  { game, log }: Story,
  state: AnyState,
  manner: Pick<Battle, 'animation' | 'isPlaying' | 'replayAt' | 'decision' | 'pondered'>,
): void {
  const { rules, setup } = game;
  const { decision } = manner;
  const soloist = soloistOf(game.computers);
  const isPeeking = decision && decision.choice.side === usePeeking.getState().side;
  const isVeiled = setup.secrets === 'hidden' && !soloist && !isPeeking;
  const isOwn = decision && !isVeiled && !game.computers[decision.choice.side];
  const view = isOwn ? decision.view : { setup, state: rules.conceal({ setup, state }, soloist) };
  const battlefield = rules.battlefield?.(view) ?? setup.battlefield;
  const shown = { view, pieces: rules.pieces(view), tokens: rules.tokens(view), status: rules.status(view) };
  const asked = decision && (isOwn ? decision : coverOf(rules, view, decision));
  useBattle.setState({ battle: { rules, game, log, isVeiled, battlefield, ...shown, ...manner, decision: asked } });
}

export function showPresent(story: Story): void {
  clearTimeout(timer);
  queue = [];
  const { state, decision, computers } = story.game;
  const isPondered = decision && levelFor(computers, decision.choice);
  showMoment(story, state, { ...(isPondered ? { pondered: decision } : { decision }), isPlaying: false });
}

/** Shows a game that has been opened, or that parts from the one on show only at its last checkpoint. */
export function showGame(game: Game, known: readonly LogEntry[] = []): void {
  const settled = game.past.facts.length;
  const beats = known.length > 0 ? beatsOf(game, settled, game.match.start) : beatsOf(game, 0, game.start);
  showPresent({ game, log: [...known.filter(({ fact }) => fact < settled), ...beats.filter(isTold)] });
}

export function clearTable(): void {
  clearTimeout(timer);
  queue = [];
  useBattle.setState({ battle: undefined });
}

export function animationOf(beat: Beat, before: readonly Piece[], share = 1): Animation | undefined {
  const cue = prefersStillness() ? undefined : beat.narration?.cue;
  return cue && { cue, milliseconds: durationOf(beat) * share, startedAt: performance.now(), before };
}

/** Jumps to the end of whatever is being acted out. */
export function skipAnimation(): void {
  const { battle } = useBattle.getState();
  if (battle?.isPlaying) showPresent({ game: battle.game, log: [...battle.log, ...queue.filter(isTold)] });
}

/** A key or click that was meant to skip an animation, and came just too late, must not answer the next question. */
export function hasJustRested(): boolean {
  return performance.now() - restedAt < LATE_SKIP_MILLISECONDS;
}

function playNextBeat(): void {
  const { battle } = useBattle.getState();
  if (!battle) return;
  const index = prefersStillness() || haste === 0 ? -1 : queue.findIndex((each) => durationOf(each) > 0);
  const beat = queue[index];
  const story = {
    game: battle.game,
    log: [...battle.log, ...queue.splice(0, beat ? index + 1 : queue.length).filter(isTold)],
  };
  if (beat) {
    showMoment(story, beat.state, { animation: animationOf(beat, battle.pieces, haste), isPlaying: true });
    timer = setTimeout(playNextBeat, durationOf(beat) * haste);
  } else {
    if (battle.isPlaying || battle.pondered) restedAt = performance.now();
    showPresent(story);
  }
}

export function actOut(beats: Beat[], share = 1): void {
  queue = beats;
  haste = share;
  playNextBeat();
}
