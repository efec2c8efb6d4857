import { accessSync, constants, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { type CampaignRun, computerCampaign, computerFighter, playCampaign, resultsOf } from '../bots/campaigns';
import { plural } from '../display/wording';
import { writeCampaign } from '../files/campaigns/write';
import { listingNamed } from './names';
import { print, printJson } from './terminal';

interface CampaignOptions {
  rules: string;
  forces: number;
  battles: number;
  seed: number;
  save?: string;
  json?: boolean;
}

/** Before the battles, which take minutes. */
function checkPlace(path: string): void {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`--save takes a file, and ${path} is a folder.`);
  if (!statSync(dirname(path), { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`There is no folder ${dirname(path)}.`);
  accessSync(dirname(path), constants.W_OK);
}

export async function campaign({ rules, save, json, ...wanted }: CampaignOptions): Promise<void> {
  const listing = listingNamed(rules);
  if (save !== undefined) checkPlace(save);
  const fight = computerFighter(await listing.strategy());
  let run: CampaignRun = { campaign: computerCampaign(await listing.campaigns(), wanted), failures: [] };
  for (run of playCampaign(run.campaign, wanted.battles, fight))
    if (process.stderr.isTTY) process.stderr.write(`\r${run.campaign.battles.length} of ${wanted.battles} battles`);
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  if (save !== undefined) writeFileSync(save, writeCampaign(run.campaign.file));
  const results = resultsOf(run);
  if (json) printJson(results);
  else
    print([
      `${run.campaign.file.name}: ${plural(results.battles, 'battle')}, ${plural(results.failures.length, 'failure')}.`,
      ...results.forces.map(
        (force) =>
          `  ${force.name}: won ${force.won} of ${force.played}, rating ${force.startingRating} to ${force.rating}, ${plural(force.advancements, 'advancement')}, ${plural(force.injuries, 'injury', 'injuries')}, ${force.dead} dead`,
      ),
      ...results.failures.map(({ battle, message }) => `Failed, ${battle}: ${message}`),
    ]);
  if (results.failures.length > 0) process.exitCode = 1;
}
