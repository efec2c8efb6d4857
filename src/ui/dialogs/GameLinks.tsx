import { type ReactElement, useMemo } from 'react';
import { soloistOf } from '../../engine/seats';
import { opponentOf, SIDES, type SideId } from '../../engine/sides';
import { pictureNote } from '../../files/links/sharing';
import { send } from '../../store/battle/answering';
import type { Battle } from '../../store/battle/battle';
import { linksToGame, linkToLook, turnLink } from '../../store/battle/links';
import { LinkRow } from '../parts/LinkRow';

export function GameLinks({ battle: { question, view } }: { battle: Battle }): ReactElement {
  // biome-ignore lint/correctness/useExhaustiveDependencies: the game has moved on whenever the question has.
  const { position = '', whole = '' } = useMemo(linksToGame, [question]) ?? {};
  const leftOut = pictureNote(view.setup.battlefield);
  return (
    <>
      <LinkRow title="Position link" note="A friend opens the game’s latest decision and carries on." link={position} />
      <LinkRow title="Whole-game link" note="The same, with the replay." link={whole} />
      {leftOut && <p>{leftOut}</p>}
    </>
  );
}

export function OnlookerLink({ battle: { question } }: { battle: Battle }): ReactElement {
  // biome-ignore lint/correctness/useExhaustiveDependencies: as above.
  const link = useMemo(linkToLook, [question]);
  return <LinkRow title="Onlooker’s link" note="The table as it stands, with nobody’s secrets." link={link} />;
}

function TurnLink({ battle: { question, view }, friend }: { battle: Battle; friend: SideId }): ReactElement {
  // biome-ignore lint/correctness/useExhaustiveDependencies: as above.
  const link = useMemo(() => turnLink(friend), [question, friend]);
  const { players, secrets } = view.setup;
  const trust = secrets === 'hidden' ? ' It holds your secrets too, though their screen does not show them.' : '';
  return (
    <LinkRow title="Turn link" note={`${players[friend].name} plays on, and sends one back.${trust}`} link={link} />
  );
}

export function Turns({ battle }: { battle: Battle }): ReactElement {
  const { computers, view } = battle;
  if (computers.friend) return <TurnLink battle={battle} friend={computers.friend} />;
  const soloist = soloistOf(computers);
  return (
    <section className="share-row" aria-label="Play by turns">
      <h3>Play by turns</h3>
      <p className="note">Each plays one side, and sends the other a link after each turn.</p>
      <div className="answers">
        {(soloist ? [opponentOf(soloist)] : SIDES).map((side) => (
          <button key={side} type="button" className="secondary" onClick={() => send({ type: 'seat-friend', side })}>
            My friend plays {view.setup.players[side].name}
          </button>
        ))}
      </div>
    </section>
  );
}
