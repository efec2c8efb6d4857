import type { ReactElement } from 'react';
import { isOpen, type Row } from '../../engine/choices';
import type { SideId } from '../../engine/sides';
import { useSelection } from '../../store/input/selection';
import { Segments } from './Segments';
import { SideIcon } from './sides';

/** Options whose labels run to more letters than this would take several lines as buttons. */
const MOST_LETTERS = 56;
/** The same in a form with a line for each of many models. */
const MOST_LETTERS_IN_A_LIST = 22;

interface RowProps {
  row: Row;
  isCrowded?: boolean;
  onPick(value: string): void;
}

function Picker({ row, isCrowded, onPick }: RowProps): ReactElement {
  const { label, options, value } = row;
  const letters = options.reduce((sum, option) => sum + option.label.length + 3, 0);
  if (
    options.length === 1 ||
    letters <= (isCrowded || (row.model && options.length > 2) ? MOST_LETTERS_IN_A_LIST : MOST_LETTERS)
  )
    return <Segments label={label} options={options} value={value} onPick={onPick} />;
  return (
    <select
      aria-label={label}
      value={value}
      onKeyDown={({ currentTarget }) => currentTarget.toggleAttribute('data-typing', true)}
      onPointerDown={({ currentTarget }) => currentTarget.removeAttribute('data-typing')}
      onChange={({ target }) => {
        onPick(target.value);
        // Or Space would open the list again, in place of confirming. Arrow keys must be able to go on.
        if (!target.matches('[data-typing]')) target.blur();
      }}
    >
      {options.map((option) => (
        <option key={option.id} value={option.id} disabled={!isOpen(option)} title={option.refusal}>
          {option.label}
        </option>
      ))}
    </select>
  );
}

export function FormRow({ row, side, isCrowded, onPick }: RowProps & { side: SideId }): ReactElement {
  const owner = row.supposes ?? side;
  const shared = {
    className: `form-row side-${owner}`,
    'data-row': row.id,
    onPointerEnter: () => useSelection.setState({ pointedOut: row.model }),
    onPointerLeave: () => useSelection.setState({ pointedOut: undefined }),
  };
  const label = (
    <span className="row-label">
      {row.supposes && <SideIcon side={owner} size={10} />} {row.label}
    </span>
  );
  if (!row.toggle) {
    return (
      <div {...shared}>
        {label}
        <Picker row={row} isCrowded={isCrowded} onPick={onPick} />
      </div>
    );
  }
  const isOn = row.value === 'yes';
  return (
    <button {...shared} type="button" role="switch" aria-checked={isOn} onClick={() => onPick(isOn ? 'no' : 'yes')}>
      {label}
      <i className="switch" />
    </button>
  );
}
