import type { CampaignFile } from '../../kit/campaigns/format';

export function writeCampaign(file: CampaignFile): string {
  return JSON.stringify(file);
}
