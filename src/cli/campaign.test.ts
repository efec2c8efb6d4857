import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { madeUpReport } from '../kit/testing/campaigns';
import { campaign } from './campaign';
import { check } from './check';

// The soak fights real battles.
vi.mock('../bots/campaigns', async (original) => ({ ...(await original()), computerFighter: () => madeUpReport }));

async function printed(command) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  await command();
  const [[text]] = log.mock.calls;
  log.mockRestore();
  return JSON.parse(text);
}

const RUN = { rules: 'gangs', forces: 3, battles: 4, seed: 1, json: true };

it('campaign reports on each force, the same for the same seed, and saves a file that check reads', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'parapet-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const save = join(folder, 'war.json');
  const results = await printed(() => campaign({ ...RUN, save }));
  const count = expect.any(Number);
  const force = { name: expect.any(String), rating: count, advancements: count, injuries: count, dead: count };
  expect(results).toMatchObject({ battles: 4, failures: [], forces: [force, force, force] });
  expect(await printed(() => campaign(RUN))).toEqual(results);
  expect(await printed(() => check(save, { json: true }))).toMatchObject({
    kind: 'campaign',
    rules: 'gangs',
    battles: 4,
    forces: results.forces.map(({ name, rating }) => ({ name, rating })),
  });
  await expect(campaign({ ...RUN, save: folder })).rejects.toThrow('is a folder');
});
