import { type ReactElement, useId, useRef, useState } from 'react';
import '../styles/number-input.css';

export interface NumberInputProps {
  label: string;
  value: number | undefined;
  min: number;
  max: number;
  takesFractions?: boolean;
  /** What an empty field means. Without it, the field must have a number. */
  blank?: string;
  /** The values of one visit to the field share a `topic`, by which they are undone together. */
  onValue(value: number | undefined, topic: string): void;
}

/** Gives its number as soon as that is in range. Until then the text stays, and the value from before the visit stands. */
export function NumberInput({
  label,
  value,
  min,
  max,
  takesFractions,
  blank,
  onValue,
}: NumberInputProps): ReactElement {
  const id = useId();
  const [typed, setTyped] = useState<{ text: string; isValid: boolean }>();
  const visit = useRef({ value, count: 0 });
  const type = (text: string): void => {
    const number = text.trim() === '' ? undefined : Number(text);
    const isValid =
      number === undefined
        ? blank !== undefined
        : number >= min && number <= max && (takesFractions || Number.isInteger(number));
    // On the way to a refused 25, the 2 was given.
    const given = isValid ? number : visit.current.value;
    setTyped({ text, isValid });
    if (given !== value) onValue(given, `${id} ${visit.current.count}`);
  };
  return (
    <span className="number-input">
      <input
        aria-label={label}
        aria-invalid={typed?.isValid === false}
        inputMode={min < 0 ? 'text' : 'decimal'}
        autoComplete="off"
        placeholder={blank}
        value={typed?.text ?? value ?? ''}
        onFocus={({ target }) => {
          visit.current = { value, count: visit.current.count + 1 };
          target.select();
        }}
        onChange={({ target }) => type(target.value)}
        onBlur={() => setTyped(undefined)}
      />
      {typed?.isValid === false && (
        <small role="status">
          Type a {takesFractions ? '' : 'whole '}number from {min} to {max.toLocaleString('en')}.
        </small>
      )}
    </span>
  );
}
