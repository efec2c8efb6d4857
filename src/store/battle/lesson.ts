// The lesson being followed, if there is one.
import { create } from 'zustand';
import type { Decision } from '../../engine/decision';
import type { Game } from '../../engine/game';
import type { Setup } from '../../engine/rule-set';
import { hasComputer } from '../../engine/seats';
import type { LessonStep } from '../../kit/aids';
import { type Progress, progressOf } from '../../kit/aids/lessons';

interface Learning {
  /** The set-up of a lesson that the player has put aside. */
  left?: Setup;
  /** What the lesson wanted, when the player last tried something else. */
  refused?: { decision: Decision; refusal: string };
}

export const useLearning = create<Learning>(() => ({}));

export function lessonOf(game: Game): Progress | undefined {
  const isLeft = useLearning.getState().left === game.setup || hasComputer(game.computers);
  const progress = isLeft ? undefined : progressOf(game);
  const step = progress?.lesson.steps[progress.done];
  // A lesson that was begun in another version may no longer fit its game.
  return step && game.decision?.judge(step.answer).refusal ? undefined : progress;
}

export function stepOf(game: Game): LessonStep | undefined {
  const progress = lessonOf(game);
  return progress?.lesson.steps[progress.done];
}
