// How this browser likes the table, whatever the game.
import * as z from 'zod';
import { create } from 'zustand';

const KEY = 'parapet.settings';

/** A damaged entry falls back to its default and the rest are kept. */
const schema = z.object({
  speed: z.enum(['slow', 'normal', 'fast', 'off']).catch('normal'),
  size: z.enum(['small', 'normal', 'large']).catch('normal'),
  graphics: z.enum(['low', 'high']).catch('high'),
  sound: z.enum(['on', 'off']).catch('on'),
});

export type Settings = z.output<typeof schema>;

function remembered(): Settings {
  try {
    return schema.parse(JSON.parse(localStorage.getItem(KEY) ?? '{}'));
  } catch {
    return schema.parse({});
  }
}

export const useSettings = create<Settings>(remembered);

useSettings.subscribe((settings) => {
  try {
    localStorage.setItem(KEY, JSON.stringify(settings));
  } catch {
    // With storage refused, the settings still hold for this visit.
  }
});
