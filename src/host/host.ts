import type { Answer, Choice } from '../engine/choices';
import type { Decision } from '../engine/decision';
import { Game, type TakeBack } from '../engine/game';
import type { History, Input } from '../engine/history';
import type { View } from '../engine/rule-set';
import { type Computers, hasComputer } from '../engine/seats';
import { SIDES } from '../engine/sides';
import { lessonRefusal } from '../kit/aids/lessons';
import { AutomaticAnswers } from './automatic-answers';
import { ScreenCover } from './cover';
import { LapsedChoices } from './lapses';
import { entriesSeenBy, factAtLine, linesOf, type SecretLogLine } from './log';
import type { GameInfo, Message, Rejection, Seat, SeatView, Update } from './protocol';
import { type GameSave, saveOf } from './saving';
import { needsCover, presentSeenBy, seatToAnswer, viewerAt } from './seating';
import { type StandingAnswers, standingAnswersOf, withQuestionPut, withStandingAnswer } from './standing-answers';

export interface HostOptions {
  standingAnswers?: StandingAnswers;
  /** There is something new to save. */
  onChange?(): void;
  /** A rule threw, and the game is back at its last good decision. */
  onFault?(error: unknown, input: Input | undefined): void;
}

const NOT_FOR_SEAT: Rejection = { cause: 'seat', text: 'That is not for this seat to do.' };

/** The one owner of a running game. It judges what the seats send, and sends each what it may see. */
export class Host {
  private log: SecretLogLine[];
  private readonly seats = new Map<Seat, (update: Update) => void>();
  private readonly cover = new ScreenCover();
  protected readonly automatic: AutomaticAnswers;
  private readonly lapsed = new LapsedChoices();
  /** It waits until both sides agree. */
  private askedTakeBack: TakeBack | undefined;
  private question: { id: number; decision: Decision | undefined };

  constructor(
    protected game: Game,
    private readonly options: HostOptions = {},
  ) {
    this.log = linesOf(game, 0, game.start);
    this.automatic = new AutomaticAnswers(options.standingAnswers ?? {});
    this.question = { id: 0, decision: game.decision };
  }

  /** The seat is sent the whole game so far at once, and then every change. */
  join(seat: Seat, receive: (update: Update) => void): void {
    this.seats.set(seat, receive);
    receive(this.updateFor(seat, 0, false));
  }

  /** Acts on a seat's message, or says why not. */
  send(seat: Seat, message: Message): Rejection | undefined {
    if (seat === 'onlooker') return NOT_FOR_SEAT;
    if (seat !== 'screen' && message.type !== 'answer' && message.type !== 'concede') return NOT_FOR_SEAT;
    switch (message.type) {
      case 'answer':
        return this.guarded({ answer: message.answer }, seat, () => this.answer(seat, message));
      case 'concede':
        if (message.side !== (viewerAt(this.game, seat) ?? message.side)) return NOT_FOR_SEAT;
        return this.guarded({ concedes: message.side }, seat, () => this.takeStep({ concedes: message.side }));
      case 'umpire':
        return this.guarded({ ruling: message.edit }, seat, () => this.takeStep({ ruling: message.edit }));
      case 'redo':
        return this.guarded(undefined, seat, () => this.redo());
      case 'standing-answer':
        this.automatic.standing = withStandingAnswer(this.automatic.standing, this.game, message);
        return this.guarded(undefined, seat, () => this.applyStandingAnswers());
      case 'free-actions':
        return this.guarded(undefined, seat, () => (message.areWanted ? this.reopenLapsed() : this.lapseAgain()));
      case 'undo':
        return this.undo();
      case 'take-back':
        this.settleTakeBack(message.isAllowed);
        break;
      case 'seat':
        this.reseat({ ...this.game.computers, friend: undefined, [message.side]: message.level });
        this.options.onChange?.();
        this.publish(0);
        break;
      case 'seat-friend':
        this.reseat({ friend: message.side });
        this.options.onChange?.();
        this.publish(0);
        break;
      case 'leave-lesson':
        this.automatic.hasLeftLesson = true;
        this.publish();
        break;
      case 'peek':
        this.peek(message.isOn);
        break;
      case 'seal':
        this.cover.sealed = message.picks;
        break;
    }
    return undefined;
  }

  viewFor(seat: Seat): SeatView {
    return { ...presentSeenBy(this.game, seat, this.cover), info: this.infoFor(seat) };
  }

