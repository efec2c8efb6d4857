import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { ganger, items, yak } from '../src/files/rosters/testing/files';
import { expect, test } from './fixtures';

test.use({ paints: false });

test('a roster’s guesses are corrected and remembered, and a template comes back as a force', async ({
  page,
  player,
}) => {
  const dialog = page.getByRole('dialog');
  const outcome = dialog.getByRole('region', { name: 'The force' });
  const zapper = dialog.getByRole('combobox', { name: 'Zapper' });
  const openGang = (name) => {
    const gang = yak([ganger('&lt;b&gt;Ash', { equipment: items('Zapper', 'Lucky coin') })], { gang_name: name });
    const file = { name: 'gang.txt', mimeType: 'text/plain', buffer: Buffer.from(JSON.stringify(gang)) };
    return page.locator('input[type="file"]').first().setInputFiles(file);
  };
  await page.goto('/');

  await openGang('Cancelled');
  await zapper.selectOption('Scattergun');
  await player.press('Cancel');
  await openGang('Drain Rats');
  await expect(zapper).toHaveValue('none');
  await expect(outcome).toContainText('Not enforced: Zapper · Lucky coin');
  await zapper.selectOption('Bolt pistol');
  await expect(outcome).toContainText(/<b>Ash.*Zapper .*Str 4.*Not enforced: Lucky coin/);
  const { violations } = await new AxeBuilder({ page }).include('[role="dialog"]').analyze();
  expect(violations.map(({ id }) => id)).toEqual([]);
  await player.press('Import force');
  await expect(dialog).toBeHidden();
  await expect(page.getByRole('button', { name: /<b>Ash.*Zapper/ })).toBeVisible();

  await page.goto('/');
  await openGang('Next week');
  await expect(zapper).toHaveValue('bolt-pistol');
  await expect(dialog).toContainText('Remembered');
  await page.keyboard.press('Escape');

  await player.press(/^Workshop/);
  await player.press('Gang Fight');
  await expect(page.locator('.stored-list li')).toHaveText([/Drain Rats/]);
  await player.press('From a spreadsheet');
  const downloading = page.waitForEvent('download');
  await player.press('Template');
  const template = readFileSync(await (await downloading).path(), 'utf8');
  const cells = dialog.getByRole('textbox', { name: 'Spreadsheet cells' });
  await cells.fill(template.replace(/\n[^,]+,\d+/, '\nMy own,many'));
  await expect(dialog.getByRole('alert')).toContainText('Row 2 (My own) has "many"');
  await cells.fill(`Sunday list\n${template.slice(1).replace(/\n[^,]+/, '\nMy own')}`);
  await expect(outcome).toContainText('My own');
  await player.press('Import force');
  await expect(dialog).toBeHidden();
  await expect(page.getByText('My own').first()).toBeVisible();
});
