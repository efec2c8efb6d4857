import { followGameSave } from '../battle/autosave';
import { followSavedWorks, followWorkSave } from '../workshop/workshop';
import { syncAll } from './collections';
import { migrateJournal } from './journal';
import { savedGames } from './saved-games';
import { savedWorks } from './saved-works';

/** Connects storage to the open game and the workshop. Call it once, before anything is opened. */
export function startStorage(): void {
  migrateJournal();
  savedWorks.state.subscribe(followSavedWorks);
  void savedGames.start(followGameSave);
  void savedWorks.start(followWorkSave);
  // A tab that was frozen in the background has missed what other tabs announced.
  addEventListener('focus', syncAll);
}