  /** What a peek would show the people at the screen, if the open choice is theirs. */
  uncovered(): { view: View; choice: Choice } | undefined {
    const { decision } = this.game;
    const { view, choice, isCovered, isAsked } = presentSeenBy(this.game, 'screen', this.cover);
    if (!isAsked || !decision || !choice) return undefined;
    return isCovered ? { view: decision.view, choice: decision.choice } : { view, choice };
  }

  /** For the computer's own dice at the open choice. */
  get botSeed(): number {
    return this.game.botSeed;
  }

  /** The whole game, secrets and all, to be written to a file or a link. */
  history(): History {
    return this.game.history();
  }

  save(name: string): GameSave {
    return saveOf(this.game, name, this.automatic.standing);
  }

  /** Where in the history a branch from this line of the log parts. */
  factAt(line: number): number {
    return factAtLine(this.log, line);
  }

  // Telling the seats.

  private infoFor(seat: Seat): GameInfo {
    const { game } = this;
    const sides = SIDES.filter((side) => (seat === 'screen' ? side !== game.computers.friend : side === seat));
    return {
      question: this.question.id,
      start: game.rules.conceal({ setup: game.setup, state: game.start }, viewerAt(game, seat)),
      isOver: game.state.result !== null,
      computers: game.computers,
      canUndo: seat === 'screen' && game.canUndo,
      canRedo: seat === 'screen' && game.canRedo,
      takeBackOf: this.askedTakeBack?.side,
      standingAnswers: Object.fromEntries(
        sides.map((side) => [side, standingAnswersOf(this.automatic.standing, game, side)]),
      ),
      freeActions: seat === 'screen' ? this.lapsed.offeredIn(game, needsCover(game) && !this.cover.peek) : undefined,
      lessonStepsDone: this.automatic.lessonIn(game)?.done,
      peek: this.cover.peek,
    };
  }

  /** The present, and the log after its first `kept` lines. */
  updateFor(seat: Seat, kept: number, isLive: boolean): Update {
    const entries = entriesSeenBy(this.game, this.log, kept, viewerAt(this.game, seat));
    return { kept, entries, isLive, present: this.viewFor(seat) };
  }

  /** Sends every seat the present, and the log after its first `kept` lines. */
  protected publish(kept = this.log.length, isLive = false): void {
    const { decision } = this.game;
    if (decision !== this.question.decision) {
      this.question = { id: this.question.id + 1, decision };
      this.cover.moveOnTo(decision?.choice);
    }
    for (const [seat, receive] of this.seats) receive(this.updateFor(seat, kept, isLive));
  }

  private peek(isOn: boolean): void {
    const { game, cover } = this;
    const choice = game.decision?.choice;
    const before = cover.peek;
    cover.setPeek(isOn && needsCover(game) && choice && seatToAnswer(game, choice) === 'screen' ? choice : undefined);
    if (cover.peek !== before) this.publish();
  }

  /** Each seat may now see more or less than before, so the open choice is put afresh. */
  private reseat(computers: Computers): void {
    this.game.computers = computers;
    this.question = { ...this.question, id: this.question.id + 1 };
    this.cover.moveOnTo(undefined);
    // The game that it would go back to has the old seats.
    this.askedTakeBack = undefined;
  }

  // Going on.

  private answer(seat: Seat, { question, answer }: { question: number; answer: Answer }): Rejection | undefined {
    const { game, cover } = this;
    const { decision } = game;
    if (!decision) return { cause: 'rules', text: 'The game is over.' };
    if (seatToAnswer(game, decision.choice) !== seat) return { cause: 'seat', text: 'Another seat is to answer.' };
    if (question !== this.question.id) return { cause: 'seat', text: 'That question is no longer open.' };
    if (seat !== 'screen') return this.takeStep({ answer, automatic: true });
    const given = needsCover(game) && !cover.peek ? cover.realAnswer(game, decision, answer) : answer;
    if ('cause' in given) return given;
    const lesson = this.automatic.lessonIn(game);
    const wanted = lesson && decision.judge(given).refusal === undefined && lessonRefusal(game, lesson, given);
    if (wanted) return { cause: 'lesson', text: wanted };
    this.automatic.standing = withQuestionPut(this.automatic.standing, game, decision.choice);
    return this.takeStep({ answer: given });
  }

