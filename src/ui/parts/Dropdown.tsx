import type { ReactElement } from 'react';

interface DropdownProps<Id extends string> {
  label: string;
  options: readonly { id: Id; label: string }[];
  value?: string;
  /** Shown while no option is picked. */
  prompt?: string;
  onPick(id: Id): void;
}

export function Dropdown<Id extends string>({
  label,
  options,
  value,
  prompt,
  onPick,
}: DropdownProps<Id>): ReactElement {
  const isPicked = options.some(({ id }) => id === value);
  const onChange = (picked: string): void => {
    const option = options.find(({ id }) => id === picked);
    if (option) onPick(option.id);
  };
  return (
    <select
      aria-label={label}
      className={prompt && isPicked ? 'picked' : ''}
      value={isPicked ? value : ''}
      onChange={(event) => onChange(event.target.value)}
    >
      {!isPicked && (
        <option value="" disabled>
          {prompt}
        </option>
      )}
      {options.map((option) => (
        <option key={option.id} value={option.id}>
          {option.label}
        </option>
      ))}
    </select>
  );
}

export function optionsOf(entries: readonly { id: string; name: string }[]): { id: string; label: string }[] {
  return entries.map(({ id, name }) => ({ id, label: name }));
}
