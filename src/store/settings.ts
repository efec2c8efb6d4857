// How this browser likes the table, whatever the game.
import * as z from 'zod';
import { storedPreference } from './remembering';

/** A damaged entry falls back to its default and the rest are kept. */
const schema = z.object({
  speed: z.enum(['slow', 'normal', 'fast', 'off']).catch('normal'),
  pace: z.enum(['steady', 'fast', 'instant']).catch('steady'),
  size: z.enum(['small', 'normal', 'large']).catch('normal'),
  graphics: z.enum(['low', 'high']).catch('high'),
  sound: z.enum(['on', 'off']).catch('on'),
});

export type Settings = z.output<typeof schema>;

export const PACE_NAMES: Record<Settings['pace'], string> = { steady: 'Steady', fast: 'Fast', instant: 'Instant' };

export const useSettings = storedPreference('parapet.settings', schema);
