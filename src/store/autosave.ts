import { create } from 'zustand';
import type { Game } from '../engine/game';
import { type FaultReport, writeGame } from '../files/game-file';
import { listingOf } from '../rules/registry';
import { putInAddress } from './address';
import { download } from './download';
import { randomId } from './ids';
import { noteUnsaved } from './journal';
import { notify } from './notices';
import { shelve } from './shelf';
import { useStandings } from './standings';

/** Where the open game is stored. */
export interface Slot {
  id: string;
  name: string;
  revision: number;
}

/** `trouble` is why the last save failed. `saving` counts the saves that are not on disk yet. */
export const useAutosave = create<{ slot?: Slot; trouble?: string; saving: number }>(() => ({ saving: 0 }));

let writes = Promise.resolve();
let newest: { slot: Slot; save: string } | undefined;
let hasAskedToPersist = false;

export function newSlot(name: string): Slot {
  return { id: randomId(), name, revision: 0 };
}

export function takeSlot(slot: Slot | undefined): void {
  useAutosave.setState({ slot, trouble: undefined });
  putInAddress(slot?.id);
}

export function gameName(): string {
  return useAutosave.getState().slot?.name ?? '';
}

export function exportGame(game: Game, fault?: FaultReport): void {
  download(gameName(), writeGame(gameName(), game.history(), fault));
}

function summaryOf(game: Game): string {
  const { round, sides } = game.rules.status(game);
  const { result } = game.state;
  const winner = result?.winner && game.setup.players[result.winner].name;
  const stage = result ? (winner ? `Won by ${winner}` : 'Drawn') : round > 0 ? `Round ${round}` : 'Deployment';
  return `${listingOf(game.rules.id)?.name} · ${stage} · ${sides.a.score}–${sides.b.score}`;
}

/** Two tabs that play on from one save each keep their game: the later one moves to a copy. */
function moveToCopy(slot: Slot): void {
  Object.assign(slot, newSlot(`${slot.name} (copy)`));
  if (useAutosave.getState().slot === slot) putInAddress(slot.id);
  notify({
    subject: 'copy',
    tone: 'plain',
    text: `This game has moved on in another tab, so this tab now saves to "${slot.name}".`,
  });
}

function troubleOf(error: unknown): string {
  return error instanceof DOMException && error.name === 'QuotaExceededError'
    ? 'This browser’s storage is full.'
    : 'This browser refuses storage.';
}

function noteNewest(): void {
  noteUnsaved(newest && { ...newest.slot, save: newest.save });
}

/** Saves are written one after another, in the order that they were made. */
export function autosave(game: Game): void {
  const { slot } = useAutosave.getState();
  if (!slot) return;
  const save = writeGame(slot.name, game.history());
  const details = {
    savedAt: Date.now(),
    summary: summaryOf(game),
    isFinished: game.state.result !== null,
    standings: useStandings.getState(),
  };
  const write = async (): Promise<void> => {
    const stored = await shelve({ ...details, ...slot }, save);
    if (stored) {
      Object.assign(slot, { revision: stored.revision, name: stored.name });
    } else {
      moveToCopy(slot);
      await write();
    }
  };
  const finish = (trouble?: string): void => {
    if (!trouble && newest?.save === save) newest = undefined;
    noteNewest();
    useAutosave.setState(({ saving }) => ({ trouble, saving: saving - 1 }));
  };
  newest = { slot, save };
  noteNewest();
  useAutosave.setState(({ saving }) => ({ saving: saving + 1 }));
  writes = writes.then(write).then(
    () => finish(),
    (error) => finish(troubleOf(error)),
  );
  // Without this a browser may clear the games when its disk runs low. It is free to say no.
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => undefined);
  hasAskedToPersist = true;
}

/** Resolves when every save so far has been tried. */
export function savesDone(): Promise<void> {
  return writes;
}
