// An invitation in an address: #join=<game>&from=<name>&via=<relays>&key=<the link's key and the host's public one>
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { Refusal } from '../files/refusal';
import { hashOf } from './hashes';

export const MOST_RELAYS = 4;
export const LONGEST_INVITATION = 299;
const KEY_CHARACTERS = 86;

export interface Invitation {
  role: 'guest' | 'watcher';
  rules: string;
  from: string;
  /** The forces are on the table already. */
  isUnderWay: boolean;
  relays: string[];
  key: string;
  host: string;
}

/** An onlooker's key comes from the guest's, and does not lead back to it. */
export function forWatchers(invitation: Invitation): Invitation {
  return { ...invitation, role: 'watcher', key: hashOf('watch', invitation.key) };
}

/** What an invitation's game is stored under. */
export function roomOf({ key }: Invitation): string {
  return hashOf('room', key).slice(0, 32);
}

/** A relay's address in its usual form, if it is one. Without a scheme it is taken to be `wss://`. */
export function relayAddress(typed: string): string | undefined {
  const full = typed.includes('://') ? typed : `wss://${typed}`;
  if (!/^wss?:\/\/[\w.:[\]/-]{1,100}$/i.test(full) || !URL.canParse(full)) return undefined;
  return new URL(full).href.replace(/\/$/, '');
}

/** To stay short it drops the end of a long name, and then all relays but the first. */
export function invitationLink(page: string, invitation: Invitation): string {
  const { role, rules, isUnderWay, key, host } = invitation;
  const name = [...invitation.from.replace(/\p{Surrogate}/gu, '')];
  const relays = invitation.relays.map((relay) => relay.replace('wss://', ''));
  const link = (): string =>
    `${page}#${role === 'guest' ? 'join' : 'watch'}=${rules}${isUnderWay ? '&on' : ''}` +
    `&from=${encodeURIComponent(name.join(''))}&via=${relays.join(',')}&key=${toBase64url(hexToBytes(key + host))}`;
  while (link().length > LONGEST_INVITATION && name.length > 6) name.pop();
  while (link().length > LONGEST_INVITATION && relays.length > 1) relays.pop();
  return link();
}

/** Takes any text with an invitation in it. The key comes last, so a link that was cut anywhere lacks some of it. */
export function readInvitation(text: string): Invitation {
  const [, fragment = ''] = /#((?:join|watch)=\S{0,1000})/.exec(text) ?? [];
  const fields = new URLSearchParams(fragment.replaceAll('&amp;', '&'));
  const [packed = ''] = /^[\w-]*/.exec(fields.get('key') ?? '') ?? [];
  if (packed.length < KEY_CHARACTERS) throw new Refusal('This invitation is cut off. Ask for it again.');
  const named = (fields.get('via') ?? '').split(',');
  const relays = named.flatMap((each) => relayAddress(each) ?? []);
  if (relays.length < named.length || relays.length > MOST_RELAYS || !/[AQgw]/.test(packed.charAt(KEY_CHARACTERS - 1)))
    throw new Refusal('This invitation is damaged. Ask for it again.');
  const keys = bytesToHex(fromBase64url(packed.slice(0, KEY_CHARACTERS)));
  return {
    role: fields.has('join') ? 'guest' : 'watcher',
    rules: fields.get('join') ?? fields.get('watch') ?? '',
    from: fields.get('from')?.slice(0, 60) || 'A friend',
    isUnderWay: fields.has('on'),
    relays,
    key: keys.slice(0, 64),
    host: keys.slice(64),
  };
}
