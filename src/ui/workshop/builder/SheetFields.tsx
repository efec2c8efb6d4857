import type { ReactElement } from 'react';
import { type Field, listOn, type Sheet, type Value, withValues } from '../../../forces/sheets';
import type { Write } from './context';
import { NotesInput } from './NotesInput';
import { PlainInput } from './PlainInput';
import { RulesInput } from './RulesInput';
import { isPlain } from './summaries';

interface FieldsProps {
  fields: readonly Field[];
  sheet: Sheet;
  /** Tells this sheet's fields from another's of the same kind. */
  labelOf?(field: Field): string;
  write: Write;
}

/** A row of details, a row of figures, then the lists. Miniatures have an editor of their own. */
export function SheetFields({ fields, sheet, labelOf, write }: FieldsProps): ReactElement {
  const writer =
    ({ key }: Field) =>
    (value: Value, topic?: string) =>
      write(withValues(sheet, { [key]: value }), topic);
  const row = (areStats: boolean): ReactElement | null => {
    const some = fields.filter(isPlain).filter(({ isStat = false }) => isStat === areStats);
    return some.length === 0 ? null : (
      <div className={areStats ? 'field-row figures' : 'field-row'}>
        {some.map((field) => (
          <PlainInput
            key={field.key}
            field={field}
            label={labelOf?.(field)}
            value={sheet.values[field.key]}
            onValue={writer(field)}
          />
        ))}
      </div>
    );
  };
  return (
    <>
      {row(false)}
      {row(true)}
      {fields.map((field) => {
        const list = listOn(sheet, field.key);
        if (field.kind === 'rules')
          return <RulesInput key={field.key} field={field} sheet={sheet} entries={list} onValue={writer(field)} />;
        return (
          field.kind === 'notes' && <NotesInput key={field.key} field={field} notes={list} onValue={writer(field)} />
        );
      })}
    </>
  );
}
