// A host whose every answer waits for the guest's share of its dice, and which takes nothing back unasked.
import type { Answer } from '../engine/choices';
import type { Game } from '../engine/game';
import type { StandingAnswer } from '../engine/rule-set';
import { opponentOf, type SideId } from '../engine/sides';
import { umpireFact } from '../engine/umpire';
import { Host, type HostOptions } from '../host/host';
import type { Seat, SeatView } from '../host/protocol';
import { answerByStanding, standingAnswersOf, withQuestionPut, withStandingAnswer } from '../host/standing-answers';
import { seedOf } from './hashes';
import type { Favour, Given, Step } from './messages';
import type { HostRecord } from './records';

/** The game before its last step, with a line in the log to say so. */
export function takenBack(game: Game): Game | undefined {
  const takeBack = game.takeBack();
  takeBack?.game.give({ tookBack: takeBack.side });
  return takeBack?.game;
}

export class LiveHost extends Host {
  constructor(
    game: Game,
    private readonly record: HostRecord,
    options: HostOptions,
  ) {
    game.computers = { friend: record.side };
    super(game, options);
    if (!record.sealed) this.answerUnasked();
  }

  get step(): number {
    return this.record.steps.length;
  }

  get isOver(): boolean {
    return !this.game.decision;
  }

  get current(): Game {
    return this.game;
  }

  /** A question's number has to mean the same after a reload, so it comes from the step. */
  override viewFor(seat: Seat): SeatView {
    const present = super.viewFor(seat);
    const { record, game } = this;
    const isAsked = present.isAsked && !record.sealed;
    const side = seat === 'screen' ? opponentOf(record.side) : seat;
    const standingAnswers = side === 'onlooker' ? {} : { [side]: standingAnswersOf(record.standing, game, side) };
    const canUndo = side !== 'onlooker' && !this.isOver && game.canUndo;
    const question = 2 * this.step + Number(isAsked);
    const own = { question, standingAnswers, canUndo, canRedo: false, remote: 'live' as const };
    return {
      ...present,
      isAsked,
      info: { ...present.info, ...own, freeActions: undefined, lessonStepsDone: undefined },
    };
  }

  override uncovered(): ReturnType<Host['uncovered']> {
    return this.record.sealed ? undefined : super.uncovered();
  }

  /** Why a side may not give this answer now, if it may not. */
  refusalOf(side: SideId, step: number, answer: Answer): string | undefined {
    const { decision } = this.game;
    if (step !== this.step || decision?.choice.side !== side) return 'That question is no longer open.';
    return decision.judge(answer).refusal;
  }

  /** Why there is no point in asking for this, if there is none. */
  objectionTo(favour: Favour): string | undefined {
    const { game } = this;
    if (this.isOver) return 'The game is over.';
    if (this.record.sealed) return 'The dice are being rolled. Try again in a moment.';
    if ('undo' in favour) return game.canUndo ? undefined : 'There is nothing to take back.';
    const fact = umpireFact(game.rules, game.match, favour.ruling);
    return typeof fact === 'string' ? fact : undefined;
  }

  /** Fixes the host's own answer, which is played once the guest's share has come. */
  seal(answer: Answer): void {
    this.record.sealed = { answer };
    this.publish();
  }

  roll(given: Given, share: string): void {
    const { record, game } = this;
    if (!given.automatic && game.decision)
      record.standing = withQuestionPut(record.standing, game, game.decision.choice);
    const dice = seedOf(record.secret, this.step, share);
    this.noting(given, () => this.takeStep({ ...given, dice }) === undefined);
  }

  concede(side: SideId): void {
    if (!this.isOver) this.noting({ concedes: side }, () => this.takeStep({ concedes: side }) === undefined);
  }

  grant(favour: Favour): void {
    this.noting(favour, () => {
      if ('ruling' in favour) return this.takeStep(favour) === undefined;
      const game = takenBack(this.game);
      if (game) this.takeUp(game);
      return game !== undefined;
    });
  }

  setStanding(setting: { side: SideId; topic: string; answer: StandingAnswer }): void {
    const { record, game } = this;
    if (!game.rules.standingQuestions.some(({ topic }) => topic === setting.topic)) return;
    record.standing = withStandingAnswer(record.standing, game, setting);
    if (!record.sealed) this.answerUnasked();
    this.publish();
  }

  /** A standing answer may roll dice too, so it is sealed like any other. */
  protected override answerUnasked(): void {
    const { record, game } = this;
    const answer = game.decision && answerByStanding(record.standing, game, game.decision);
    const isLegal = answer && game.decision?.judge(answer).refusal === undefined;
    record.sealed = isLegal ? { answer, automatic: true } : undefined;
  }

  /** The seats are told during `play`, so the step is counted first, and struck out if it fails. */
  private noting(step: Step, play: () => boolean): void {
    const { record } = this;
    this.guarded(undefined, 'screen', () => {
      let isPlayed = false;
      record.sealed = undefined;
      record.steps.push(step);
      try {
        isPlayed = play();
      } finally {
        if (!isPlayed) record.steps.pop();
      }
      if (!isPlayed) this.publish();
      return undefined;
    });
  }
}
