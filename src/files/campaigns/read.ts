// Reading a campaign's file.
import type { Campaign } from '../../kit/campaigns/campaign';
import { campaignSchema } from '../../kit/campaigns/format';
import { CAMPAIGN_VERSION } from '../../kit/campaigns/limits';
import { listingOf } from '../../rules/registry';
import { rulesNamed } from '../read-works';
import { checked, checkVersion, Refusal } from '../refusal';

export interface OpenedCampaign {
  kind: 'campaign';
  campaign: Campaign;
}

export async function readCampaign(value: Record<string, unknown>): Promise<OpenedCampaign> {
  checkVersion(value.version, CAMPAIGN_VERSION, 'The campaign');
  const campaigns = await listingOf((await rulesNamed(value.rules)).id)?.campaigns();
  if (!campaigns) throw new Refusal('This game has no campaigns.');
  const file = checked(campaignSchema, value, 'The campaign');
  const fault = campaigns.faultIn(file);
  if (fault) throw new Refusal(`The campaign is damaged. ${fault}`);
  try {
    return { kind: 'campaign', campaign: campaigns.open(file) };
  } catch (error) {
    throw new Refusal(`The campaign is damaged. ${error instanceof Error ? error.message : ''}`);
  }
}
