import { EyeOff, Share2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { SideId } from '../../../engine/sides';
import { opponentOf } from '../../../engine/sides';
import type { Battle } from '../../../store/battle/battle';
import { pressPeek } from '../../../store/battle/peeking';
import { openDialog } from '../../../store/dialogs';
import { SideIcon } from '../../parts/sides';

/** Hides the table until the side with a private decision has the screen to itself. */
export function Curtain({ battle, side }: { battle: Battle; side: SideId }): ReactElement {
  const { players } = battle.view.setup;
  return (
    <section className={`curtain side-${side}`} aria-label="Curtain">
      <EyeOff size={56} aria-hidden />
      <h2>
        Pass the screen to <SideIcon side={side} size={30} /> <span className="name">{players[side].name}</span>
      </h2>
      <p>The next decision is a private one. {players[opponentOf(side)].name}, look away.</p>
      <button type="button" className="primary" onClick={({ timeStamp }) => pressPeek(timeStamp)}>
        Show the table <kbd>C</kbd>
      </button>
      <button type="button" className="secondary" onClick={() => openDialog('share')}>
        <Share2 size={16} aria-hidden /> Send the game to {players[side].name}
      </button>
    </section>
  );
}
