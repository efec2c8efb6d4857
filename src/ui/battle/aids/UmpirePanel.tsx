import { Gavel, X } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import type { Piece } from '../../../display/pieces';
import type { Battle } from '../../../store/battle/battle';
import { modelsSeenIn } from '../../../store/battle/seen-models';
import { makeUmpireEdit, takeUp, toggleUmpire, useUmpiring } from '../../../store/input/umpire';
import { Dropdown } from '../../parts/Dropdown';
import { FormRow } from '../../parts/FormRow';
import { usePointerWords } from '../../touch/wording';

function nameOf(subject: string | undefined, { pieces, tokens, status }: Battle, lost: Piece[]): string | undefined {
  const listed = Object.values(status.sides).flatMap(({ roster }) => roster);
  return (
    [...pieces, ...lost].find(({ id }) => id === subject)?.name ??
    tokens.find(({ id }) => id === subject)?.label ??
    listed.find(({ model }) => model === subject)?.name
  );
}

export function UmpirePanel({ battle }: { battle: Battle }): ReactElement {
  const { rules, view, pieces } = battle;
  const lost = useMemo(
    () => modelsSeenIn(battle).filter(({ id }) => !battle.pieces.some((piece) => piece.id === id)),
    [battle],
  );
  const worded = usePointerWords();
  const { subject, refusal } = useUmpiring();
  const piece = pieces.find(({ id }) => id === subject);
  const name = nameOf(subject, battle, lost);
  const about = name === undefined ? undefined : subject;
  const dials = rules.aids?.dials(view, about) ?? [];
  return (
    <section className="panel strip" aria-label="Umpire">
      <header>
        <h2>
          <Gavel size={18} aria-hidden /> {name ?? 'Umpire'}
        </h2>
        <p className="note">
          {worded(
            piece
              ? 'Click the floor to put it there. Q and W turn it.'
              : 'Click a model, its portrait or a door to change it.',
          )}{' '}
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
            onPick={(value) => makeUmpireEdit({ subject: about, dial: row.id, value })}
          />
        ))}
        {!about && lost.length > 0 && (
          <Dropdown
            label="A lost model"
            prompt="A lost model…"
            options={lost.map(({ id, name, side }) => ({ id, label: `${name} (${view.setup.players[side].name})` }))}
            onPick={takeUp}
          />
        )}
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
