// The games kept in this browser. Each is a short label for the list, and its save as in a file.
import * as z from 'zod';
import { sketchSchema } from '../../display/sketch';
import { isRecord } from '../../engine/facts';
import { STANDING_ANSWERS } from '../../engine/rule-set';
import { SIDES } from '../../engine/sides';
import { LONGEST_GAME_NAME } from '../../files/limits';
import type { GameLabel } from '../../host/saving';
import type { StandingAnswers } from '../../host/standing-answers';
import { Collection } from './collection';
import { ENTRY_FIELDS, randomId, type StoredEntry, withSuffix } from './kind';

export interface SavedGame extends StoredEntry, GameLabel {
  /** Players' browsers hold them under this key. */
  standings: StandingAnswers;
  /** Names the invitation of a game that is being played live. Its text is then that player's record of it. */
  room?: string;
}

const labelSchema: z.ZodType<SavedGame> = z.object({
  id: z.string(),
  name: z.string().catch('Game'),
  ...ENTRY_FIELDS,
  summary: z.string().catch(''),
  isFinished: z.boolean().catch(false),
  toMove: z
    .object({ side: z.enum(SIDES), name: z.string() })
    .optional()
    .catch(undefined),
  room: z.string().optional().catch(undefined),
  sketch: sketchSchema.optional().catch(undefined),
  standings: z.record(z.string(), z.object({ standing: z.enum(STANDING_ANSWERS), round: z.number() })).catch({}),
});

const labelKey = (id: string): string => `label ${id}`;
const saveKey = (id: string): string => `save ${id}`;
const labelOf = (value: unknown): SavedGame | undefined => labelSchema.safeParse(value).data;

/** A save that no longer parses is still handed over as it is, in case it can be mended. */
function renamed(save: string, name: string): string {
  try {
    const value: unknown = JSON.parse(save);
    return isRecord(value) ? JSON.stringify({ ...value, name: name.slice(0, LONGEST_GAME_NAME) }) : save;
  } catch {
    return save;
  }
}

export const savedGames = new Collection<SavedGame>({
  id: 'game',
  database: 'parapet',
  objectStore: 'games',
  list: async (store) =>
    (await store.getAll(IDBKeyRange.bound(labelKey(''), labelKey('\uffff')))).flatMap((label) => labelOf(label) ?? []),
  getEntry: async (store, id) => labelOf(await store.get(labelKey(id))),
  getText: async (store, id) => z.string().safeParse(await store.get(saveKey(id))).data,
  async put(store, entry, text) {
    if (text !== undefined) await store.put(text, saveKey(entry.id));
    await store.put(entry, labelKey(entry.id));
  },
  async erase(store, id) {
    await store.delete(saveKey(id));
    await store.delete(labelKey(id));
  },
  // It may have been renamed in another tab.
  inherited: ({ name }) => ({ name }),
  copy: ({ entry, text }, suffix, id = randomId()) => ({
    entry: { ...entry, id, name: withSuffix(entry.name, suffix, LONGEST_GAME_NAME) },
    text,
  }),
  describe: ({ summary }) => summary || 'Game',
  fingerprint: ({ text }) => text,
  async toFile({ entry, text }) {
    if (entry.room) throw new Error('A game with a distant friend can be exported once it has ended.');
    return (await import('./game-export')).fileOfGame(renamed(text, entry.name));
  },
  toJson: (entry) => ({ ...entry }),
  fromJson: labelOf,
});

export const useSavedGames = savedGames.state;
