import type { ReactElement, ReactNode } from 'react';
import type { AnyForce } from '../../../engine/rule-set';
import type { Draft, UnitSheet } from '../../../forces/builder';
import { showField } from '../../../forces/field-text';
import { fieldsFor, listOn, nameOn, partsOn, type Sheet, type SheetForm, textOn } from '../../../forces/sheets';
import { useForceEditor } from './context';
import { isPlain, linesOf, phraseOf, rankOf, rulesOn } from './summaries';

function Figures({ form, rows }: { form: SheetForm; rows: readonly Sheet[] }): ReactElement | null {
  const stats = form.fields.filter(isPlain).filter(({ isStat }) => isStat);
  // Tracks leave out the columns that a card has no use for.
  const columns = stats.filter((field) =>
    rows.some((row) => (row.id ? (field.appliesTo?.(row) ?? true) : row.values[field.key])),
  );
  if (columns.length === 0) return null;
  const isNumbered = rows.length > 1;
  return (
    <table>
      <thead>
        <tr>
          {isNumbered && <th>Dmg</th>}
          {columns.map(({ key, label }) => (
            <th key={key}>{label}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...rows.entries()].map(([index, { values }]) => (
          <tr key={index}>
            {isNumbered && <th scope="row">{index}</th>}
            {columns.map((field) => (
              <td key={field.key}>{showField(field, values[field.key]) || '–'}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface UnitCardProps {
  force: AnyForce;
  draft: Draft;
  unit: UnitSheet;
  /** Its portrait. */
  children: ReactNode;
}

/** All that there is to know of a unit, with the text of every rule that it has. */
export function UnitCard({ force, draft, unit, children }: UnitCardProps): ReactElement {
  const { rules, builder } = useForceEditor();
  const form = builder.unit;
  const fields = fieldsFor(form, unit);
  const details = fields.filter(
    (field) => isPlain(field) && !field.isStat && !['name', 'cost', builder.rankKey].includes(field.key),
  );
  const lists = fields.filter(
    ({ kind, key }) => (kind === 'rules' || kind === 'notes') && listOn(unit, key).length > 0,
  );
  const cited = new Set([...rulesOn(form, unit), ...(builder.impliedBy?.(force, unit.id) ?? [])]);
  const rulebook = [...rules.rulebook, ...(rules.rulesOf?.(force) ?? [])];
  const texts = [...cited].flatMap((id) => rulebook.find((rule) => rule.id === id) ?? []);
  return (
    <article className="unit-card">
      <header>
        {children}
        <div>
          <h3>{nameOn(unit)}</h3>
          <b>
            {rankOf(builder, unit)} · {textOn(unit, 'cost')} {rules.catalogue.currency}
          </b>
          <p className="note">{details.flatMap((field) => phraseOf(field, unit) || []).join(' · ')}</p>
        </div>
      </header>
      <Figures form={form} rows={[unit]} />
      {form.parts?.map((part) =>
        part.isTable ? (
          <Figures key={part.key} form={part.form} rows={partsOn(unit, part.key)} />
        ) : (
          [...partsOn(unit, part.key).entries()].map(([index, weapon]) => (
            <p key={`${part.key} ${index}`} className="card-line">
              <b>{nameOn(weapon)}</b> <span>{linesOf(part.form, weapon).join('\n')}</span>
            </p>
          ))
        ),
      )}
      {lists.map((field) => (
        <p key={field.key} className="card-line">
          <b className="note">{field.label}</b>
          <span>
            {field.kind === 'notes' ? listOn(unit, field.key).join('\n') : phraseOf(field, unit, draft.units)}
          </span>
        </p>
      ))}
      {texts.length > 0 && (
        <footer>
          {texts.map(({ id, name, text }) => (
            <p key={id} className="note">
              <b>{name}.</b> {text}
            </p>
          ))}
        </footer>
      )}
    </article>
  );
}
