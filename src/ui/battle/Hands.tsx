import type { ReactElement } from 'react';
import { SIDES, type SideId } from '../../engine/sides';
import type { Battle } from '../../store/battle';
import { useIsVeiled } from '../../store/peeking';
import { RuleName } from '../parts/rules';
import { SideIcon } from '../parts/sides';
import { PeekButton } from './PeekButton';

function Hand({ battle, side }: { battle: Battle; side: SideId }): ReactElement {
  const isVeiled = useIsVeiled();
  const { hand, notes } = battle.status.sides[side];
  const canPeek = battle.view.setup.secrets === 'hidden' && battle.decision?.choice.side === side;
  const shown = hand.map((card) => (isVeiled ? null : card));
  return (
    <div className={`hand side-${side}`}>
      <h2 className="eyebrow">
        <SideIcon side={side} size={10} /> Cards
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
        {canPeek && <PeekButton className="peek" />}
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
