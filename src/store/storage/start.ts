import { followGameSave } from '../battle/autosave';
import { followCampaignSave } from '../campaigns/places';
import { followSavedWorks, followWorkSave } from '../workshop/workshop';
import { syncAll } from './collections';
import { migrateJournal } from './journal';
import { savedCampaigns } from './saved-campaigns';
import { savedGames } from './saved-games';
import { savedWorks } from './saved-works';

/** Connects storage to the open game, the workshop and the campaign. Call it once, before anything is opened. */
export function startStorage(): void {
  migrateJournal();
  savedWorks.state.subscribe(followSavedWorks);
  void savedGames.start(followGameSave);
  void savedWorks.start(followWorkSave);
  void savedCampaigns.start(followCampaignSave);
  // A tab that was frozen in the background has missed what other tabs announced.
  addEventListener('focus', syncAll);
}
