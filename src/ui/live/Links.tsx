import { type ReactElement, useMemo } from 'react';
import { encode } from 'uqr';
import { forWatchers, invitationLink } from '../../live/invitation';
import { pageAddress } from '../../store/address';
import { useLive } from '../../store/live/live';
import { LinkRow } from '../parts/LinkRow';

export function QrCode({ text }: { text: string }): ReactElement {
  const { size, path } = useMemo(() => {
    const code = encode(text, { border: 4 });
    const squares = code.data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
    return { size: code.size, path: squares.join('') };
  }, [text]);
  return (
    <svg className="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The invitation as a QR code">
      <path d={path} />
    </svg>
  );
}

/** All that can be shared of a game whose whole is withheld. */
export function LiveLinks(): ReactElement {
  const { invitation, role } = useLive(({ connection }) => connection) ?? {};
  if (!invitation) return <p>You are looking on. To show somebody else, send them this page’s address.</p>;
  const watching = invitationLink(pageAddress(), role === 'watcher' ? invitation : forWatchers(invitation));
  return (
    <div className="share">
      <LinkRow title="Link to watch" note="Others follow the game, and see nobody’s secrets." link={watching} />
      {role === 'host' && (
        <LinkRow
          title="Invitation"
          note="It brings your friend back to their seat."
          link={invitationLink(pageAddress(), invitation)}
        />
      )}
      {role !== 'watcher' && <p className="note">The whole game can be shared once it has ended.</p>}
    </div>
  );
}
