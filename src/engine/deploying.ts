// What every game's deployment has in common.
import type { Preview } from './display';

/**
 * What a placing's preview gains where a model could not walk away. It is no refusal, since the player may mean to
 * shoot from there or to climb out, but its verb makes the click wait for a second one.
 */
export const WALLED_IN: Pick<Preview, 'verb' | 'warnings'> = {
  verb: 'Place anyway',
  warnings: ['Walled in: there is no way to walk from here to the rest of the table.'],
};
