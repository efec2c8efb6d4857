import { create } from 'zustand';
import { type FaultReport, writeGame } from '../../files/games/game-file';
import { download } from '../download';
import { notify } from '../notices';
import type { Saved } from '../storage/collection';
import { randomId } from '../storage/kind';
import { noteWorthKeeping } from '../storage/persistence';
import { type SavedGame, savedGames } from '../storage/saved-games';
import { currentSession } from './session';

/** Where the open game is stored. */
export interface SaveSlot {
  id: string;
  name: string;
  revision: number;
}

export const useAutosave = create<{ slot?: SaveSlot }>(() => ({}));

export function newSlot(name: string): SaveSlot {
  return { id: randomId(), name, revision: 0 };
}

export function takeSlot(slot: SaveSlot | undefined): void {
  useAutosave.setState({ slot });
}

export function gameName(): string {
  return useAutosave.getState().slot?.name ?? '';
}

/** Gives the way to save the open game for a bug report, dice and all. It still works after the game has been left. */
export function gameExporter(fault: FaultReport): () => void {
  const [host, name] = [currentSession()?.host, gameName()];
  return () => {
    const history = host?.history();
    download(name, history ? writeGame(name, history, fault) : JSON.stringify({ fault }));
  };
}

export function autosave(): void {
  const { slot } = useAutosave.getState();
  const host = currentSession()?.host;
  if (!slot || !host?.save) return;
  const { text, round, label, standingAnswers } = host.save(slot.name);
  savedGames.save({ entry: { ...slot, ...label, savedAt: Date.now(), standings: standingAnswers }, text });
  if (round > 1) void noteWorthKeeping();
}

/** Two tabs that play on from one save each keep their game: the later one moves to a copy. */
export function followGameSave({ id, entry, outcome }: Saved<SavedGame>): void {
  if (useAutosave.getState().slot?.id === id) {
    useAutosave.setState({ slot: { id: entry.id, name: entry.name, revision: entry.revision } });
  }
  if (outcome === 'saved') return;
  const text =
    outcome === 'copied'
      ? `This game has moved on in another tab, so this tab now saves to "${entry.name}".`
      : `"${entry.name}" was in the bin. As you have played on, it is back among your games.`;
  notify({ subject: 'copy', tone: 'plain', text });
}
