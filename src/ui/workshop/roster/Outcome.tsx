import type { ReactElement } from 'react';
import type { Builder } from '../../../engine/builder';
import { fieldedIn } from '../../../engine/drafts';
import { fieldsFor, listOn, nameOn, partsOn, type Sheet, textOn } from '../../../engine/sheets';
import { showEntry, showField } from '../../../engine/typing';
import type { Enlisted } from '../../../files/rosters/enlist';

function Unit({ unit, count, builder }: { unit: Sheet; count: number; builder: Builder }): ReactElement {
  const [table] = builder.unit.parts?.filter(({ isTable }) => isTable) ?? [];
  const [track] = table ? partsOn(unit, table.key) : [];
  const own = fieldsFor(builder.unit, unit);
  const figures = [...own, ...(table?.form.fields ?? [])].flatMap((field) =>
    field.isStat && (field.kind === 'number' || field.kind === 'text')
      ? { label: field.label, text: showField(field, unit.values[field.key] ?? track?.values[field.key]) || '–' }
      : [],
  );
  const traits = own.flatMap((field) => {
    const value = unit.values[field.key];
    if (field.kind === 'rules' && !field.isBrief) return listOn(unit, field.key).map((it) => showEntry(field, it));
    if (field.kind === 'flag' && value) return field.label;
    const isUnusual = field.key !== builder.rankKey && value && value !== builder.unit.blank.values[field.key];
    return field.kind === 'choice' && isUnusual ? `${field.label}: ${showField(field, value)}` : [];
  });
  const rank = own.find(({ key }) => key === builder.rankKey);
  const notes = listOn(unit, 'notes');
  return (
    <li>
      <p className="who">
        <b>{nameOn(unit)}</b>
        {count !== 1 && <b>×{count}</b>}
        <span className="note">{rank?.kind === 'choice' && showField(rank, unit.values[rank.key])}</span>
        <b>{textOn(unit, 'cost')}</b>
      </p>
      <dl>
        {figures.map(({ label, text }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
      <p>{[...partsOn(unit, 'weapons').map(nameOn), ...traits].join(' · ')}</p>
      {notes.length > 0 && <p className="note">Not enforced: {notes.join(' · ')}</p>}
    </li>
  );
}

/** The force that the guesses make, as it stands. */
export function Outcome({ enlisted, builder }: { enlisted: Enlisted; builder: Builder }): ReactElement {
  const { rules, force } = enlisted;
  const size = rules.catalogue.sizes.at(-1)?.id ?? '';
  const draft = builder.draftOf(force);
  const fielded = fieldedIn(draft, size);
  const breaches = rules.breachesOf(force, size);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing else for the keys to reach
    <section className="outcome" aria-label="The force" tabIndex={0}>
      {enlisted.warnings.map((warning) => (
        <p key={warning} className="roster-caution">
          {warning}
        </p>
      ))}
      {breaches.length > 0 && (
        <details className="roster-caution">
          <summary>It breaks the force rules, and can still be played</summary>
          {breaches.map((breach) => (
            <p key={breach}>{breach}</p>
          ))}
        </details>
      )}
      <ul>
        {draft.units.map((unit) => (
          <Unit key={unit.id} unit={unit} count={fielded.filter((id) => id === unit.id).length} builder={builder} />
        ))}
      </ul>
    </section>
  );
}
