// Dice that cannot be worked out from the rolls seen so far.
import { chacha20 } from '@noble/ciphers/chacha.js';
import { bytesToHex, hexToBytes, randomBytes } from '@noble/ciphers/utils.js';

const KEY_BYTES = 32;
const BLOCK_BYTES = 64;
const NONCE = new Uint8Array(12);

export const KEY_PATTERN = /^[0-9a-f]{64}$/;

/** 256 random bits, in hex. */
export function newDiceKey(): string {
  return bytesToHex(randomBytes(KEY_BYTES));
}

/** ChaCha20's stream under a key, as 32-bit numbers. A linear generator would give itself away however long its seed. */
export function numbersOfKey(key: string): () => number {
  const bytes = hexToBytes(key);
  const block = new Uint8Array(BLOCK_BYTES);
  const words = new DataView(block.buffer);
  let read = 0;
  return () => {
    const offset = read % BLOCK_BYTES;
    if (offset === 0) chacha20(bytes, NONCE, block.fill(0), block, read / BLOCK_BYTES);
    read += 4;
    return words.getInt32(offset, true);
  };
}
