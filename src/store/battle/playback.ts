// Shows what the host sends, a line of the log at a time. It follows the game and decides nothing.
import { coveredDecision } from '../../engine/covering';
import { Decision } from '../../engine/decision';
import type { RuleSet, View } from '../../engine/rule-set';
import type { LogEntry, SeatView, Update } from '../../host/protocol';
import { type Settings, useSettings } from '../settings';
import { animationOf, durationOf, prefersStillness } from './animation';
import { type Battle, useBattle } from './battle';
import { currentSession } from './session';

const LATE_SKIP_MILLISECONDS = 350;

/** The share of their usual time that the computer's deeds are acted out in. */
const HASTE: Record<Settings['pace'], number> = { steady: 1, fast: 0.5, instant: 0 };

type Moment = Omit<Battle, keyof SeatView['info'] | 'rules' | 'battlefield' | 'pieces' | 'tokens' | 'status'>;

function decisionOf(rules: RuleSet, { view, choice, isCovered, isAsked }: SeatView): Decision | undefined {
  if (!choice) return undefined;
  return isAsked && !isCovered ? new Decision(rules, view, choice) : coveredDecision(rules, view, choice);
}

/** The only writer of the battle's store. */
export class Playback {
  /** When the last animation ended by itself. */
  restedAt = Number.NEGATIVE_INFINITY;
  private log: readonly LogEntry[] = [];
  private present: SeatView | undefined;
  private decision: Decision | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly rules: RuleSet) {}

  receive({ kept, entries, isLive, present }: Update): void {
    const { battle } = useBattle.getState();
    const isSameQuestion = present.info.question === this.present?.info.question;
    // What is in hand lasts for as long as its decision does, so that stays the same object.
    if (!isSameQuestion || present.isCovered !== this.present?.isCovered)
      this.decision = decisionOf(this.rules, present);
    this.present = present;
    if (kept < this.log.length || entries.length > 0) this.log = [...this.log.slice(0, kept), ...entries];
    // A distant player does not wait for this screen, so the new lines are acted out after those in hand.
    if (isLive && battle?.isPlaying && present.info.remote) return;
    const isComputers = battle?.computerDecision && !present.info.remote;
    if (isLive) this.playFrom(kept, isComputers ? HASTE[useSettings.getState().pace] : 1);
    // An animation or the replay goes on through a change that leaves the game where it is.
    else if (battle && isSameQuestion && (battle.isPlaying || battle.replayAt !== undefined))
      useBattle.setState({ battle: { ...battle, ...present.info } });
    else this.showPresent();
  }

  showPresent(): void {
    this.stop();
    if (!this.present) return;
    const { view, isCovered, isAsked, sealed } = this.present;
    const open = isAsked ? { decision: this.decision } : { computerDecision: this.decision };
    this.show({ view, isCovered, sealed, log: this.log, isPlaying: false, ...open });
  }

  /** Shows the table just after a line of the log. Nobody is deciding then, so nobody's peek counts. */
  showLine({ state }: LogEntry, manner: Omit<Moment, 'view' | 'isCovered'>): void {
    if (!this.present) return;
    const { view, isCovered, info } = this.present;
    this.show({ view: { setup: view.setup, state }, isCovered: isCovered || info.peek !== undefined, ...manner });
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private playFrom(first: number, haste: number): void {
    this.stop();
    const { pieces = [], tokens = [], isPlaying, computerDecision } = useBattle.getState().battle ?? {};
    const isStill = prefersStillness() || haste === 0;
    const entry = isStill ? undefined : this.log.slice(first).find(({ line }) => durationOf(this.log, line) > 0);
    if (entry) {
      const log = this.log.slice(0, entry.line + 1);
      const milliseconds = durationOf(log, entry.line) * haste;
      this.showLine(entry, { log, animation: animationOf(entry, { pieces, tokens }, milliseconds), isPlaying: true });
      this.timer = setTimeout(() => this.playFrom(entry.line + 1, haste), milliseconds);
    } else {
      if (isPlaying || computerDecision) this.restedAt = performance.now();
      this.showPresent();
    }
  }

  private show(moment: Moment): void {
    const { rules, present } = this;
    if (present) useBattle.setState({ battle: { ...present.info, rules, ...moment, ...tableOf(rules, moment.view) } });
  }
}

export function tableOf(rules: RuleSet, view: View): Pick<Battle, 'battlefield' | 'pieces' | 'tokens' | 'status'> {
  const battlefield = rules.battlefield?.(view) ?? view.setup.battlefield;
  return { battlefield, pieces: rules.pieces(view), tokens: rules.tokens(view), status: rules.status(view) };
}

/** Jumps to the end of whatever is being acted out. */
export function skipAnimation(): void {
  if (useBattle.getState().battle?.isPlaying) currentSession()?.playback.showPresent();
}

/** A key or click that was meant to skip an animation, and came just too late, must not answer the next question. */
export function hasJustRested(): boolean {
  const session = currentSession();
  return session !== undefined && performance.now() - session.playback.restedAt < LATE_SKIP_MILLISECONDS;
}
