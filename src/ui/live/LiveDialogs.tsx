import { type ReactElement, useEffect, useRef } from 'react';
import { umpireFact } from '../../engine/umpire';
import { invitationLink } from '../../live/invitation';
import type { Request } from '../../live/messages';
import { pageAddress } from '../../store/address';
import { type Battle, useBattle } from '../../store/battle/battle';
import { leaveBattle } from '../../store/battle/starting';
import { withParty } from '../../store/live/connection';
import { type Connection, useLive } from '../../store/live/live';
import { closeInvitation, withdraw } from '../../store/live/opening';
import { useLobby } from '../../store/lobby/lobby';
import { LinkRow } from '../parts/LinkRow';
import { Modal } from '../parts/Modal';
import { chime } from '../sounds';
import { InviteForm, JoinForm } from './Forms';
import { QrCode } from './Links';
import { troubleOf } from './trouble';
import '../styles/live.css';

function WaitingRoom({ connection }: { connection: Connection }): ReactElement {
  const { role, invitation, relays, turnedAway, isConnected } = connection;
  const link = invitationLink(pageAddress(), invitation);
  const trouble = troubleOf(connection, false);
  const isLocal = ['127.0.0.1', 'localhost'].includes(location.hostname);
  const waiting =
    role === 'host'
      ? 'Waiting for your friend. The battle begins when they join.'
      : isConnected
        ? 'Connected. Waiting for the battle to begin.'
        : `Waiting for ${invitation.from}, who needs to have this game open.`;
  return (
    <Modal
      title={role === 'host' ? 'Invite a friend' : `${invitation.from}’s game`}
      isSticky
      onClose={turnedAway ? withdraw : leaveBattle}
    >
      <div className="share live-form">
        {role === 'host' && (
          <>
            <LinkRow title="Invitation" note="The first to join takes the seat." link={link} />
            <QrCode text={link} />
            {isLocal && (
              <p className="note">
                This link leads to this computer: your friend runs Parapet too, and pastes it into its page.
              </p>
            )}
          </>
        )}
        <p role="status" className={trouble ? 'bad' : ''}>
          {trouble ?? (relays === 'dialling' ? 'Calling the relays…' : waiting)}
        </p>
        {role === 'host' && (
          <button type="button" className="secondary" onClick={withdraw}>
            Withdraw the invitation
          </button>
        )}
      </div>
    </Modal>
  );
}

/** It is worded from what would be done, and never by the one who asks. */
function wordsFor({ rules, view }: Battle, { favour }: Request): string {
  if ('undo' in favour) return 'asks to take back the last step. Whatever it rolled will be rolled afresh.';
  const fact = umpireFact(rules, view, favour.ruling);
  return `asks for a ruling: the umpire ${typeof fact === 'string' ? 'changes something that you cannot see' : fact.thing}.`;
}

function Consent({ battle, request }: { battle: Battle; request: Request }): ReactElement {
  const reply = (isAllowed: boolean): void => withParty((party) => party.reply(isAllowed));
  return (
    <Modal title="Do you agree?" isSticky onClose={() => reply(false)}>
      <p>
        {battle.view.setup.players[request.by].name} {wordsFor(battle, request)}
      </p>
      <div className="answers">
        <button type="button" className="secondary" onClick={() => reply(false)}>
          No, play on
        </button>
        <button type="button" className="secondary" onClick={() => reply(true)}>
          Allow it
        </button>
      </div>
    </Modal>
  );
}

/** The tab's title and a sound call back a player who is looking elsewhere. */
function useTurnAlert(battle: Battle | undefined, { side, request }: Partial<Connection> = {}): void {
  const waitedFor = battle?.decision?.choice.side ?? battle?.computerDecision?.choice.side;
  const isWanted = side !== undefined && (waitedFor === side || (request !== undefined && request.by !== side));
  const last = useRef(waitedFor);
  useEffect(() => {
    if (!isWanted) return undefined;
    const { title } = document;
    document.title = `Your turn · ${title}`;
    return () => {
      document.title = title;
    };
  }, [isWanted]);
  useEffect(() => {
    if (!waitedFor) return;
    if (waitedFor === side && last.current !== side) chime();
    last.current = waitedFor;
  }, [waitedFor, side]);
}

export function LiveDialogs(): ReactElement | undefined {
  const { inviting, invited, connection } = useLive();
  const { battle } = useBattle();
  const rules = useLobby((lobby) => lobby.rules);
  useTurnAlert(battle, connection);
  if (inviting) {
    return (
      <Modal title="Invite a friend" onClose={closeInvitation}>
        {inviting.relays ? (
          <InviteForm setup={inviting.setup} relays={inviting.relays} />
        ) : (
          <p className="bad">{inviting.fault}</p>
        )}
      </Modal>
    );
  }
  if (invited && !battle && rules?.id === invited.rules) {
    return (
      <Modal title="An invitation" isSticky onClose={closeInvitation}>
        <JoinForm rules={rules} invitation={invited} />
      </Modal>
    );
  }
  if (!connection) return undefined;
  if (!battle) return <WaitingRoom connection={connection} />;
  const { request, side } = connection;
  return request && request.by !== side ? <Consent battle={battle} request={request} /> : undefined;
}
