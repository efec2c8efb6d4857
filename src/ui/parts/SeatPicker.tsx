import type { ReactElement } from 'react';
import { LEVELS, type Level } from '../../engine/seats';
import { Segments } from './Segments';

export const LEVEL_NAMES: Record<Level, string> = { easy: 'Easy computer', normal: 'Normal computer' };

const OPTIONS = [{ id: 'person', label: 'Person' }, ...LEVELS.map((id) => ({ id, label: LEVEL_NAMES[id] }))];

interface SeatPickerProps {
  label: string;
  level: Level | undefined;
  onPick(level: Level | undefined): void;
}

export function SeatPicker({ label, level, onPick }: SeatPickerProps): ReactElement {
  return (
    <Segments
      label={`${label} is played by`}
      options={OPTIONS}
      value={level ?? 'person'}
      onPick={(id) => onPick(LEVELS.find((each) => each === id))}
    />
  );
}
