import { type ReactElement, useId, useState } from 'react';
import type { NotesField } from '../../../forces/sheets';
import type { InputProps } from './PlainInput';

function faultIn(lines: readonly string[], { most, longest }: NotesField): string | undefined {
  if (lines.length > most) return `Not stored: the limit is ${most} lines.`;
  const long = lines.findIndex((line) => line.length > longest);
  return long >= 0 ? `Not stored: line ${long + 1} is longer than ${longest} characters. Break it in two.` : undefined;
}

/** One note on each line. */
export function NotesInput({
  field,
  notes,
  onValue,
}: Pick<InputProps<NotesField>, 'field' | 'onValue'> & { notes: readonly string[] }): ReactElement {
  const id = useId();
  const [typed, setTyped] = useState<{ text: string; fault?: string }>();
  const type = (text: string): void => {
    const lines = text.split('\n').flatMap((line) => line.trim() || []);
    setTyped({ text, fault: faultIn(lines, field) ?? onValue(lines, id) });
  };
  const text = typed?.text ?? notes.join('\n');
  return (
    <div className="listing">
      <span className="field-name">{field.label}</span>
      <div className="listed">
        <textarea
          className="entry"
          aria-label={field.label}
          aria-invalid={typed?.fault !== undefined}
          placeholder={field.note}
          rows={text.split('\n').length}
          value={text}
          onChange={({ target }) => type(target.value)}
          onBlur={() => setTyped(typed?.fault ? typed : undefined)}
        />
        {typed?.fault && (
          <span className="entry-fault" role="status">
            {typed.fault}
          </span>
        )}
      </div>
    </div>
  );
}
