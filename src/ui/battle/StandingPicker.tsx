import type { ReactElement } from 'react';
import type { Standing, StandingQuestion } from '../../engine/rule-set';
import type { SideId } from '../../engine/sides';
import { applyStandings } from '../../store/battle/answering';
import { setStanding, standingOf, useStandings } from '../../store/battle/standing-answers';
import { Segments } from '../parts/Segments';

const CHOICES: { id: Standing; label: string }[] = [
  { id: 'ask', label: 'Ask' },
  { id: 'always', label: 'Always' },
  { id: 'never', label: 'Never this round' },
];

export function StandingPicker({
  standingQuestion,
  side,
  round,
}: {
  standingQuestion: StandingQuestion;
  side: SideId;
  round: number;
}): ReactElement {
  const value = useStandings((standings) => standingOf(standings, side, standingQuestion, round));
  const onPick = (standing: Standing): void => {
    setStanding(side, standingQuestion.topic, standing, round);
    applyStandings();
  };
  return (
    <Segments
      label={standingQuestion.label}
      options={CHOICES.filter(({ id }) => standingQuestion.standings.includes(id))}
      value={value}
      onPick={onPick}
    />
  );
}
