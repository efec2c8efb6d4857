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

/** A list from the official builder of Infinity, as a link or as the code alone: base64 that starts with its army's number, and the length and letters of its name. */
export function isArmyCode(text: string): boolean {
  if (/^\S*(infinitytheuniverse\.com\/army|army\.infinitythegame\.com)\/\S{20,}$/.test(text)) return true;
  const code = text.length < 2000 && text.replace(/%2B|%2F|%3D/gi, 'A').replace(/\r?\n/g, '');
  return (
    !!code && /^[a-z\d+/]{24,}=*$/i.test(code) && /^.{1,2}[\p{Cc}!-*][a-z][a-z\d-]{2}/su.test(atob(code.slice(0, 24)))
  );
}
