// What can be told of a file from its start, before any reader is fetched.

export const LINK_MARK = '#game=';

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

export function isBackup(text: string): boolean {
  return /"format"\s*:\s*"parapet-backup"/.test(text);
}
