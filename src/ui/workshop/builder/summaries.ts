// A sheet in a line or two, and the rules that it names.
import type { Builder } from '../../../forces/builder';
import { showEntry, showField } from '../../../forces/field-text';
import {
  entryIn,
  type Field,
  fieldsFor,
  listOn,
  nameOn,
  type PlainField,
  partsOn,
  type Sheet,
  type SheetForm,
} from '../../../forces/sheets';

export function isPlain(field: Field): field is PlainField {
  return field.kind !== 'rules' && field.kind !== 'notes' && field.kind !== 'miniature';
}

export function rankOf({ unit, rankKey }: Builder, sheet: Sheet): string {
  const field = unit.fields.find(({ key }) => key === rankKey);
  return field && isPlain(field) ? showField(field, sheet.values[rankKey]) : '';
}

/** "Trooper · Rifle, Knife". A unit without weapons shows its abilities. */
export function glanceAt(builder: Builder, sheet: Sheet): string {
  const weapons = partsOn(sheet, 'weapons').map(nameOn);
  const abilities = builder.unit.fields.flatMap(
    (field) => (field.kind === 'rules' && !field.isBrief && phraseOf(field, sheet)) || [],
  );
  return [rankOf(builder, sheet), (weapons.length > 0 ? weapons : abilities).join(', ')].filter(Boolean).join(' · ');
}

/** "Range 6", or nothing for a field that is empty or off. */
export function phraseOf(field: Field, sheet: Sheet, units: readonly Sheet[] = []): string {
  const value = sheet.values[field.key];
  if (field.kind === 'rules')
    return listOn(sheet, field.key)
      .map((entry) => showEntry(field, entry, units))
      .join(', ');
  if (field.kind === 'notes')
    return listOn(sheet, field.key).length > 0 ? `${field.label}: ${listOn(sheet, field.key).join(', ')}` : '';
  if (field.kind === 'miniature' || !value) return '';
  if (field.kind === 'flag') return field.label;
  return `${field.label}${field.isStat ? '' : ':'} ${showField(field, value)}`;
}

/** A line for a weapon, or one for each of its profiles. */
export function linesOf(form: SheetForm, sheet: Sheet): string[] {
  const own = fieldsFor(form, sheet).flatMap((field) => (field.key === 'name' ? [] : phraseOf(field, sheet) || []));
  const inner = (form.parts ?? []).flatMap((part) =>
    partsOn(sheet, part.key).flatMap((each) =>
      linesOf(part.form, each).map((line) => (nameOn(each) ? `${nameOn(each)}: ${line}` : line)),
    ),
  );
  return [...(own.length > 0 ? [own.join(' · ')] : []), ...inner];
}

/** The ids of the rules on a sheet and its parts. */
export function rulesOn(form: SheetForm, sheet: Sheet): string[] {
  const broughtBy = (field: Field | undefined, value: unknown): string[] =>
    field?.kind === 'choice' ? field.options.flatMap(({ id, rule }) => (id === value && rule) || []) : [];
  const own = fieldsFor(form, sheet).flatMap((field) => {
    if (field.kind !== 'rules') return broughtBy(field, sheet.values[field.key]);
    return listOn(sheet, field.key).flatMap((entry) => {
      const { option, taken } = entryIn(field, entry);
      return option && !field.isBrief ? [option.id, ...broughtBy(option.takes?.field, taken)] : [];
    });
  });
  return [
    ...own,
    ...(form.parts ?? []).flatMap((part) => partsOn(sheet, part.key).flatMap((each) => rulesOn(part.form, each))),
  ];
}
