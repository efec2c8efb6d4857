import { VERSION } from '../../live/wire/channel';
import type { Connection } from '../../store/live/live';

const OTHER_WAYS =
  'You can name another relay in Settings and invite again, play by turns from Share, or run “parapet --share” on a network that you both use.';

export function relayNames(relays: readonly string[]): string {
  return relays.map((relay) => relay.replace('wss://', '')).join(', ');
}

/** What keeps the game from going on, if anything is known to. */
export function troubleOf(
  { relays, otherVersion, turnedAway, invitation }: Connection,
  isPlaying: boolean,
): string | undefined {
  if (otherVersion)
    return `The other browser runs version ${otherVersion} of Parapet, and this one ${VERSION}. Both need the same: reload the page, and ask them to as well.`;
  if (turnedAway) return turnedAway;
  const next = isPlaying ? 'Nothing is lost, and the game goes on by itself when one does.' : OTHER_WAYS;
  if (relays === 'down') return `No relay answers (${relayNames(invitation.relays)}). ${next}`;
  return relays === 'refusing' ? `No relay takes this game’s messages just now. ${next}` : undefined;
}
