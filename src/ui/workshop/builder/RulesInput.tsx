import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { entryIn, type RuleOption, type RulesField, type Sheet, type Value } from '../../../forces/sheets';
import { Tip } from '../../parts/Tip';
import { useForceEditor } from './context';
import { Picker } from './Picker';
import { Choose, type InputProps } from './PlainInput';
import { RemoveButton } from './RemoveButton';
import { TypedInput } from './TypedInput';

interface RuleEntryProps {
  option: RuleOption;
  taken: string;
  onEntry(entry: string, topic?: string): string | undefined;
}

/** The number or name that goes with a rule. */
function Taken({ option: { id, name, takes }, taken, onEntry }: RuleEntryProps): ReactElement | null {
  const { draft } = useForceEditor();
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
        <TypedInput field={field} suggestions={suggest?.(draft.units)} {...props} />
      )}
    </span>
  );
}

type RulesProps = Pick<InputProps<RulesField>, 'field' | 'onValue'> & { sheet: Sheet; entries: readonly string[] };

interface Switches {
  isOn(option: RuleOption): boolean;
  add(option: RuleOption): void;
  toggle(option: RuleOption): void;
}

function useSwitches({ field, entries, onValue }: RulesProps): Switches {
  const { draft } = useForceEditor();
  const without = (option: RuleOption): string[] => entries.filter((entry) => entryIn(field, entry).option !== option);
  const isOn = (option: RuleOption): boolean => without(option).length < entries.length;
  const add = ({ id, takes }: RuleOption): void => {
    const offered = takes?.suggest?.(draft.units).map((each) => each.id) ?? [];
    const first = takes && (offered.includes(takes.first) ? takes.first : (offered[0] ?? takes.first));
    onValue([...entries, first ? `${id}/${first}` : id]);
  };
  return { isOn, add, toggle: (option) => void (isOn(option) ? onValue(without(option)) : add(option)) };
}

/** Few enough to be a row of buttons. */
function BriefRules(props: RulesProps): ReactElement {
  const { isOn, toggle } = useSwitches(props);
  return (
    <div className="segments">
      {props.field.options.map((option) => (
        <Tip key={option.id} note={option.text}>
          <button type="button" aria-pressed={isOn(option)} onClick={() => toggle(option)}>
            {option.name}
          </button>
        </Tip>
      ))}
    </div>
  );
}

function NamedRule({ index, ...props }: RulesProps & { index: number }): ReactElement | null {
  const { field, sheet, entries, onValue } = props;
  const { add } = useSwitches(props);
  const { option, taken } = entryIn(field, entries[index] ?? '');
  if (!option) return null;
  const mismatch = field.mismatchOn?.(sheet, option.id);
  return (
    <div className="named-rule">
      <div>
        <b>{option.name}</b>{' '}
        <Taken
          option={option}
          taken={taken}
          onEntry={(changed, topic) => onValue(entries.with(index, changed), topic)}
        />{' '}
        <span className={mismatch ? 'warning' : 'note'}>{mismatch ?? option.text}</span>
      </div>
      {option.takes && option.takes.field.kind !== 'number' && entries.length < field.most && (
        <button type="button" className="slight" aria-label={`Another ${option.name}`} onClick={() => add(option)}>
          <Plus size={14} />
        </button>
      )}
      <RemoveButton name={option.name} onClick={() => onValue(entries.toSpliced(index, 1))} />
    </div>
  );
}

/** Each beside its text, and the way to all the others. */
function ListedRules(props: RulesProps): ReactElement {
  const { field, sheet, entries } = props;
  const { isOn, toggle } = useSwitches(props);
  const [isPicking, setPicking] = useState(false);
  return (
    <div className="listed">
      {[...entries.keys()].map((index) => (
        <NamedRule key={index} index={index} {...props} />
      ))}
      <button type="button" className="adder" onClick={() => setPicking(true)}>
        <Plus size={14} /> Add {field.label.toLowerCase()}
      </button>
      {isPicking && (
        <Picker
          title={field.label}
          refusal={entries.length >= field.most ? `The limit is ${field.most}.` : undefined}
          things={field.options.map((option) => ({
            key: option.id,
            name: option.name,
            lines: [option.text],
            isOn: isOn(option),
            refusal: field.mismatchOn?.(sheet, option.id),
            pick: () => toggle(option),
          }))}
          onClose={() => setPicking(false)}
        />
      )}
    </div>
  );
}

/** Abilities or traits. */
export function RulesInput(props: RulesProps): ReactElement {
  const { label, note, isBrief } = props.field;
  return (
    <fieldset className="listing" aria-label={label}>
      <Tip note={note}>
        <span className="field-name">{label}</span>
      </Tip>
      {isBrief ? <BriefRules {...props} /> : <ListedRules {...props} />}
    </fieldset>
  );
}
