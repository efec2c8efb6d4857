import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Battle } from '../../store/battle/battle';
import { exportGame } from '../../store/battle/sharing';
import { onDemand } from '../parts/on-demand';

/** If they cannot be fetched, the game can still be exported. */
const GameLinks = onDemand({ name: 'The link maker', load: async () => (await import('./GameLinks')).GameLinks });

export function Share({ battle }: { battle: Battle }): ReactElement {
  const isLocal = ['127.0.0.1', 'localhost'].includes(location.hostname);
  return (
    <div className="share">
      <GameLinks battle={battle} />
      <section className="share-row" aria-label="File">
        <h3>File</h3>
        <p className="note">
          Chat apps cut long messages, and a file always arrives whole. Open it from the first screen, or drop it on the
          page.
        </p>
        <button type="button" className="primary" onClick={() => exportGame()}>
          <Download size={16} aria-hidden /> Export
        </button>
      </section>
      <p className="note">
        No link or file holds the dice to come: whoever opens it rolls afresh.
        {isLocal && ' These links lead to this computer: a friend runs Parapet too, and pastes the link into its page.'}
      </p>
    </div>
  );
}
