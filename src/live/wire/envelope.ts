// A packet as relays carry it: deflated, and encrypted for one pair of browsers.
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { managedNonce } from '@noble/ciphers/utils.js';
import { hexToBytes } from '@noble/hashes/utils.js';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { getConversationKey } from 'nostr-tools/nip44';
import { getPublicKey } from 'nostr-tools/pure';
import { hashOf } from '../hashes';

/** Relays take 64 KiB an event. */
export const LONGEST_CONTENT = 48_000;
const MOST_UNPACKED_BYTES = 1_000_000;

/** What passes through a relay. */
export interface Letter {
  /** The mailbox that it is for. */
  box: string;
  /** The sender's public key. */
  sender: string;
  content: string;
}

export function publicKeyOf(secretKey: string): string {
  return getPublicKey(hexToBytes(secretKey));
}

/** Only those who hold the link can tell whose it is. */
export function mailboxOf(linkKey: string, publicKey: string): string {
  return hashOf('mailbox', linkKey, publicKey);
}

/** Others who hold the same link can neither read what these two send nor forge it. Each way has its own key. */
export class Envelopes {
  private readonly outward: Uint8Array;
  private readonly inward: Uint8Array;

  /** Throws if `peer` is no public key. */
  constructor(linkKey: string, secretKey: string, peer: string) {
    const shared = toBase64(getConversationKey(hexToBytes(secretKey), peer));
    this.outward = hexToBytes(hashOf('envelope', linkKey, shared, peer));
    this.inward = hexToBytes(hashOf('envelope', linkKey, shared, publicKeyOf(secretKey)));
  }

  seal(value: unknown): string {
    return toBase64(managedNonce(xchacha20poly1305)(this.outward).encrypt(deflateSync(strToU8(JSON.stringify(value)))));
  }

  /** Nothing, if it is oversized, damaged or not from the peer. */
  open(content: string): unknown {
    if (content.length > LONGEST_CONTENT) return undefined;
    try {
      const packed = managedNonce(xchacha20poly1305)(this.inward).decrypt(fromBase64(content));
      // fflate writes no further than this buffer, and JSON that is cut short does not parse.
      return JSON.parse(strFromU8(inflateSync(packed, { out: new Uint8Array(MOST_UNPACKED_BYTES) })));
    } catch {
      return undefined;
    }
  }
}
