// A unit's weapons, a weapon's profiles and a card's damage tracks.

import { BookOpen, ChevronDown, ChevronUp, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { capitalised } from '../../../display/wording';
import {
  contentKeyOf,
  type Field,
  fieldsFor,
  nameOn,
  partsOn,
  type Sheet,
  type SheetPart,
  withParts,
  withRow,
} from '../../../forces/sheets';
import { useForceEditor, type Write } from './context';
import { Picker } from './Picker';
import { RemoveButton } from './RemoveButton';
import { SheetFields } from './SheetFields';
import { linesOf } from './summaries';

interface PartProps {
  part: SheetPart;
  owner: Sheet;
  write: Write;
}

interface ListEditing {
  sheets: readonly Sheet[];
  /** Absent at the limit. */
  add?(sheet: Sheet): string | undefined;
  remove?(index: number): void;
  writer(index: number): Write;
}

function editing({ part: { key, least, most, isTable }, owner, write }: PartProps): ListEditing {
  const sheets = partsOn(owner, key);
  return {
    sheets,
    add: sheets.length < most ? (sheet: Sheet) => write(withParts(owner, key, [...sheets, sheet])) : undefined,
    remove:
      sheets.length > least ? (index: number) => write(withParts(owner, key, sheets.toSpliced(index, 1))) : undefined,
    writer:
      (index: number): Write =>
      (sheet, topic) =>
        write(withParts(owner, key, isTable ? withRow(sheets, index, sheet) : sheets.with(index, sheet)), topic),
  };
}

/** Sheets that are always open, one under another. A new one starts as the last. */
export function Rows(props: PartProps): ReactElement {
  const { form, isTable } = props.part;
  const { sheets, add, remove, writer } = editing(props);
  return (
    <div className={isTable ? 'sheet-rows is-table' : 'sheet-rows'}>
      {[...sheets.entries()].map(([index, sheet]) => {
        const name = `${form.noun} ${index + 1}`;
        // A lone profile needs no name.
        const fields = fieldsFor(form, sheet).filter(({ key }) => key !== 'name' || sheets.length > 1 || nameOn(sheet));
        const labelOf = ({ key, label }: Field): string =>
          key === 'name' ? `${capitalised(form.noun)} name` : isTable ? `${label}, ${name}` : label;
        return (
          <fieldset key={index} aria-label={capitalised(name)}>
            <div className="sheet">
              <SheetFields fields={fields} sheet={sheet} labelOf={labelOf} write={writer(index)} />
            </div>
            {remove && <RemoveButton name={name} onClick={() => remove(index)} />}
          </fieldset>
        );
      })}
      {add && (
        <button type="button" className="adder" onClick={() => add(sheets.at(-1) ?? form.blank)}>
          <Plus size={14} /> Add a {form.noun}
        </button>
      )}
    </div>
  );
}

/** Every weapon of this force, of the catalogue and of the builder's stock, once each. */
function Armoury({
  part,
  onPick,
  onClose,
}: {
  part: SheetPart;
  onPick(sheet: Sheet): void;
  onClose(): void;
}): ReactElement {
  const { rules, builder, draft } = useForceEditor();
  const drafts = [draft, ...rules.catalogue.forces.map((force) => builder.draftOf(force))];
  const all = drafts.flatMap(({ units, spares = [] }) => [
    ...units.flatMap((unit) => partsOn(unit, part.key)),
    ...spares,
  ]);
  const things = [...new Map([...all, ...(builder.stock ?? [])].map((sheet) => [contentKeyOf(sheet), sheet]))]
    .map(([key, sheet]) => ({ key, name: nameOn(sheet), lines: linesOf(part.form, sheet), pick: () => onPick(sheet) }))
    .sort((a, b) => a.name.localeCompare(b.name));
  return <Picker title={part.label} things={things} onClose={onClose} />;
}

/** Each is a line until it is opened. */
export function Weapons(props: PartProps): ReactElement {
  const { part } = props;
  const { form } = part;
  const { sheets, add, remove, writer } = editing(props);
  const [open, setOpen] = useState<number>();
  const [isPicking, setPicking] = useState(false);
  const labelOf = ({ key, label }: Field): string => (key === 'name' ? `${capitalised(form.noun)} name` : label);
  return (
    <>
      {[...sheets.entries()].map(([index, sheet]) => (
        <fieldset key={index} className="arm" aria-label={`${capitalised(form.noun)} ${index + 1}`}>
          <header>
            <button
              type="button"
              aria-expanded={index === open}
              onClick={() => setOpen(index === open ? undefined : index)}
            >
              {index === open ? <ChevronUp size={16} /> : <ChevronDown size={16} />}
              <b>{nameOn(sheet)}</b>
              <span className="note">{linesOf(form, sheet).join('\n')}</span>
            </button>
            <RemoveButton
              name={nameOn(sheet)}
              onClick={() => {
                setOpen(undefined);
                remove?.(index);
              }}
            />
          </header>
          {index === open && (
            <div className="sheet">
              <SheetFields fields={fieldsFor(form, sheet)} sheet={sheet} labelOf={labelOf} write={writer(index)} />
              {form.parts?.map((inner) => (
                <Rows key={inner.key} part={inner} owner={sheet} write={writer(index)} />
              ))}
            </div>
          )}
        </fieldset>
      ))}
      {add ? (
        <div className="adders">
          <button type="button" className="adder" onClick={() => setPicking(true)}>
            <BookOpen size={14} /> Pick a {form.noun}
          </button>
          <button type="button" className="adder" onClick={() => add(form.blank) ?? setOpen(sheets.length)}>
            <Plus size={14} /> New {form.noun}
          </button>
        </div>
      ) : (
        <p className="note">The limit is {part.most}.</p>
      )}
      {isPicking && add && <Armoury part={part} onPick={add} onClose={() => setPicking(false)} />}
    </>
  );
}
