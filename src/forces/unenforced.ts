import { readNote } from '../display/reminders';
import type { AnyForce } from '../engine/rule-set';
import type { Builder } from './builder';
import { listOn, partsOn, type Sheet, type SheetForm } from './sheets';

function notesOn({ fields, parts = [] }: SheetForm, sheet: Sheet): string[] {
  return [
    ...fields.flatMap(({ kind, key }) => (kind === 'notes' ? listOn(sheet, key) : [])),
    ...parts.flatMap(({ key, form }) => partsOn(sheet, key).flatMap((part) => notesOn(form, part))),
  ];
}

/** A name for each entry that no rule stands for, unit by unit. What two units have is there twice. */
export function unenforcedIn(builder: Builder, force: AnyForce): string[] {
  return builder.draftOf(force).units.flatMap((unit) => notesOn(builder.unit, unit).map((line) => readNote(line).text));
}
