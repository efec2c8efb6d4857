import { create } from 'zustand';
import type { Game } from '../../engine/game';
import { type FaultReport, writeGame } from '../../files/games/game-file';
import { listingOf } from '../../rules/registry';
import { putInAddress } from '../address';
import { download } from '../download';
import { notify } from '../notices';
import type { Saved } from '../storage/collection';
import { randomId } from '../storage/kind';
import { noteWorthKeeping } from '../storage/persistence';
import { type SavedGame, savedGames } from '../storage/saved-games';
import { useStandings } from './standing-answers';

/** Where the open game is stored. */
export interface Slot {
  id: string;
  name: string;
  revision: number;
}

export const useAutosave = create<{ slot?: Slot }>(() => ({}));

export function newSlot(name: string): Slot {
  return { id: randomId(), name, revision: 0 };
}

export function takeSlot(slot: Slot | undefined): void {
  useAutosave.setState({ slot });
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

export function autosave(game: Game): void {
  const { slot } = useAutosave.getState();
  if (!slot) return;
  const entry = {
    ...slot,
    savedAt: Date.now(),
    summary: summaryOf(game),
    isFinished: game.state.result !== null,
    standings: useStandings.getState(),
  };
  savedGames.save({ entry, text: writeGame(slot.name, game.history()) });
  if (game.rules.status(game).round > 1) void noteWorthKeeping();
}

/** Two tabs that play on from one save each keep their game: the later one moves to a copy. */
export function followGameSave({ id, entry, outcome }: Saved<SavedGame>): void {
  if (useAutosave.getState().slot?.id === id) {
    useAutosave.setState({ slot: { id: entry.id, name: entry.name, revision: entry.revision } });
    if (outcome === 'copied') putInAddress(entry.id);
  }
  if (outcome === 'saved') return;
  const text =
    outcome === 'copied'
      ? `This game has moved on in another tab, so this tab now saves to "${entry.name}".`
      : `"${entry.name}" was in the bin. As you have played on, it is back among your games.`;
  notify({ subject: 'copy', tone: 'plain', text });
}
