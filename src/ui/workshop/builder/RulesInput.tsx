import { Plus, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { entryIn, type RuleOption, type RulesField, type Value } from '../../../engine/sheets';
import { Tip } from '../../parts/Tip';
import { useDesk } from './desk';
import { Picker } from './Picker';
import { Choose, type InputProps } from './PlainInput';
import { Typed } from './Typed';

interface EntryProps {
  option: RuleOption;
  taken: string;
  onEntry(entry: string, topic?: string): string | undefined;
}

/** The number or name that goes with a rule. */
function Taken({ option: { id, name, takes }, taken, onEntry }: EntryProps): ReactElement | null {
  const { draft } = useDesk();
  if (!takes) return null;
  const { field, suggest } = takes;
  const props = {
    label: `${name}: ${field.label.toLowerCase()}`,
    value: field.kind === 'number' ? Number(taken) : taken,
    onValue: (value: Value, topic?: string) => onEntry(`${id}/${value}`, topic),
  };
  return (
    <span className={`taken is-${field.kind}`}>
      {field.kind === 'choice' ? (
        <Choose field={field} {...props} />
      ) : (
        <Typed field={field} suggestions={suggest?.(draft.units)} {...props} />
      )}
    </span>
  );
}

/** Abilities or traits, each beside its text, and the way to all the others. */
export function RulesInput({
  field,
  entries,
  onValue,
}: Pick<InputProps<RulesField>, 'field' | 'onValue'> & { entries: readonly string[] }): ReactElement {
  const { draft } = useDesk();
  const [isPicking, setPicking] = useState(false);
  const isOf = (option: RuleOption) => (entry: string) => entryIn(field, entry).option === option;
  const added = ({ id, takes }: RuleOption): string[] => {
    const offered = takes?.suggest?.(draft.units).map((each) => each.id) ?? [];
    const first = takes && (offered.includes(takes.first) ? takes.first : (offered[0] ?? takes.first));
    return [...entries, first ? `${id}/${first}` : id];
  };
  const toggle = (option: RuleOption): void =>
    void onValue(entries.some(isOf(option)) ? entries.filter((entry) => !isOf(option)(entry)) : added(option));
  if (field.isBrief)
    return (
      <fieldset className="listing" aria-label={field.label}>
        <Tip note={field.note}>
          <span className="field-name">{field.label}</span>
        </Tip>
        <div className="segments">
          {field.options.map((option) => (
            <Tip key={option.id} note={option.text}>
              <button type="button" aria-pressed={entries.some(isOf(option))} onClick={() => toggle(option)}>
                {option.name}
              </button>
            </Tip>
          ))}
        </div>
      </fieldset>
    );
  const isFull = entries.length >= field.most;
  return (
    <fieldset className="listing" aria-label={field.label}>
      <Tip note={field.note}>
        <span className="field-name">{field.label}</span>
      </Tip>
      <div className="listed">
        {[...entries.entries()].map(([index, entry]) => {
          const { option, taken } = entryIn(field, entry);
          if (!option) return null;
          return (
            <div key={index} className="named-rule">
              <div>
                <b>{option.name}</b>{' '}
                <Taken
                  option={option}
                  taken={taken}
                  onEntry={(changed, topic) => onValue(entries.with(index, changed), topic)}
                />{' '}
                <span className="note">{option.text}</span>
              </div>
              {option.takes && option.takes.field.kind !== 'number' && !isFull && (
                <button
                  type="button"
                  className="slight"
                  aria-label={`Another ${option.name}`}
                  onClick={() => onValue(added(option))}
                >
                  <Plus size={14} />
                </button>
              )}
              <button
                type="button"
                className="slight"
                aria-label={`Remove ${option.name}`}
                onClick={() => onValue(entries.toSpliced(index, 1))}
              >
                <X size={14} />
              </button>
            </div>
          );
        })}
        <button type="button" className="adder" onClick={() => setPicking(true)}>
          <Plus size={14} /> Add {field.label.toLowerCase()}
        </button>
      </div>
      {isPicking && (
        <Picker
          title={field.label}
          refusal={isFull ? `The limit is ${field.most}.` : undefined}
          things={field.options.map((option) => ({
            key: option.id,
            name: option.name,
            lines: [option.text],
            isOn: entries.some(isOf(option)),
            pick: () => toggle(option),
          }))}
          onClose={() => setPicking(false)}
        />
      )}
    </fieldset>
  );
}
