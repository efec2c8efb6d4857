// The ways into play with a distant friend. Its own code is fetched only when one is taken.

import type { Setup } from '../../engine/rule-set';
import type { Battle } from '../battle/battle';
import { reportUnloaded } from '../notices';
import { useEntrance } from './entrance-state';

export function holdsLiveLink(text: string): boolean {
  return /^[^{]*#(join|watch|look)=/.test(text.slice(0, 2000));
}

export async function enterLive(): Promise<typeof import('./opening')> {
  const opening = await import('./opening');
  useEntrance.setState({ isEntered: true });
  return opening;
}

/** To a set-up from Custom battle, or else to the open battle, or else to a quick one. */
export function inviteFriend(setup?: Setup): void {
  enterLive().then(
    (live) => live.proposeInvitation(setup),
    () => reportUnloaded('The invitation'),
  );
}

/** A player of a live game gets the whole of it at its end, and an onlooker never. */
export function hasWholeGame({ remote, isOver, computers }: Battle): boolean {
  return !remote || (isOver && computers.friend !== undefined);
}
