import type { ReactElement } from 'react';
import { Icon } from '../../../scene/Icon';
import type { Battle } from '../../../store/battle/battle';
import { pressFreeAction } from '../../../store/input/selection';

/** What the model that has just finished may still do, until the next one acts. */
export function FreeActions({ battle: { freeActions, pieces } }: { battle: Battle }): ReactElement | null {
  if (!freeActions) return null;
  const { side, model, offers } = freeActions;
  return (
    <nav className={`free-actions side-${side}`} aria-label="Free actions">
      <span>{pieces.find(({ id }) => id === model)?.name} can still</span>
      {offers.map(({ id, label, icon = '' }) => (
        <button
          key={id}
          type="button"
          className="secondary"
          onClick={({ detail }) => detail < 2 && pressFreeAction(id)}
        >
          <Icon name={icon} size={14} /> {label}
        </button>
      ))}
    </nav>
  );
}
