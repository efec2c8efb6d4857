// The scenario form's fields, each under its name.
import { X } from 'lucide-react';
import { type ReactElement, type ReactNode, useId, useState } from 'react';
import { Dropdown } from '../../parts/Dropdown';
import { IconButton } from '../../parts/IconButton';
import { NumberInput, type NumberInputProps } from '../../parts/NumberInput';

/** Changes with one `topic` are undone together. */
export type OnChange<T> = (value: T, topic?: string) => void;

export interface Editable<T> {
  value: T;
  onChange: OnChange<T>;
}

/** The field has its own accessible name. */
export function Named({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <div className="named">
      <span aria-hidden>{label}</span>
      {children}
    </div>
  );
}

export function Count(props: NumberInputProps): ReactElement {
  return (
    <Named label={props.label}>
      <NumberInput {...props} />
    </Named>
  );
}

export function Needed({
  onValue,
  ...rest
}: Omit<NumberInputProps, 'onValue' | 'blank'> & { onValue: OnChange<number> }): ReactElement {
  return <Count {...rest} onValue={(value, topic) => value !== undefined && onValue(value, topic)} />;
}

interface TextProps {
  label: string;
  value: string | undefined;
  longest: number;
  placeholder?: string;
  onText(text: string, topic: string): void;
}

/** Gives its text trimmed. What is being typed stays on show, even while that cannot be stored. */
export function Words({ label, value = '', longest, placeholder, onText }: TextProps): ReactElement {
  const id = useId();
  const [typed, setTyped] = useState<string>();
  const type = (text: string): void => {
    setTyped(text);
    onText(text.trim(), id);
  };
  return (
    <Named label={label}>
      <input
        aria-label={label}
        autoComplete="off"
        maxLength={longest}
        placeholder={placeholder}
        value={typed ?? value}
        onChange={({ target }) => type(target.value)}
        onBlur={() => setTyped(undefined)}
      />
    </Named>
  );
}

export function Prose({ label, value = '', longest, placeholder, onText }: TextProps): ReactElement {
  const id = useId();
  return (
    <Named label={label}>
      <textarea
        aria-label={label}
        maxLength={longest}
        placeholder={placeholder}
        value={value}
        onChange={({ target }) => onText(target.value, id)}
      />
    </Named>
  );
}

interface ChoiceProps<Id extends string> {
  label: string;
  /** The words for each id. */
  options: Readonly<Partial<Record<Id, string>>>;
  value: Id | undefined;
  /** The words for picking none, if that is allowed. */
  none?: string;
  onPick(id: Id | undefined): void;
}

/** No id has a space in it. */
const NONE = 'no choice';

export function Choice<Id extends string>({ label, options, value, none, onPick }: ChoiceProps<Id>): ReactElement {
  const ids = Object.keys(options) as Id[];
  const listed = ids.map((id) => ({ id: `${id}`, label: options[id] ?? id }));
  return (
    <Named label={label}>
      <Dropdown
        label={label}
        options={none ? [{ id: NONE, label: none }, ...listed] : listed}
        value={value ?? NONE}
        onPick={(picked) => onPick(ids.find((id) => id === picked))}
      />
    </Named>
  );
}

export function wordsFor(
  entries: readonly ({ id: string } & ({ name: string } | { label: string }))[],
): Record<string, string> {
  return Object.fromEntries(entries.map((entry) => [entry.id, 'name' in entry ? entry.name : entry.label]));
}

/** Off is the key's absence. */
export function Tick({ label, value, onChange }: Editable<boolean | undefined> & { label: string }): ReactElement {
  return (
    <label className="tick">
      <input
        type="checkbox"
        checked={value ?? false}
        onChange={({ target }) => onChange(target.checked || undefined)}
      />{' '}
      {label}
    </label>
  );
}

export function Remove({ name, onClick }: { name: string; onClick(): void }): ReactElement {
  return (
    <IconButton label={`Remove ${name}`} onClick={onClick}>
      <X size={14} />
    </IconButton>
  );
}

/** An empty list is left out of the file. */
export function unlessEmpty<T>(list: T[]): T[] | undefined {
  return list.length > 0 ? list : undefined;
}

/** An id that begins with `stem` and is not yet taken. */
export function freeId(stem: string, taken: readonly { id: string }[]): string {
  let count = 1;
  while (taken.some(({ id }) => id === `${stem}-${count}`)) count++;
  return `${stem}-${count}`;
}
