import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures';

test.use({ paints: false });

const sample = (name) => readFileSync(`src/files/samples/${name}.json`, 'utf8');
const SHEET = 'Name,Rank,Cost,M,WS,BS,S,T,W,I,A,Ld,Cl,Wil,Int\r\nZoë,Leader,100,5,4,4,3,3,1,4,1,7,7,7,7\r\n';
const TAKEN = 'taken to be Windows-1252';

function open(within, text) {
  const file = { name: 'old.txt', mimeType: 'text/plain', buffer: Buffer.from(text, 'latin1') };
  return within.locator('input[type="file"]').first().setInputFiles(file);
}

test('a file that is not Unicode says so, and the detector is fetched only for a file', async ({ page, player }) => {
  const scripts = new Set();
  page.on('request', (request) => request.url().endsWith('.js') && scripts.add(new URL(request.url()).pathname));
  const detectors = () => [...scripts].filter((path) => readFileSync(`dist${path}`).includes('utf-8-sig')).length;
  await page.goto('/');
  await player.press(/^Quick battle/);
  await page.waitForFunction(() => window.inspectTable?.());
  expect([scripts.size > 0, detectors()]).toEqual([true, 0]);

  await page.goto('/');
  await open(page, sample('game-1'));
  await expect(page.getByText(TAKEN)).toBeVisible();
  await expect(page.getByText('Zoë').first()).toBeVisible();
  expect(detectors()).toBe(1);

  await page.goto('/');
  await open(page, JSON.stringify({ ...JSON.parse(sample('force-cubes-1')), name: 'Zoë', description: '' }));
  await expect(page.getByText(TAKEN)).toBeVisible();

  await page.goto('/');
  await player.press(/^Workshop/);
  await player.press('From a spreadsheet');
  const dialog = page.getByRole('dialog');
  await open(dialog, SHEET);
  await expect(dialog.getByRole('textbox', { name: 'Spreadsheet cells' })).toHaveValue(/Zoë/);
  await expect(dialog).toContainText(TAKEN);
});
