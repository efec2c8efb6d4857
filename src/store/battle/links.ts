// Links to the open game. This is fetched with the Share dialog.
import { opponentOf, type SideId } from '../../engine/sides';
import { positionLink, wholeGameLink } from '../../files/links/sharing';
import { onlookerLink } from '../../live/snapshot';
import { pageAddress } from '../address';
import { gameName, useAutosave } from './autosave';
import { currentSession } from './session';
import { historyToShare } from './sharing';

export function linksToGame(): { position: string; whole: string } | undefined {
  const history = historyToShare();
  const [page, name] = [pageAddress(), gameName()];
  return history && { position: positionLink(page, name, history), whole: wholeGameLink(page, name, history) };
}

/** The other player's copy of a game has the same id, with a mark added or taken off. */
function partnerOf(id: string): string {
  return id.endsWith('~') ? id.slice(0, -1) : `${id}~`;
}

/** It seats its receiver on the side that is the friend's here. */
export function turnLink(friend: SideId): string {
  const [history, { slot }] = [historyToShare(), useAutosave.getState()];
  if (!history || !slot) return '';
  const turn = { ...history, computers: { friend: opponentOf(friend) }, turnOf: partnerOf(slot.id) };
  return wholeGameLink(pageAddress(), slot.name, turn);
}

export function linkToLook(): string {
  const update = currentSession()?.host.updateFor?.('onlooker', 0, false);
  return update ? onlookerLink(pageAddress(), update) : '';
}
