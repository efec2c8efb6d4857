import type { ReactElement } from 'react';
import type { AnyForce } from '../../../engine/rule-set';
import type { UnitSheet } from '../../../forces/builder';
import { nameOn, textOn } from '../../../forces/sheets';
import { useForceEditor } from './context';
import { glanceAt } from './summaries';
import { UnitPortrait } from './UnitPortrait';

/** A unit in a list. A click shows it. */
export function UnitButton({ from, unit }: { from?: AnyForce; unit: UnitSheet }): ReactElement {
  const { builder, force, shown, show } = useForceEditor();
  return (
    <button
      type="button"
      className="unit-button"
      aria-current={shown?.from === from && shown?.unit === unit.id}
      onClick={() => show({ from, unit: unit.id })}
    >
      <UnitPortrait force={from ?? force} unit={unit.id} size={46} />
      <span>
        <b>{nameOn(unit)}</b>
        <span className="note">{glanceAt(builder, unit)}</span>
      </span>
      <span className="price">{textOn(unit, 'cost')}</span>
    </button>
  );
}
