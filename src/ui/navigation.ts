// Keeps the address and the screen in step. The stores say what is on show, and the address follows them,
// except when the browser changes it: on loading, with Back and Forward, or for a link.

import { holdsLink } from '../files/parsing/detect-format';
import { listingOf } from '../rules/registry';
import { readAddress, writeAddress } from '../store/address';
import { useAutosave } from '../store/battle/autosave';
import { leaveBattle } from '../store/battle/starting';
import { closeDialog } from '../store/dialogs';
import { openLink, openStored } from '../store/imports/opening';
import { useEntrance } from '../store/live/entrance-state';
import { holdsLiveLink } from '../store/live/entrances';
import { loadRules, showScreen, useLobby } from '../store/lobby/lobby';
import { SCREENS } from './screens';

function hashOnShow(): string {
  const { slot } = useAutosave.getState();
  const { screen, subject, rules, awaited, visits } = useLobby.getState();
  const { link } = useEntrance.getState();
  if (!slot && link?.visits === visits) return link.hash;
  return writeAddress(slot ? { stored: slot.id } : { screen, subject, rules: (awaited ?? rules)?.id });
}

const hasEntry = (name: string): name is keyof typeof SCREENS => Object.hasOwn(SCREENS, name);

async function open(hash: string): Promise<void> {
  if (holdsLink(hash) || holdsLiveLink(hash)) return openLink(hash);
  if (hash === hashOnShow()) return;
  closeDialog();
  const address = readAddress(hash);
  if ('stored' in address) return openStored(address.stored);
  const { screen, subject } = address;
  const listing = listingOf(address.rules);
  if (listing && !(await loadRules(listing))) return;
  leaveBattle();
  if (hasEntry(screen)) await (SCREENS[screen].open?.(subject) ?? showScreen(screen, subject));
}

export function startNavigation(): void {
  let queue = Promise.resolve();
  let following = 0;
  let written = useLobby.getState().visits;
  let known = location.hash;

  const write = (): void => {
    // Back changes the address a moment before the page is told, and that address must not be written over.
    if (following > 0 || location.hash !== known) return;
    const [hash, { visits }] = [hashOnShow(), useLobby.getState()];
    // Picking another rule set, or moving to a copy, is no step for Back to retrace.
    const method = visits === written ? 'replaceState' : 'pushState';
    written = visits;
    if (hash !== location.hash) history[method](null, '', location.pathname + location.search + hash);
    known = location.hash;
  };
  // One at a time, so that a game which is slow to open never lands on top of a later screen.
  const follow = (): void => {
    const { hash } = location;
    known = hash;
    following++;
    const finish = (): void => {
      following--;
      written = useLobby.getState().visits;
      useLobby.setState({ isOpening: false });
    };
    queue = queue
      .then(() => (following === 1 || holdsLink(hash) ? open(hash) : undefined))
      .catch(reportError)
      .finally(finish);
  };

  // Starting a battle changes several stores, and only where they end up is a place.
  for (const store of [useLobby, useAutosave, useEntrance]) store.subscribe(() => queueMicrotask(write));
  addEventListener('hashchange', follow);
  follow();
}
