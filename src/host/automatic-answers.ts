import type { Answer } from '../engine/choices';
import { Decision } from '../engine/decision';
import type { Game } from '../engine/game';
import { hasComputer, soloistOf } from '../engine/seats';
import { type Progress, progressOf } from '../kit/aids/lessons';
import { seatToAnswer } from './seating';
import { answerByStanding, type StandingAnswers } from './standing-answers';

/** What the host answers for the people at the screen: a lesson's scripted steps, and their standing answers. */
export class AutomaticAnswers {
  hasLeftLesson = false;

  constructor(public standing: StandingAnswers) {}

  lessonIn(game: Game): Progress | undefined {
    const progress = this.hasLeftLesson || hasComputer(game.computers) ? undefined : progressOf(game);
    const step = progress?.lesson.steps[progress.done];
    // A lesson that was begun in another version may no longer fit its game.
    return step && game.decision?.judge(step.answer).refusal ? undefined : progress;
  }

  /** Plays on to a choice that has to be asked. */
  giveAll(game: Game): void {
    for (let answer = this.answerIn(game); answer; answer = this.answerIn(game))
      if (game.give({ answer, automatic: true }) !== undefined) break;
  }

  /** Nothing, if the open choice has to be asked. */
  answerIn(game: Game): Answer | undefined {
    const { decision } = game;
    if (!decision || seatToAnswer(game, decision.choice) !== 'screen') return undefined;
    const progress = this.lessonIn(game);
    const step = progress?.lesson.steps[progress.done];
    if (step) return step.text ? undefined : step.answer;
    // The computer learns nothing from a question being skipped.
    const sole =
      decision.choice.guarded &&
      soloistOf(game.computers) &&
      !game.computers.friend &&
      new Decision(game.rules, decision.view, { ...decision.choice, guarded: false }).soleAnswer();
    return sole || answerByStanding(this.standing, game, decision);
  }
}
