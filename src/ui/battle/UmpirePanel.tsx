import { Gavel, X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Battle } from '../../store/battle';
import { rule, takeUp, toggleUmpire, useUmpiring } from '../../store/umpiring';
import { FormRow } from '../parts/FormRow';

export function UmpirePanel({ battle: { rules, view, pieces, tokens, status } }: { battle: Battle }): ReactElement {
  const { subject, refusal } = useUmpiring();
  const piece = pieces.find(({ id }) => id === subject);
  const listed = Object.values(status.sides).flatMap(({ roster }) => roster);
  const name =
    piece?.name ??
    tokens.find(({ id }) => id === subject)?.label ??
    listed.find(({ model }) => model === subject)?.name;
  const about = name === undefined ? undefined : subject;
  const dials = rules.aids?.dials(view, about) ?? [];
  return (
    <section className="panel strip" aria-label="Umpire">
      <header>
        <h2>
          <Gavel size={18} aria-hidden /> {name ?? 'Umpire'}
        </h2>
        <p className="note">
          {piece
            ? 'Click the floor to put it there. Q and W turn it.'
            : 'Click a model, its portrait or a door to change it.'}{' '}
          Every change is logged, and can be undone.
        </p>
        <button type="button" className="tool close" aria-label="Stop umpiring" onClick={toggleUmpire}>
          <X size={16} />
        </button>
      </header>
      <div className="strip-body">
        {dials.map((row) => (
          <FormRow
            key={row.id}
            row={row}
            side={piece?.side ?? 'a'}
            isCrowded
            onPick={(value) => rule({ subject: about, dial: row.id, value })}
          />
        ))}
      </div>
      {refusal && (
        <p className="refusal bad" role="alert">
          {refusal}
        </p>
      )}
      <button type="button" className="secondary" onClick={about ? () => takeUp(undefined) : toggleUmpire}>
        {about ? 'Score and modifiers' : 'Back to the game'}
      </button>
    </section>
  );
}
