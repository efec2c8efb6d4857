// IndexedDB takes a moment to write, or may fail, and a reload would then lose the change.
// So each change also waits in the tab's session storage, which is written at once, until IndexedDB has it.
import * as z from 'zod';

const noteSchema = z.looseObject({ id: z.string(), text: z.string() });
export type JournalNote = z.output<typeof noteSchema>;

const keyOf = (kind: string, id: string): string => `parapet.unsaved.${kind}.${id}`;

/** Without a note, removes the one that is there. */
export function writeNote(kind: string, id: string, note?: Record<string, unknown>): void {
  try {
    // First, so that a note too large to store does not leave an older one behind.
    sessionStorage.removeItem(keyOf(kind, id));
    if (note) sessionStorage.setItem(keyOf(kind, id), JSON.stringify(note));
  } catch {
    // This is only a second chance: the change is still pending, and its failure is reported.
  }
}

function noteUnder(key: string): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? '');
  } catch {
    return undefined;
  }
}

export function readNotes(kind: string): JournalNote[] {
  try {
    const keys = Array.from({ length: sessionStorage.length }, (_, index) => sessionStorage.key(index) ?? '');
    return keys.flatMap((key) => (key.startsWith(keyOf(kind, '')) && noteSchema.safeParse(noteUnder(key)).data) || []);
  } catch {
    return [];
  }
}

const VERSION_1_KEY = 'parapet.unsaved';

/** Version 1 had a single note, for a game. */
export function migrateJournal(): void {
  const { data } = z.looseObject({ id: z.string(), save: z.string() }).safeParse(noteUnder(VERSION_1_KEY));
  if (!data) return;
  const { save, ...rest } = data;
  sessionStorage.removeItem(VERSION_1_KEY);
  writeNote('game', data.id, { ...rest, savedAt: Date.now(), text: save });
}
