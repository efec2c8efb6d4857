import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { showEntry } from '../../../forces/field-text';
import type { AskedField } from '../../../forces/missing-fields';
import type { RulesField } from '../../../forces/sheets';
import { TypedInput } from '../builder/TypedInput';

interface MissingStatsProps {
  asked: readonly AskedField[];
  onAnswer(key: string, text: string): void;
}

type InputProps = { asked: AskedField } & Pick<MissingStatsProps, 'onAnswer'>;

function RulesPicker({
  asked: { key, subject, text },
  field,
  onAnswer,
}: InputProps & { field: RulesField }): ReactElement {
  const picked = text.split(',').filter(Boolean);
  return (
    <div className="tags">
      {picked.map((id) => (
        <button
          key={id}
          type="button"
          className="tag"
          aria-label={`Take ${showEntry(field, id)} from ${subject}`}
          onClick={() => onAnswer(key, picked.filter((each) => each !== id).join())}
        >
          {showEntry(field, id)} <X size={12} aria-hidden />
        </button>
      ))}
      <select
        aria-label={`${subject}: ${field.label}`}
        value=""
        onChange={({ target }) => onAnswer(key, [...picked, target.value].join())}
      >
        <option value="">Add {field.label.toLowerCase()}…</option>
        {field.options
          .filter(({ id }) => !picked.includes(id))
          .toSorted((a, b) => a.name.localeCompare(b.name))
          .map(({ id, name, text: rule }) => (
            <option key={id} value={id} title={rule}>
              {name}
            </option>
          ))}
      </select>
    </div>
  );
}

function Input({ asked, onAnswer }: InputProps): ReactElement | null {
  const { key, subject, field, text, value } = asked;
  const label = `${subject}: ${field.label}`;
  if (field.kind === 'rules') return <RulesPicker asked={asked} field={field} onAnswer={onAnswer} />;
  if (field.kind === 'flag') return null;
  if (field.kind === 'choice')
    return (
      <select aria-label={label} value={text} onChange={({ target }) => onAnswer(key, target.value)}>
        {field.options.map(({ id, label: name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    );
  return (
    <div className="figure">
      <span aria-hidden>{field.label}</span>
      <TypedInput field={field} label={label} value={value} onValue={(typed) => void onAnswer(key, String(typed))} />
    </div>
  );
}

/** For each kind of unit, a card of what its list left out. */
export function MissingStats({ asked, onAnswer }: MissingStatsProps): ReactElement {
  return (
    <div className="missing-stats">
      <header>
        <h3 className="eyebrow">Stats, from your own cards</h3>
      </header>
      {[...new Set(asked.map(({ subject }) => subject))].map((subject) => {
        const own = asked.filter((each) => each.subject === subject);
        const inputs = (...kinds: string[]): ReactElement[] =>
          own
            .filter(({ field }) => kinds.includes(field.kind))
            .map((each) => <Input key={each.key} asked={each} onAnswer={onAnswer} />);
        const isAnswered = own.some((each) => each.isAnswered);
        return (
          <fieldset key={subject} aria-label={subject} className={isAnswered ? undefined : 'unanswered'}>
            <div className="who">
              <b>{subject}</b>
              <span className="note">{isAnswered ? 'Yours' : 'Guessed'}</span>
              {inputs('choice')}
            </div>
            <div className="figures">{inputs('number', 'text')}</div>
            {inputs('rules')}
          </fieldset>
        );
      })}
    </div>
  );
}
