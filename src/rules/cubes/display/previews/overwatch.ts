import { percent } from '../../../../display/text';
import { reactionChance } from '../../procedures/turns/overwatch';
import type { Model, View } from '../../state';

/** What the chances of an action that draws Overwatch leave out. */
export const REACTION_FIRST = 'a reaction that comes first';

export function overwatchWarning(view: View, watchers: readonly Model[]): string {
  const named = watchers.map((watcher) => `${watcher.name} (${percent(reactionChance(view, watcher))} to react)`);
  return `Draws Overwatch from ${named.join(', ')}`;
}
