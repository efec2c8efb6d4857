// What makes the dice fair: the host's secret and the guest's share, neither of which is any use alone.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { stringify } from 'safe-stable-stringify';
import type { Answer } from '../engine/choices';

/** The step that rolls whatever comes before the first decision. */
export const OPENING = -1;

export function hashOf(...parts: unknown[]): string {
  return bytesToHex(sha256(utf8ToBytes(stringify(parts))));
}

export function commitmentTo(secret: string): string {
  return hashOf('secret', secret);
}

/** It binds the host to an answer, and without the secret the guest cannot guess which. */
export function sealOf(secret: string, step: number, { answer }: { answer: Answer }): string {
  return hashOf('answer', secret, step, answer);
}

/** A step has only one, so the host gains nothing by asking again. */
export function shareOf(guestKey: string, game: number, step: number): string {
  return hashOf('share', guestKey, game, step);
}

export function seedOf(secret: string, step: number, share: string): string {
  return hashOf('dice', secret, step, share);
}
