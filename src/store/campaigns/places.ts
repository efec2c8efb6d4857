// A campaign's addresses. The first screen needs these, and none of the rest.
import { pickGame, showScreen, useLobby } from '../lobby/lobby';
import { notify } from '../notices';
import type { Saved } from '../storage/collection';
import type { SavedCampaign } from '../storage/saved-campaigns';

/** A page of a campaign. It is the subject of the screen, and so part of the address. */
export interface Place {
  id: string;
  page?: 'battles' | 'history' | 'roster' | 'trade' | 'fighter';
  force?: string;
  fighter?: string;
}

const PAGES = ['battles', 'history', 'roster', 'trade', 'fighter'] as const;

export function placeOf(subject: string): Place {
  const [id = '', page, force, fighter] = subject.split('~');
  return { id, page: PAGES.find((each) => each === page), force, fighter };
}

export function showPlace({ id, page, force, fighter }: Place): void {
  const subject = [id, page, force, fighter].filter(Boolean).join('~');
  const onShow = useLobby.getState();
  if (onShow.screen !== 'campaign' || onShow.subject !== subject) showScreen('campaign', subject);
}

export function showCampaign({ id, rules }: Pick<SavedCampaign, 'id' | 'rules'>): void {
  pickGame(rules);
  showPlace({ id });
}

/** Only where tabs cannot take turns, as over plain HTTP, can two change a campaign at once. */
export function followCampaignSave({ id, entry, outcome }: Saved<SavedCampaign>): void {
  if (outcome !== 'copied') return;
  const { screen, subject = '' } = useLobby.getState();
  if (screen === 'campaign' && placeOf(subject).id === id) showPlace({ id: entry.id });
  const text = `Another tab changed this campaign too. Both versions are kept, and this one is now "${entry.name}".`;
  notify({ subject: 'copy', tone: 'plain', text });
}
