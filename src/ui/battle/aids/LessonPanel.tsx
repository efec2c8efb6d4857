import { GraduationCap, X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { LessonStep } from '../../../kit/aids';
import { giveAnswer, leaveLesson } from '../../../store/battle/answering';
import type { Battle } from '../../../store/battle/battle';
import { seatComputer } from '../../../store/battle/computer';
import { lessonOf, useLessonRefusal } from '../../../store/battle/lesson';
import { RuleText } from '../../parts/rules';

const told = (steps: readonly LessonStep[]): number => steps.filter(({ text }) => text).length;

export function LessonPanel({ battle }: { battle: Battle }): ReactElement | null {
  const { question, refusal } = useLessonRefusal();
  const progress = lessonOf(battle);
  if (!progress || !battle.decision) return null;
  const { steps, closing } = progress.lesson;
  const step = steps[progress.done];
  const faceComputer = (): void => {
    leaveLesson();
    seatComputer('b', 'easy');
  };
  return (
    <section className="panel lesson" aria-label="Lesson" aria-live="polite">
      <h2 className="eyebrow">
        <GraduationCap size={16} aria-hidden />
        {step ? `Step ${told(steps.slice(0, progress.done + 1))} of ${told(steps)}` : 'Lesson complete'}
      </h2>
      <button type="button" className="tool close" aria-label="Leave the lesson" onClick={leaveLesson}>
        <X size={16} />
      </button>
      <p>
        <RuleText text={step?.text ?? closing} />
      </p>
      {question === battle.question && <p className="bad">{refusal}</p>}
      {step ? (
        <button type="button" className="secondary" onClick={() => giveAnswer(step.answer)}>
          Do it for me
        </button>
      ) : (
        <div className="answers">
          <button type="button" className="primary" onClick={leaveLesson}>
            Play on
          </button>
          <button type="button" className="secondary" onClick={faceComputer}>
            Against the computer
          </button>
        </div>
      )}
    </section>
  );
}
