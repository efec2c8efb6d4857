// IndexedDB takes a moment to write, and a reload in that moment would lose an answer.
// So the newest save waits in the tab's own storage, which is written at once, until it is on the shelf.
import * as z from 'zod';

const KEY = 'parapet.unsaved';

const entrySchema = z.object({ id: z.string(), name: z.string(), revision: z.number(), save: z.string() });
export type Unsaved = z.output<typeof entrySchema>;

export function noteUnsaved(entry: Unsaved | undefined): void {
  try {
    // First, so that an entry too large to store does not leave an older one behind.
    sessionStorage.removeItem(KEY);
    if (entry) sessionStorage.setItem(KEY, JSON.stringify(entry));
  } catch {
    // The shelf reports its own troubles, and this is only a second chance.
  }
}

export function unsaved(id: string): Unsaved | undefined {
  try {
    const entry = entrySchema.parse(JSON.parse(sessionStorage.getItem(KEY) ?? ''));
    return entry.id === id ? entry : undefined;
  } catch {
    return undefined;
  }
}
