// Which relays an invitation names: the player's own, or else those of the site.
import * as z from 'zod';
import { MOST_RELAYS, relayAddress } from '../../live/invitation';
import { useRelaySetting } from './relay-setting';

/** An entry that begins with a slash is a relay at the site's own address. */
async function siteRelays(): Promise<string[]> {
  const listed = await fetch('relays.json', { cache: 'no-cache' })
    .then(async (response) => z.array(z.string()).parse(await response.json()))
    .catch(() => {
      throw new Error('This site’s relays.json is missing, or is not a list of addresses. Name a relay in Settings.');
    });
  return listed.map((entry) => (entry.startsWith('/') ? location.origin.replace('http', 'ws') + entry : entry));
}

/** The setting never falls back to the site's list, or a slip in it would send a game where the player had not agreed. */
export async function relaysToUse(): Promise<string[]> {
  const typed = useRelaySetting
    .getState()
    .relays.split(/[\s,]+/)
    .filter(Boolean);
  const relays = (typed.length > 0 ? typed : await siteRelays()).map((entry) => {
    const address = relayAddress(entry);
    if (!address) throw new Error(`"${entry.slice(0, 60)}" is not a relay’s address, such as wss://relay.example.`);
    return address;
  });
  if (relays.length === 0) throw new Error('This site names no relay. Name one in Settings.');
  return [...new Set(relays)].slice(0, MOST_RELAYS);
}
