// What a battle with a distant friend adds to the screen.
import { MousePointerClick, RotateCcw, Send } from 'lucide-react';
import { type FormEvent, type ReactElement, useState } from 'react';
import { plural } from '../../display/wording';
import { opponentOf } from '../../engine/sides';
import { LONGEST_CHAT } from '../../live/messages';
import type { Battle } from '../../store/battle/battle';
import { openDialog } from '../../store/dialogs';
import { togglePointing, withParty } from '../../store/live/connection';
import { useEntrance } from '../../store/live/entrance-state';
import { type Connection, useLive } from '../../store/live/live';
import { IconButton } from '../parts/IconButton';
import { SideIcon } from '../parts/sides';
import { troubleOf } from './trouble';
import '../styles/live.css';

function ChatLine({
  battle,
  connection: { chat, isConnected },
}: {
  battle: Battle;
  connection: Connection;
}): ReactElement {
  const [text, setText] = useState('');
  const isPointing = useEntrance(({ pointAt }) => pointAt !== undefined);
  const say = (event: FormEvent): void => {
    event.preventDefault();
    if (!isConnected) return;
    if (text.trim()) withParty((party) => party.say(text.trim()));
    setText('');
    // The keys go back to the game.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  };
  return (
    <>
      <div className="chat" role="log" aria-label="Chat">
        <div>
          {chat.map((line, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a line has no identity but its place.
            <p key={index} className={`side-${line.by}`}>
              <b>{battle.view.setup.players[line.by].name}</b> {line.text}
            </p>
          ))}
        </div>
      </div>
      <form onSubmit={say}>
        <input
          aria-label="Say something"
          placeholder="Say something"
          maxLength={LONGEST_CHAT}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <IconButton label="Point at the table" isOn={isPointing} onClick={togglePointing}>
          <MousePointerClick size={16} />
        </IconButton>
      </form>
      {isPointing && <p className="note">Click the place to point at.</p>}
    </>
  );
}

export function FriendPanel({ battle }: { battle: Battle }): ReactElement | undefined {
  const { connection } = useLive();
  if (!connection) return undefined;
  const { side, isConnected, relays, watchers, request, invitation } = connection;
  const name = side ? battle.view.setup.players[opponentOf(side)].name : invitation.from;
  const trouble = troubleOf(connection, true);
  const isThere = isConnected && relays !== 'down';
  return (
    <section className="panel friend" aria-label="Friend">
      <p role="status">
        <i className={isThere ? 'is-there' : ''} /> {!side && 'Watching · '}
        <b>{name}</b> is {isThere ? 'connected' : 'not connected'}
        {watchers > 0 && ` · ${plural(watchers, 'watcher')}`}
      </p>
      {trouble && <p className="bad">{trouble}</p>}
      {request && request.by === side && (
        <p>
          Waiting for {name} to agree.{' '}
          <button type="button" className="secondary" onClick={() => withParty((party) => party.reply(false))}>
            Never mind
          </button>
        </p>
      )}
      {side && <ChatLine battle={battle} connection={connection} />}
    </section>
  );
}

/** Stands where the question would, while it is not this screen's to answer. */
export function WaitingBar({ battle }: { battle: Battle }): ReactElement | undefined {
  const { connection } = useLive();
  const { computerDecision, view, remote, computers } = battle;
  if (!computerDecision) return undefined;
  const { side } = computerDecision.choice;
  const isOwn = side === connection?.side;
  const away = connection && !connection.isConnected ? ' The game goes on when the other browser is back.' : '';
  const doing =
    remote === 'snapshot' ? 'To move. You are looking on.' : isOwn ? 'Sending your move…' : 'Waiting for their move.';
  return (
    <section className={`prompt side-${side}`} aria-label="Waiting">
      <p>
        <b className="decider">
          <SideIcon side={side} /> {view.setup.players[side].name}
        </b>
        <span>{doing + away}</span>
      </p>
      {!remote && computers.friend && (
        <button type="button" className="primary" onClick={() => openDialog('share')}>
          <Send size={15} aria-hidden /> Send the turn
        </button>
      )}
    </section>
  );
}

/** The verdict of the guest's check, and Rematch, for the result. */
export function LiveResult({ battle }: { battle: Battle }): ReactElement | undefined {
  const { side, check, rematch, role } = useLive().connection ?? {};
  if (!side) return undefined;
  const friend = battle.view.setup.players[opponentOf(side)].name;
  const checker = role === 'guest' ? 'Your browser' : `${friend}’s browser`;
  const verdict = check?.holds
    ? `${checker} has checked the whole game: every die and every move holds.`
    : `${checker} has checked the game, and it does not hold. ${check?.fault ?? ''}`;
  return (
    <div className="live-result">
      <p role="status" className={check?.holds === false ? 'bad' : 'note'}>
        {check ? verdict : `${checker} has yet to check the game.`}
      </p>
      <button
        type="button"
        className="primary"
        disabled={!check || rematch === 'asked'}
        onClick={() => withParty((party) => party.askRematch())}
      >
        <RotateCcw size={16} aria-hidden />{' '}
        {rematch === 'asked' ? `Waiting for ${friend}` : rematch ? `Accept ${friend}’s rematch` : 'Rematch'}
      </button>
    </div>
  );
}
