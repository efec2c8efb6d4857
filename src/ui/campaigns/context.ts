import { createContext, use } from 'react';
import type { Campaign, Input } from '../../kit/campaigns/campaign';
import type { Overview } from '../../kit/campaigns/pages';
import type { Place } from '../../store/campaigns/places';
import type { SavedCampaign } from '../../store/storage/saved-campaigns';

export interface CampaignView {
  campaign: Campaign;
  entry: SavedCampaign;
  overview: Overview;
  /** Gives the campaign after it, unless it was refused. */
  give(input: Input): Promise<Campaign | undefined>;
  go(place: Omit<Place, 'id'>): void;
  nameOf(force: string): string;
}

export const CampaignContext = createContext<CampaignView | undefined>(undefined);

export function useCampaignView(): CampaignView {
  const view = use(CampaignContext);
  if (!view) throw new Error('No campaign is open.');
  return view;
}
