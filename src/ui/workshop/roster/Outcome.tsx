import type { ReactElement } from 'react';
import type { Enlisted } from '../../../files/rosters/enlist';
import type { Builder } from '../../../forces/builder';
import { fieldedIn } from '../../../forces/drafts';
import { showField } from '../../../forces/field-text';
import { fieldsFor, listOn, nameOn, partsOn, type Sheet, textOn } from '../../../forces/sheets';
import { isPlain, linesOf, phraseOf, rankOf } from '../builder/summaries';

interface UnitProps {
  unit: Sheet;
  count: number;
  builder: Builder;
  currency: string;
}

function Unit({ unit, count, builder, currency }: UnitProps): ReactElement {
  const [part] = builder.unit.parts ?? [];
  const pieces = part ? partsOn(unit, part.key) : [];
  const own = fieldsFor(builder.unit, unit);
  const figures = [...own, ...(part?.isTable ? part.form.fields : [])]
    .filter(isPlain)
    .filter(({ isStat }) => isStat)
    .map((field) => {
      const sheet = own.includes(field) ? unit : pieces[0];
      return { label: field.label, text: showField(field, sheet?.values[field.key]) || '–' };
    });
  const traits = own
    .filter(({ kind, key }) => ['rules', 'flag', 'choice'].includes(kind) && key !== builder.rankKey)
    .filter((field) => !('isBrief' in field) && unit.values[field.key] !== builder.unit.blank.values[field.key])
    .flatMap((field) => phraseOf(field, unit) || []);
  const weapons =
    part && !part.isTable ? pieces.map((each) => [nameOn(each), linesOf(part.form, each).join(' / ')]) : [];
  const notes = listOn(unit, 'notes');
  return (
    <li>
      <p className="who">
        <b>{nameOn(unit)}</b>
        {count !== 1 && <b>×{count}</b>}
        <span className="note">{rankOf(builder, unit)}</span>
        <b>
          {textOn(unit, 'cost')} {currency}
          {count > 1 && ' each'}
        </b>
      </p>
      <dl>
        {figures.map(({ label, text }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
      {weapons.map(([name, line], at) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a weapon may be carried twice
        <p key={at}>
          <b>{name}</b> <small>{line}</small>
        </p>
      ))}
      {traits.length > 0 && <p>{traits.join(' · ')}</p>}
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
          <Unit
            key={unit.id}
            unit={unit}
            count={fielded.filter((id) => id === unit.id).length}
            builder={builder}
            currency={rules.catalogue.currency}
          />
        ))}
      </ul>
    </section>
  );
}
