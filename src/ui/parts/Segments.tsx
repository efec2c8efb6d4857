import type { ReactElement } from 'react';
import type { Option } from '../../engine/choices';
import { Tip } from './Tip';

export interface SegmentsProps<Id extends string> {
  label: string;
  options: readonly (Option & { id: Id })[];
  value: string;
  onPick(id: Id): void;
}

/** A row of buttons of which one is on. A refused one says why. */
export function Segments<Id extends string>({ label, options, value, onPick }: SegmentsProps<Id>): ReactElement {
  return (
    <fieldset className="segments" aria-label={label}>
      {options.map((option) => (
        <Tip key={option.id} note={option.refusal}>
          <button
            type="button"
            aria-pressed={option.id === value}
            aria-disabled={option.refusal !== undefined}
            onClick={() => option.refusal ?? onPick(option.id)}
          >
            {option.label}
          </button>
        </Tip>
      ))}
    </fieldset>
  );
}
