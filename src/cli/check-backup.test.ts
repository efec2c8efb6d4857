import { readFileSync } from 'node:fs';
import { expect, it, onTestFinished, vi } from 'vitest';
import { check } from './check';
import { checkBackup } from './check-backup';
import { openPath } from './reading';

const SAMPLE = 'src/files/samples/backup-1.json';

it('check lists what a backup holds', async () => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => undefined);
  onTestFinished(() => log.mockRestore());
  await check(SAMPLE, { json: true });
  expect(JSON.parse(log.mock.calls[0][0])).toEqual({
    kind: 'backup',
    scenarios: [],
    campaigns: [],
    name: 'backup-1.json',
    warnings: [],
    games: [{ name: 'Friday night' }],
    forces: [{ name: 'Night Watch' }],
    battlefields: [{ name: 'Underworks 1' }],
  });
});

it('a damaged item is a warning, and the rest are listed', async () => {
  const backup = JSON.parse(readFileSync(SAMPLE, 'utf8'));
  backup.items[0].text = backup.items[0].text.slice(0, 500);
  expect(await checkBackup('mine.json', { text: JSON.stringify(backup), notes: [] })).toMatchObject({
    warnings: ['"Friday night" cannot be opened. This file is cut off before its end.'],
    games: [],
    forces: [{ name: 'Night Watch' }],
  });
});

it('a backup is named as one where a single force is wanted', async () => {
  await expect(openPath(SAMPLE)).rejects.toThrow('This is a backup');
});
