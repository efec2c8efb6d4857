// The lesson being followed, if there is one. The host keeps its place.
import { create } from 'zustand';
import type { LessonStep } from '../../kit/aids';
import type { Progress } from '../../kit/aids/lessons';
import type { Battle } from './battle';

/** What the lesson wanted, when the player last tried something else. */
export const useLessonRefusal = create<{ question?: number; refusal?: string }>(() => ({}));

export function lessonOf({ rules, lessonStepsDone: done }: Battle): Progress | undefined {
  return rules.aids && done !== undefined ? { lesson: rules.aids.lesson, done } : undefined;
}

export function stepOf(battle: Battle): LessonStep | undefined {
  const progress = lessonOf(battle);
  return progress?.lesson.steps[progress.done];
}
