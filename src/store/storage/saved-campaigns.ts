// The campaigns kept in this browser. An entry's id and name are also those in its file.
import * as z from 'zod';
import { LEVELS, type Level } from '../../engine/seats';
import { LONGEST_CAMPAIGN_NAME } from '../../kit/campaigns/limits';
import { Collection } from './collection';
import { ENTRY_FIELDS, randomId, type StoredEntry, withSuffix } from './kind';
import { labelledRecords, withKeys } from './labelled';

export interface SavedCampaign extends StoredEntry {
  rules: string;
  summary: string;
  isOver: boolean;
  /** How well the computer fights against people. */
  level: Level;
  /** The guided sequence that is on show, from this line of the log. After a battle, it stays until it is closed. */
  sequence?: { from: number; battle?: string };
}

const labelSchema: z.ZodType<SavedCampaign> = z.object({
  id: z.string(),
  name: z.string().catch('Campaign'),
  ...ENTRY_FIELDS,
  rules: z.string().catch(''),
  summary: z.string().catch(''),
  isOver: z.boolean().catch(false),
  level: z.enum(LEVELS).catch('normal'),
  sequence: z
    .object({ from: z.int().min(0), battle: z.string().optional() })
    .optional()
    .catch(undefined),
});

export const savedCampaigns = new Collection<SavedCampaign>({
  id: 'campaign',
  database: 'parapet-campaigns',
  objectStore: 'campaigns',
  ...labelledRecords(labelSchema),
  copy({ entry, text }, suffix, id = randomId()) {
    const name = withSuffix(entry.name, suffix, LONGEST_CAMPAIGN_NAME);
    return { entry: { ...entry, id, name }, text: withKeys(text, { id, name }) };
  },
  describe: () => 'Campaign',
  fingerprint: ({ text }) => withKeys(text, { id: '' }),
});

export const useSavedCampaigns = savedCampaigns.state;
