import { Download } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import type { Game } from '../../engine/game';
import { pictureNote, positionLink, wholeGameLink } from '../../files/sharing';
import { pageAddress } from '../../store/address';
import { exportGame, gameName } from '../../store/autosave';
import { LinkRow } from '../parts/LinkRow';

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
