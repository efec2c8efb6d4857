import type { ReactElement } from 'react';
import type { Habit, Standing } from '../../engine/rule-set';
import type { SideId } from '../../engine/sides';
import { applyStandings } from '../../store/battle/answering';
import { setStanding, standingOf, useStandings } from '../../store/battle/standing-answers';
import { Segments } from '../parts/Segments';

const CHOICES: { id: Standing; label: string }[] = [
  { id: 'ask', label: 'Ask' },
  { id: 'always', label: 'Always' },
  { id: 'never', label: 'Never this round' },
];

export function StandingPicker({ habit, side, round }: { habit: Habit; side: SideId; round: number }): ReactElement {
  const value = useStandings((standings) => standingOf(standings, side, habit, round));
  const onPick = (standing: Standing): void => {
    setStanding(side, habit.topic, standing, round);
    applyStandings();
  };
  return (
    <Segments
      label={habit.label}
      options={CHOICES.filter(({ id }) => habit.standings.includes(id))}
      value={value}
      onPick={onPick}
    />
  );
}
