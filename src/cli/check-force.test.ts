import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { check } from './check';
import { printJson } from './terminal';

vi.mock('./terminal');

it('gives a roster’s force as a file that opens the same, and what is not enforced', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'parapet-'));
  const checked = async (text) => {
    writeFileSync(join(folder, 'list'), text);
    await check(join(folder, 'list'), { json: true });
    return printJson.mock.lastCall[0];
  };
  const first = await checked(
    'Name,Shoot,Fight,Survive,Abilities,Notes\nAsh,4,5,5,"Tough, Lucky",When hit: Swears\nBo,5,5,5,Lucky',
  );
  const again = await checked(JSON.stringify(first.force));
  rmSync(folder, { recursive: true });
  expect(first.notEnforced).toEqual(['Lucky', 'Swears', 'Lucky']);
  expect(first.force).toMatchObject({ format: 'parapet-force', units: [{ abilities: ['tough'] }, { name: 'Bo' }] });
  expect([again.force, again.notEnforced]).toEqual([first.force, first.notEnforced]);
});