  protected takeStep(input: Input): Rejection | undefined {
    const { game } = this;
    const { facts, state } = game;
    const refusal = game.takeStep(input);
    if (refusal !== undefined) return { cause: 'rules', text: refusal };
    this.playOn({ facts, state });
    return undefined;
  }

  /** Gives the answers that need no asking, and tells the seats all that has happened since `before`. */
  private playOn(before: Pick<Game, 'facts' | 'state'>): void {
    this.answerUnasked();
    const { game } = this;
    const kept = this.log.length;
    this.log = [...this.log, ...linesOf(game, before.facts.length, before.state)];
    this.askedTakeBack = undefined;
    this.options.onChange?.();
    this.publish(kept, true);
  }

  protected answerUnasked(): void {
    this.automatic.giveAll(this.game);
    this.game = this.lapsed.past(this.game, this.automatic);
  }

  /** The player went back for a free action, and has thought better of it. */
  private lapseAgain(): undefined {
    const { facts, state, decision } = this.game;
    if (decision?.choice.lapses) this.playOn({ facts, state });
  }

  /** A standing answer that has just been set may take the open choice. That is a step, so undo stops at it. */
  private applyStandingAnswers(): Rejection | undefined {
    const answer = this.automatic.answerIn(this.game);
    if (answer && !this.takeStep({ answer })) return undefined;
    this.options.onChange?.();
    this.publish();
    return undefined;
  }

  // Going back.

  private reopenLapsed(): Rejection | undefined {
    const game = this.infoFor('screen').freeActions && this.game.beforeLapse();
    if (!game) return { cause: 'rules', text: 'That activation is over.' };
    this.askedTakeBack = undefined;
    const kept = this.rewindTo(game);
    this.options.onChange?.();
    this.publish(kept);
    return undefined;
  }

  private undo(): Rejection | undefined {
    const takeBack = this.game.takeBack();
    const { friend } = this.game.computers;
    if (takeBack && friend && (!takeBack.isFree || takeBack.side === friend))
      return {
        cause: 'seat',
        text: 'Playing by turns, you can take back only your own steps since the last roll or secret.',
      };
    this.askedTakeBack = takeBack;
    // The computer always agrees.
    if (takeBack?.isFree || hasComputer(this.game.computers)) this.settleTakeBack(true);
    else this.publish();
    return undefined;
  }

  private settleTakeBack(isAllowed: boolean): void {
    const takeBack = this.askedTakeBack;
    this.askedTakeBack = undefined;
    if (!takeBack || !isAllowed) {
      this.publish();
      return;
    }
    if (!takeBack.isFree) takeBack.game.give({ tookBack: takeBack.side });
    const kept = this.rewindTo(takeBack.game);
    this.options.onChange?.();
    this.publish(kept);
  }

  private redo(): Rejection | undefined {
    const next = this.game.redo();
    if (!next) return { cause: 'rules', text: 'There is nothing to redo.' };
    const { game, inputs } = next;
    if (game !== this.game) this.takeUp(game);
    const { facts, state } = game;
    for (const input of inputs) if (game.give(input) !== undefined) break;
    this.playOn({ facts, state });
    return undefined;
  }

  /** Goes on with another game of the same set-up, and tells the seats all of it afresh. */
  protected takeUp(game: Game): void {
    this.game = game;
    this.log = linesOf(game, 0, game.start);
    this.publish(0);
  }

  /** Takes up a game that parts from this one only at its last checkpoint. Returns how many lines they share. */
  private rewindTo(game: Game): number {
    const settled = game.past.facts.length;
    const shared = this.log.filter(({ index }) => index < settled);
    this.game = game;
    this.log = [...shared, ...linesOf(game, settled, game.match.start)];
    return shared.length;
  }

  /** If a rule throws, in play or as a seat is shown the result, the game goes back to where it stood. */
  protected guarded(input: Input | undefined, seat: Seat, play: () => Rejection | undefined): Rejection | undefined {
    const lastGood = this.game.history();
    try {
      return play();
    } catch (error) {
      this.rewindTo(Game.resume(this.game.rules, lastGood).game);
      this.options.onChange?.();
      // The computer would only give the same answer again, so a person has to find another.
      if (seat === 'a' || seat === 'b') this.reseat({ ...this.game.computers, [seat]: undefined });
      this.publish(0);
      this.options.onFault?.(error, input);
      return undefined;
    }
  }
}
