import { readBackup } from '../files/backup';
import { openDraft } from '../files/open';
import type { FileText } from '../files/parsing/text';
import { excerptOf } from '../files/refusal';

type Names = { name: string }[];
type BackupFindings = { kind: 'backup'; name: string; warnings: string[] } & Record<
  'games' | 'forces' | 'battlefields' | 'scenarios' | 'campaigns',
  Names
>;

/** Opens every item in a backup. */
export async function checkBackup(fileName: string, file: FileText): Promise<BackupFindings> {
  const found: Record<'game' | 'force' | 'battlefield' | 'scenario' | 'campaign', Names> = {
    game: [],
    force: [],
    battlefield: [],
    scenario: [],
    campaign: [],
  };
  const warnings = [...file.notes];
  for (const { name, text } of readBackup(file.text).items) {
    await openDraft(text).then(
      ({ kind }) => found[kind].push({ name }),
      (error: Error) => warnings.push(`"${excerptOf(name)}" cannot be opened. ${error.message}`),
    );
  }
  const { game: games, force: forces, battlefield: battlefields, scenario: scenarios, campaign: campaigns } = found;
  return { kind: 'backup', name: fileName, warnings, games, forces, battlefields, scenarios, campaigns };
}
