import { expect, test } from './fixtures';
import { Player } from './player';

const saved = (page) => expect(page.getByRole('main')).toHaveAttribute('data-saved', 'true');

test('two tabs that change one work lose neither change, and a deletion is undone', async ({
  player,
  page,
  context,
}) => {
  const rename = async (tab, name) => {
    await tab.getByRole('textbox', { name: 'Force name' }).fill(name);
    await saved(tab);
  };
  await page.goto('/');
  await player.press(/^Workshop/);
  await player.press('New force');
  await rename(page, 'First');
  const other = new Player(await context.newPage());
  await other.page.goto('/');
  await other.press(/^Workshop/);
  await other.press(/^First/);

  await rename(other.page, 'Second');
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await page.getByRole('textbox', { name: 'Force name' }).blur();
  await expect(page.getByRole('textbox', { name: 'Force name' })).toHaveValue('Second');

  await rename(other.page, 'Third');
  await rename(page, 'Fourth');
  await expect(page.getByText('Both versions are kept')).toBeVisible();
  await page.reload();
  await player.press(/^Workshop/);
  await expect(player.panel('Forces').locator('li b')).toHaveText(['Fourth', 'Third']);
  await player.press('Delete');
  await expect(player.panel('Forces').locator('li b')).toHaveText(['Third']);
  await player.press('Undo');
  await expect(player.panel('Forces').locator('li b')).toHaveText(['Fourth', 'Third']);
});
