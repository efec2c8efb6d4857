import type { ReactElement } from 'react';
import type { SideStatus, Status } from '../../../display/cards';
import { soloistOf } from '../../../engine/seats';
import { SIDES, type SideId } from '../../../engine/sides';
import { Icon } from '../../../scene/Icon';
import type { Battle } from '../../../store/battle/battle';
import { selectModel } from '../../../store/input/selection';
import { RuleName } from '../../parts/rules';
import { SideIcon } from '../../parts/sides';
import { PeekButton } from '../secrets/PeekButton';

function Hand({ hand }: Pick<SideStatus, 'hand'>): ReactElement[] {
  return [...new Set(hand)].map((card) => {
    const copies = hand.filter((each) => each === card).length;
    return (
      <span key={card} className="tag playing-card">
        {card ? <RuleName id={card} /> : 'Face down'}
        {copies > 1 && ` ×${copies}`}
      </span>
    );
  });
}

function Counter({ label, icon, count, model }: NonNullable<SideStatus['counters']>[number]): ReactElement {
  const className = `tag counter ${count === 0 ? 'spent' : ''}`;
  const content = (
    <>
      <Icon name={icon} size={13} /> <b>{count}</b> {label}
    </>
  );
  if (model === undefined) return <span className={className}>{content}</span>;
  return (
    <button type="button" className={className} onClick={() => selectModel(model)}>
      {content}
    </button>
  );
}

function Holdings({ battle, side }: { battle: Battle; side: SideId }): ReactElement {
  const { hand, notes, counters = [] } = battle.status.sides[side];
  const { secrets, players } = battle.view.setup;
  const mayPeek = secrets === 'hidden' && !soloistOf(battle.computers) && battle.decision?.choice.side === side;
  return (
    <section className={`hand side-${side}`} aria-label={`What ${players[side].name} holds`}>
      <h2 className="eyebrow">
        <SideIcon side={side} size={10} /> {hand.length > 0 ? 'Cards' : players[side].name}
        <small>{notes.join(' · ')}</small>
      </h2>
      <div className="tags">
        {counters.map((counter) => (
          <Counter key={counter.label} {...counter} />
        ))}
        <Hand hand={hand} />
        {mayPeek && <PeekButton className="peek" />}
      </div>
    </section>
  );
}

function Deck({ battle, deck }: { battle: Battle; deck: NonNullable<Status['deck']> }): ReactElement {
  const cards = (sides: readonly SideId[], state: 'drawn' | 'delayed'): ReactElement[] =>
    sides.map((side, index) => (
      <i
        // biome-ignore lint/suspicious/noArrayIndexKey: cards lie in the order drawn.
        key={index}
        className={`deck-card ${state} side-${side}`}
        role="img"
        aria-label={`${battle.view.setup.players[side].name}, ${state}`}
      >
        <SideIcon side={side} />
      </i>
    ));
  return (
    <section className="hand" aria-label="Deck">
      <h2 className="eyebrow">
        Deck <small>{deck.left} to draw</small>
      </h2>
      <div className="deck">
        {deck.left > 0 && <i className="deck-card face-down">{deck.left}</i>}
        <span className="deck">{cards(deck.drawn, 'drawn')}</span>
        {deck.delayed.length > 0 && <span className="deck note">Delayed {cards(deck.delayed, 'delayed')}</span>}
      </div>
    </section>
  );
}

export function Tallies({ battle }: { battle: Battle }): ReactElement | null {
  const { sides, deck } = battle.status;
  const holders = SIDES.filter((side) => {
    const { hand, notes, counters = [] } = sides[side];
    return battle.view.setup.secrets === 'hidden' || hand.length + notes.length + counters.length > 0;
  });
  if (holders.length === 0 && !deck) return null;
  return (
    <section className="panel hands dense" aria-label="Hands">
      {deck && <Deck battle={battle} deck={deck} />}
      {holders.map((side) => (
        <Holdings key={side} battle={battle} side={side} />
      ))}
    </section>
  );
}
