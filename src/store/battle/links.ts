// Links to the open game. This is fetched with the Share dialog.
import { positionLink, wholeGameLink } from '../../files/links/sharing';
import { pageAddress } from '../address';
import { gameName } from './autosave';
import { historyToShare } from './sharing';

export function linksToGame(): { position: string; whole: string } | undefined {
  const history = historyToShare();
  const [page, name] = [pageAddress(), gameName()];
  return history && { position: positionLink(page, name, history), whole: wholeGameLink(page, name, history) };
}
