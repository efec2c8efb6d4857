// The ways into a campaign from outside it. Its own code is fetched only when one is taken.
import type { Setup } from '../../engine/rule-set';
import { messageOf, notify } from '../notices';

/** Hands the finished battle on show to its campaign, and goes there. */
export async function returnToCampaign(link: NonNullable<Setup['campaign']>): Promise<void> {
  try {
    await (await import('./battles')).bringResultBack(link);
  } catch (error) {
    notify({ subject: 'campaign', tone: 'bad', text: `The campaign could not be opened: ${messageOf(error)}` });
  }
}
