import { Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { SIDES } from '../../engine/sides';
import { type Listing, RULE_SETS } from '../../rules/registry';
import { playQuickBattle } from '../../store/battle/starting';
import { changeSeat, useLobby } from '../../store/lobby/lobby';
import { Portrait } from '../parts/Portrait';
import { SeatPicker } from '../parts/SeatPicker';
import { SideIcon } from '../parts/sides';
import { usePointerWords } from '../touch/wording';
import { coverOf } from './covers';

function GameCard({ listing }: { listing: Listing }): ReactElement {
  const isAwaited = useLobby(({ awaited }) => awaited === listing);
  return (
    <button type="button" className="game-card" onClick={() => playQuickBattle(listing)}>
      <span className="cover">
        <Portrait figures={coverOf(listing)} width={256} height={120} />
      </span>
      <h3>{listing.name}</h3>
      <p>{listing.summary}</p>
      <span className="foot">
        {listing.quickBattle}
        <span className="primary">
          <Play size={13} fill="currentColor" aria-hidden /> {isAwaited ? 'Loading…' : 'Play'}
        </span>
      </span>
    </button>
  );
}

export function GameCards(): ReactElement {
  const worded = usePointerWords();
  const computers = useLobby((lobby) => lobby.computers);
  return (
    <section className="games">
      <header>
        <h2 className="eyebrow">{worded('Start a battle in one click')}</h2>
        {SIDES.map((side, index) => (
          <div key={side} className={`seat side-${side}`}>
            <SideIcon side={side} /> <b>Player {index + 1}</b>
            <SeatPicker
              label={`Player ${index + 1}`}
              level={computers[side]}
              onPick={(level) => changeSeat(side, level)}
            />
          </div>
        ))}
      </header>
      {RULE_SETS.map((listing) => (
        <GameCard key={listing.id} listing={listing} />
      ))}
    </section>
  );
}
