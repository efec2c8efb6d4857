// The games kept in this browser. Each is a short label for the list, and its save as in a file.
import * as z from 'zod';
import { sketchSchema } from '../../display/sketch';
import { STANDING_ANSWERS } from '../../engine/rule-set';
import { SIDES } from '../../engine/sides';
import { LONGEST_GAME_NAME } from '../../files/limits';
import type { GameLabel } from '../../host/saving';
import type { StandingAnswers } from '../../host/standing-answers';
import { Collection } from './collection';
import { ENTRY_FIELDS, randomId, type StoredEntry, withSuffix } from './kind';
import { labelledRecords, withKeys } from './labelled';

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

export const savedGames = new Collection<SavedGame>({
  id: 'game',
  database: 'parapet',
  objectStore: 'games',
  ...labelledRecords(labelSchema),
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
    return (await import('./game-export')).fileOfGame(withKeys(text, { name: entry.name.slice(0, LONGEST_GAME_NAME) }));
  },
});

export const useSavedGames = savedGames.state;
