// A game that was stored with no picture gets one, and whose turn it is, the first time that it is listed.
import { openText } from '../../files/open';
import { labelFor } from '../../host/saving';
import { savedGames } from './saved-games';

const tried = new Set<string>();
let queue = Promise.resolve();

async function relabel(id: string): Promise<void> {
  const stored = await savedGames.load(id);
  const opened = stored && (await openText(stored.text));
  // It may have been played on meanwhile.
  if (opened?.kind === 'game' && !savedGames.find(id)?.sketch) await savedGames.amend(id, labelFor(opened.game));
}

/** One at a time, since each has to be opened. One that fails is listed as it was, and says why when it is clicked. */
export function completeLabel(id: string): void {
  if (tried.has(id)) return;
  tried.add(id);
  queue = queue.then(() => relabel(id)).catch(() => undefined);
}
