import { type ReactElement, useState } from 'react';
import { SIDES, type SideId } from '../../engine/sides';
import type { Battle } from '../../store/battle';
import { RuleName } from '../parts/rules';
import { SideIcon } from '../parts/sides';

function Hand({ battle, side }: { battle: Battle; side: SideId }): ReactElement {
  const [isPeeking, setPeeking] = useState(false);
  const { hand, notes } = battle.status.sides[side];
  const isFaceUp = battle.view.setup.hands === 'open' || isPeeking;
  const canPeek = battle.view.setup.hands === 'hidden' && battle.decision?.choice.side === side;
  const shown = hand.map((card) => (isFaceUp ? card : null));
  return (
    <div className={`hand side-${side}`}>
      <h2 className="eyebrow">
        <SideIcon side={side} size={10} /> Cards
        {canPeek && (
          <button
            type="button"
            onPointerDown={() => setPeeking(true)}
            onPointerUp={() => setPeeking(false)}
            onPointerLeave={() => setPeeking(false)}
          >
            Hold to peek
          </button>
        )}
        <small>{notes.join(' · ')}</small>
      </h2>
      <div className="tags">
        {[...new Set(shown)].map((card) => {
          const copies = shown.filter((each) => each === card).length;
          return (
            <span key={card} className="tag playing-card">
              {card ? <RuleName id={card} /> : 'Face down'}
              {copies > 1 && ` ×${copies}`}
            </span>
          );
        })}
      </div>
    </div>
  );
}

export function Hands({ battle }: { battle: Battle }): ReactElement | null {
  if (SIDES.every((side) => battle.status.sides[side].hand.length + battle.status.sides[side].notes.length === 0))
    return null;
  return (
    <section className="panel hands" aria-label="Hands">
      {SIDES.map((side) => (
        <Hand key={side} battle={battle} side={side} />
      ))}
    </section>
  );
}
