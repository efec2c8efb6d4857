import { Download, UserPlus } from 'lucide-react';
import { type ComponentType, type ReactElement, useState } from 'react';
import type { Battle } from '../../store/battle/battle';
import { exportGame, isWithheld } from '../../store/battle/sharing';
import { inviteFriend } from '../../store/live/entrances';
import { onDemand } from '../parts/on-demand';

/** If they cannot be fetched, the game can still be exported. */
function linkPart(part: keyof typeof import('./GameLinks')): ComponentType<{ battle: Battle }> {
  return onDemand({ name: 'The link maker', load: async () => (await import('./GameLinks'))[part] });
}

const GameLinks = linkPart('GameLinks');
const OnlookerLink = linkPart('OnlookerLink');
const Turns = linkPart('Turns');
const LiveLinks = onDemand({ name: 'The link maker', load: async () => (await import('../live/Links')).LiveLinks });

function WholeGame({ battle }: { battle: Battle }): ReactElement {
  return (
    <>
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
    </>
  );
}

export function Share({ battle }: { battle: Battle }): ReactElement {
  const { isOver, study, view, remote, computers } = battle;
  const [isHandedOver, setHandedOver] = useState(false);
  const isLocal = ['127.0.0.1', 'localhost'].includes(location.hostname);
  const hasSecrets = view.setup.secrets === 'hidden' && !isOver;
  if (remote && isWithheld()) return <LiveLinks />;
  return (
    <div className="share">
      {!isOver && !study && (
        <section className="share-row" aria-label="Play live">
          <h3>Play live</h3>
          <p className="note">A friend takes a side in their own browser, from one short link.</p>
          <button type="button" className="primary" onClick={() => inviteFriend()}>
            <UserPlus size={16} aria-hidden /> Invite a friend
          </button>
        </section>
      )}
      {!study && !remote && (computers.friend || !isOver) && <Turns battle={battle} />}
      {hasSecrets && <OnlookerLink battle={battle} />}
      {hasSecrets && !isHandedOver ? (
        <section className="share-row" aria-label="The whole game">
          <h3>The whole game</h3>
          <p className="note">Whoever gets it can see both sides’ secrets.</p>
          <button type="button" className="secondary" onClick={() => setHandedOver(true)}>
            Hand over everything
          </button>
        </section>
      ) : (
        <WholeGame battle={battle} />
      )}
      <p className="note">
        {!isOver && !study && 'No link or file holds the dice to come: whoever opens it rolls afresh.'}
        {isLocal && ' These links lead to this computer: a friend runs Parapet too, and pastes the link into its page.'}
      </p>
    </div>
  );
}
