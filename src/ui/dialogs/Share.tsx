import { Check, Copy, Download } from 'lucide-react';
import { type ReactElement, useMemo, useRef, useState } from 'react';
import type { Game } from '../../engine/game';
import { LONGEST_LINK } from '../../files/limits';
import { pictureNote, positionLink, wholeGameLink } from '../../files/sharing';
import { pageAddress } from '../../store/address';
import { exportGame, gameName } from '../../store/autosave';

export function LinkRow({ title, note, link }: { title: string; note: string; link: string }): ReactElement {
  const [outcome, setOutcome] = useState<'copied' | 'selected'>();
  const field = useRef<HTMLInputElement>(null);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      setOutcome('copied');
    } catch {
      // A page served over plain HTTP has no clipboard.
      field.current?.select();
      setOutcome('selected');
    }
  };
  const length = `${link.length.toLocaleString('en')} characters`;
  return (
    <section className="share-row" aria-label={title}>
      <h3>{title}</h3>
      <p className="note">
        {note} <b>{length}.</b>
      </p>
      {link.length > LONGEST_LINK ? (
        <p className="bad">That is past the limit of {LONGEST_LINK.toLocaleString('en')}. Send the file.</p>
      ) : (
        <>
          <input
            ref={field}
            readOnly
            aria-label={title}
            value={link}
            onClick={(event) => event.currentTarget.select()}
          />
          <button type="button" className="secondary" onClick={copy}>
            {outcome === 'copied' ? <Check size={16} aria-hidden /> : <Copy size={16} aria-hidden />}
            {outcome === 'copied' ? 'Copied' : outcome === 'selected' ? 'Press Ctrl+C' : 'Copy'}
          </button>
        </>
      )}
    </section>
  );
}

export function Share({ game }: { game: Game }): ReactElement {
  const [position, whole] = useMemo(
    () => [positionLink, wholeGameLink].map((make) => make(pageAddress(), gameName(), game.history())),
    [game],
  );
  const leftOut = pictureNote(game.setup.battlefield);
  const isLocal = ['127.0.0.1', 'localhost'].includes(location.hostname);
  return (
    <div className="share">
      <LinkRow
        title="Position link"
        note="A friend opens the game’s latest decision and carries on."
        link={position ?? ''}
      />
      <LinkRow title="Whole-game link" note="The same, with the replay." link={whole ?? ''} />
      {leftOut && <p>{leftOut}</p>}
      <section className="share-row" aria-label="File">
        <h3>File</h3>
        <p className="note">
          Chat apps cut long messages, and a file always arrives whole. Open it from the first screen, or drop it on the
          page.
        </p>
        <button type="button" className="primary" onClick={() => exportGame(game)}>
          <Download size={16} aria-hidden /> Export
        </button>
      </section>
      <p className="note">
        Links and files hold both sides’ secrets and the dice to come, so they are for friends.
        {isLocal && ' These links lead to this computer: a friend runs Parapet too, and pastes the link into its page.'}
      </p>
    </div>
  );
}
