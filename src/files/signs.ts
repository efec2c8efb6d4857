// What can be told of a file from its start, before any reader is fetched.
import { textOf } from './json';
import { checkSize, MOST_MAP_BYTES } from './limits';

export const LINK_MARK = '#game=';

/** How much of a file `checkArrival` needs. */
export const HEAD_BYTES = 4096;

/** A file that was pasted through a chat may come back in a code fence. */
export function unfenced(text: string): string {
  const trimmed = text.trim();
  const inner = trimmed.startsWith('```') ? trimmed.replace(/^```\w*\s/, '') : trimmed;
  return (inner.endsWith('```') ? inner.slice(0, -3) : inner).trim();
}

/** Undoes what mail and chat do to a link: escapes, wrapped lines and their quote marks. */
export function tidied(text: string): string {
  return text
    .replace(/%([0-7][0-9a-f])/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/%C2%A0|%E2%80%8B|[\s>\u200b\u00ad]/gi, '');
}

export function holdsLink(text: string): boolean {
  return tidied(text).includes(LINK_MARK);
}

/** Whether this is one of Parapet's own files, or holds a link. */
export function isOwn(text: string): boolean {
  return /"format"\s*:\s*"parapet-/.test(text) || (!unfenced(text).startsWith('{') && holdsLink(text));
}

/** Refuses a file that is too large without reading it. Only what may be a map gets the larger limit. */
export function checkArrival(size: number, head: Uint8Array): void {
  const text = textOf(head);
  // A byte-order mark is still there if the head was cut in the middle of a letter.
  if (/^(ï»¿)?\{/.test(unfenced(text)) && !isOwn(text)) checkSize(size, 'This file', MOST_MAP_BYTES);
  else checkSize(size);
}
