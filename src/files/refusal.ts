import type { ZodType } from 'zod';
import { messageFor } from './parsing/schema-errors';

/** A file or link that cannot be opened. Its message names the cause, in words for a player. */
export class Refusal extends Error {}

/** Text from a file, cut and flattened so that it fits in a one-line message. */
export function excerptOf(text: unknown): string {
  const line = String(text).replace(/\s+/g, ' ');
  return line.length > 120 ? `${line.slice(0, 120)}…` : line;
}

/** `what` names the thing being read: "This game's set-up". */
export function checked<T>(schema: ZodType<T>, value: unknown, what: string): T {
  const { data, error } = schema.safeParse(value, { error: messageFor });
  if (!error) return data;
  const [{ path = [], message = '' } = {}] = error.issues;
  throw new Refusal(
    `${what} is damaged${path.length > 0 ? ` at ${excerptOf(path.join('.'))}` : ''}: ${excerptOf(message)}.`,
  );
}

export function checkVersion(version: unknown, newest: number, what: string): void {
  if (typeof version === 'number' && version > newest) {
    throw new Refusal(
      `${what} comes from a newer Parapet (format ${version}; this one reads up to ${newest}). Update Parapet to open it.`,
    );
  }
}
