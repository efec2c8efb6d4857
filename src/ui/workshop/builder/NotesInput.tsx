import { type ReactElement, useId, useState } from 'react';
import { MOMENTS, type Moment, readNote, writeNote } from '../../../display/reminders';
import type { NotesField } from '../../../forces/sheets';
import { Dropdown } from '../../parts/Dropdown';
import type { InputProps } from './PlainInput';

function faultIn(lines: readonly string[], { most, longest }: NotesField): string | undefined {
  if (lines.length > most) return `Not stored: the limit is ${most} lines.`;
  const long = lines.findIndex((line) => line.length > longest);
  return long >= 0 ? `Not stored: line ${long + 1} is longer than ${longest} characters. Break it in two.` : undefined;
}

const REMINDERS: { id: Moment | 'never'; label: string }[] = [
  { id: 'never', label: 'No reminder' },
  ...(Object.keys(MOMENTS) as Moment[]).map((id) => ({ id, label: MOMENTS[id] })),
];

/** One note on each line, and under them the moment at which the table recalls each. */
export function NotesInput({
  field,
  notes,
  onValue,
}: Pick<InputProps<NotesField>, 'field' | 'onValue'> & { notes: readonly string[] }): ReactElement {
  const id = useId();
  const [typed, setTyped] = useState<{ text: string; fault?: string }>();
  const type = (text: string, isTyping = true): void => {
    const lines = text.split('\n').flatMap((line) => line.trim() || []);
    const fault = faultIn(lines, field) ?? onValue(lines, id);
    setTyped(fault || isTyping ? { text, fault } : undefined);
  };
  const text = typed?.text ?? notes.join('\n');
  const remind = (index: number, picked: Moment | 'never'): void => {
    const note = { ...readNote(notes[index] ?? ''), moment: picked === 'never' ? undefined : picked };
    type(notes.with(index, writeNote(note)).join('\n'), false);
  };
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
        {[...notes.map(readNote).entries()].map(([index, note]) => (
          <div key={index} className="note-moment">
            <span className="note">{note.text}</span>
            <Dropdown
              label={`Reminder of ${note.text}`}
              options={REMINDERS}
              value={note.moment ?? 'never'}
              onPick={(picked) => remind(index, picked)}
            />
          </div>
        ))}
      </div>
    </div>
  );
}
