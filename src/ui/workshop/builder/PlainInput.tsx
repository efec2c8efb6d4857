import type { ReactElement } from 'react';
import type { ChoiceField, PlainField, Value } from '../../../forces/sheets';
import { Tip } from '../../parts/Tip';
import { TypedInput } from './TypedInput';

export interface InputProps<F> {
  field: F;
  value: Value | undefined;
  label?: string;
  onValue(value: Value, topic?: string): string | undefined;
}

export function Choose({ field, value, label = field.label, onValue }: InputProps<ChoiceField>): ReactElement {
  const offered = field.options.filter(({ id, unlisted }) => !unlisted || id === value);
  return (
    <select
      className="entry"
      aria-label={label}
      value={String(value ?? '')}
      onChange={({ target }) => onValue(target.value || null)}
    >
      {field.isOptional && <option value="">–</option>}
      {offered.map(({ id, label }) => (
        <option key={id} value={id}>
          {label}
        </option>
      ))}
    </select>
  );
}

/** A captioned field, with its meaning on hover. */
export function PlainInput({ field, ...props }: InputProps<PlainField>): ReactElement {
  const isLong = field.kind === 'text' && (field.key === 'name' || field.longest > 60);
  const width = field.isStat ? 'stat' : isLong ? 'long' : field.kind;
  if (field.kind === 'flag')
    return (
      <Tip note={field.note}>
        <label className="tick">
          <input
            type="checkbox"
            checked={props.value === true}
            onChange={({ target }) => props.onValue(target.checked)}
          />
          {field.label}
        </label>
      </Tip>
    );
  return (
    <div className={`captioned is-${width}`}>
      <Tip note={field.note}>
        <span className="field-name">{field.label}</span>
      </Tip>
      {field.kind === 'choice' ? <Choose field={field} {...props} /> : <TypedInput field={field} {...props} />}
    </div>
  );
}
