import type { ReactElement } from 'react';
import type { StandingAnswer, StandingQuestion } from '../../../engine/rule-set';
import type { SideId } from '../../../engine/sides';
import { setStandingAnswer } from '../../../store/battle/answering';
import { useBattle } from '../../../store/battle/battle';
import { Segments } from '../../parts/Segments';

const CHOICES: { id: StandingAnswer; label: string }[] = [
  { id: 'ask', label: 'Ask me' },
  { id: 'ask-if-serious', label: 'Ask if it could kill' },
  { id: 'always', label: 'Always' },
  { id: 'never', label: 'Never this round' },
  { id: 'never-again', label: 'Never' },
];

export function StandingAnswerPicker({
  standingQuestion,
  side,
}: {
  standingQuestion: StandingQuestion;
  side: SideId;
}): ReactElement {
  const { topic } = standingQuestion;
  const value = useBattle(({ battle }) => battle?.standingAnswers[side]?.[topic] ?? 'ask');
  return (
    <Segments
      label={standingQuestion.label}
      options={CHOICES.filter(({ id }) => standingQuestion.answers.includes(id))}
      value={value}
      onPick={(answer) => setStandingAnswer(side, topic, answer)}
    />
  );
}
