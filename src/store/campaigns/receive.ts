import type { Campaign } from '../../kit/campaigns/campaign';
import { useBattle } from '../battle/battle';
import { dismiss, notify } from '../notices';
import { keepCampaign } from './open-campaign';
import { showCampaign } from './places';

/** Keeps a campaign that comes from a file, and opens it unless that would end a battle. */
export async function receiveCampaign(campaign: Campaign, notes: readonly (string | undefined)[]): Promise<void> {
  const entry = await keepCampaign(campaign);
  const isInBattle = useBattle.getState().battle !== undefined;
  const isBeside = entry.id !== campaign.file.id;
  if (!isInBattle) showCampaign(entry);
  const text = [
    isInBattle && `"${entry.name}" is now among your campaigns.`,
    isBeside && 'This browser has another version of that campaign, which is kept too.',
    ...notes,
  ]
    .filter(Boolean)
    .join(' ');
  if (text) notify({ subject: 'opening', tone: 'plain', text });
  else dismiss('opening');
}
