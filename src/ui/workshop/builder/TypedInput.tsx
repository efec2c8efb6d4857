import { type ReactElement, useId, useRef, useState } from 'react';
import { readField, showField } from '../../../forces/field-text';
import type { ChoiceField, NumberField, TextField, Value } from '../../../forces/sheets';

interface TypedInputProps {
  field: NumberField | TextField;
  value: Value | undefined;
  label?: string;
  /** Offered while typing. Typing one's label gives its id. */
  suggestions?: ChoiceField['options'];
  onValue(value: Value, topic: string): string | undefined;
}

/** A field that stores its text as soon as that makes sense. Until then the text stays, and the old value stands. */
export function TypedInput({
  field,
  value = null,
  label = field.label,
  suggestions,
  onValue,
}: TypedInputProps): ReactElement {
  const id = useId();
  const [typing, setTyping] = useState<{ text: string; fault?: string; leftAt?: Value }>();
  const before = useRef({ value, visits: 0 });
  // Undo, or another field, may have changed the value since the player left this one.
  const typed = typing?.leftAt === undefined || typing.leftAt === value ? typing : undefined;
  const type = (text: string): void => {
    const topic = `${id} ${before.current.visits}`;
    const suggested = suggestions?.find((each) => each.label === text);
    const reading = suggested ? { value: suggested.id } : readField(field, text);
    const fault =
      reading.value === undefined ? reading.fault : reading.value === value ? undefined : onValue(reading.value, topic);
    // On the way to a refused 25, the 2 was stored.
    if (fault && value !== before.current.value) onValue(before.current.value, topic);
    setTyping({ text, fault });
  };
  return (
    <>
      <input
        className="entry"
        aria-label={label}
        aria-invalid={typed?.fault !== undefined}
        aria-describedby={typed?.fault && `${id}-fault`}
        autoComplete="off"
        spellCheck={false}
        list={suggestions && `${id}-list`}
        placeholder={field.isOptional ? '–' : undefined}
        value={typed?.text ?? suggestions?.find((each) => each.id === value)?.label ?? showField(field, value)}
        onFocus={({ target }) => {
          before.current = { value, visits: before.current.visits + 1 };
          if (field.isStat || field.kind === 'number') target.select();
        }}
        onChange={({ target }) => type(target.value)}
        onBlur={() => setTyping(typed?.fault ? { ...typed, leftAt: value } : undefined)}
      />
      {suggestions && (
        <datalist id={`${id}-list`}>
          {[...new Set(suggestions.map((each) => each.label))].map((each) => (
            <option key={each} value={each} />
          ))}
        </datalist>
      )}
      {typed?.fault && (
        <span id={`${id}-fault`} className="entry-fault" role="status">
          {typed.fault} For now it is {showField(field, value) || 'empty'}.
        </span>
      )}
    </>
  );
}
