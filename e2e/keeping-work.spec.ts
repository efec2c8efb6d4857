// A slip of the hand in the editor or an import loses nothing.
import { box, vtt } from '../src/files/maps/testing/maps';
import { ganger, items, yak } from '../src/files/rosters/testing/files';
import { expect, test } from './fixtures';

test.use({ paints: false });

test('a tool key never types into a list, and a smaller size says what it would drop', async ({ page, player }) => {
  await page.goto('/?seed=2');
  await player.press(/^Workshop/);
  await player.press('New battlefield');
  const levels = page.getByRole('combobox', { name: 'Levels' });
  const tools = player.panel('Tools');
  await levels.selectOption('4');
  await levels.press('2');
  await expect(tools.getByRole('button', { name: 'Wall' }).first()).toHaveAttribute('aria-pressed', 'true');
  for (const key of ['1', 'PageUp', '[']) await levels.press(key);
  await expect(levels).toHaveValue('4');

  // A house of two cubes by two, whose roof is on level 2.
  for (const key of ['i', ' ']) await page.keyboard.press(key);
  await levels.selectOption('1');
  await expect(page.getByRole('list', { name: 'What is lost' })).toContainText('4 floors');
  await player.press('Keep the size');
  await expect(levels).toHaveValue('4');
  await levels.selectOption('1');
  await player.press('Make it smaller');
  await expect(levels).toHaveValue('1');
});

test('a click beside an import, or Esc, discards nothing', async ({ page, player }) => {
  const open = (content) =>
    page
      .locator('input[type="file"]')
      .first()
      .setInputFiles({ name: 'mine.txt', mimeType: 'text/plain', buffer: Buffer.from(JSON.stringify(content)) });
  const outlastsSlips = async (field, value) => {
    await page.mouse.click(3, 3);
    await page.keyboard.press('Escape');
    await player.press('Keep working');
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog', { name: /^Discard/ })).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(field).toHaveValue(value);
    await player.press('Close');
    await player.press('Discard');
    await expect(page.getByRole('dialog')).toHaveCount(0);
  };
  await page.goto('/');

  await open(yak([ganger('Ash', { equipment: items('Zapper') })]));
  const zapper = page.getByRole('combobox', { name: 'Zapper' });
  await zapper.selectOption('Bolt pistol');
  await outlastsSlips(zapper, 'bolt-pistol');

  await open(vtt({ walls: [box(0, 0, 10, 10)], image: '' }));
  const left = page.getByRole('spinbutton', { name: 'Left' });
  await left.fill('2');
  await outlastsSlips(left, '2');

  await player.press(/^Workshop/);
  await player.press('Gang Fight');
  await player.press('From a spreadsheet');
  const cells = page.getByRole('textbox', { name: 'Spreadsheet cells' });
  await cells.fill('Half a thought');
  await outlastsSlips(cells, 'Half a thought');
});

test('printed cards are dark on white, and long words stay on the page', async ({ page, player }) => {
  await page.goto('/');
  await player.press(/^Workshop/);
  await player.press('New force');
  await page.getByRole('textbox', { name: 'Force name' }).fill('W'.repeat(60));
  await player.press('New unit');
  await page.getByRole('textbox', { name: 'Unit name' }).fill('W'.repeat(60));
  await page.setViewportSize({ width: 718, height: 1000 });
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
  await expect(page.locator('.printed h3')).toHaveCSS('color', 'rgb(0, 0, 0)');
  expect(await page.locator('.printed').evaluate((sheet) => sheet.scrollWidth)).toBeLessThanOrEqual(718);
});
