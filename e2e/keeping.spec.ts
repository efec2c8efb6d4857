// Work is kept through second windows, failing storage, deletions and a move to another browser.
import { readFile } from 'node:fs/promises';
import { position } from './cubes/positions';
import { expect, openPosition, skipDrawCalls, test } from './fixtures';
import { Player } from './player';

test.use({ paints: false });

const saved = ({ page }) => expect(page.getByRole('main')).toHaveAttribute('data-saved', 'true');
const nameField = ({ page }) => page.getByRole('textbox', { name: 'Force name' });
const listed = (player, title) => player.panel(title).locator('li b');
const alert = ({ page }) => page.getByRole('alert');

async function inWorkshop(player) {
  await player.page.goto('/');
  await player.press(/^Workshop/);
  return player;
}

async function newWindow(context) {
  const page = await context.newPage();
  await page.addInitScript(skipDrawCalls);
  return new Player(page);
}

async function newForce(player, name) {
  await player.press('New force');
  await nameField(player).fill(name);
}

async function downloaded(player, button, within?) {
  const [download] = await Promise.all([player.page.waitForEvent('download'), player.press(button, within)]);
  return readFile(await download.path(), 'utf8');
}

/** Makes a method of every object store throw, until it is called without an error's name. */
function sabotage([method, name]) {
  window.originals ??= {};
  window.originals[method] ??= IDBObjectStore.prototype[method];
  const fail = () => {
    throw new DOMException('On purpose', name);
  };
  IDBObjectStore.prototype[method] = name ? fail : window.originals[method];
}

for (const [manner, expected] of Object.entries({
  'hear each other': { Third: 1 },
  'hear nothing': { Third: 0, 'First (copy)': 1 },
})) {
  test(`a unit added in one of two windows that ${manner} is kept`, async ({ player, context }) => {
    const isDeaf = manner === 'hear nothing';
    if (isDeaf) {
      await context.addInitScript(() => {
        BroadcastChannel.prototype.postMessage = () => undefined;
        addEventListener('focus', (event) => event.target === window && event.stopImmediatePropagation());
      });
    }
    await newForce(await inWorkshop(player), 'First');
    await saved(player);
    const other = await inWorkshop(await newWindow(context));
    await other.press(/^First/);

    await nameField(player).fill('Second');
    await saved(player);
    await expect(nameField(other)).toHaveValue(isDeaf ? 'First' : 'Second');
    await other.press(/^New /, other.panel('Catalogue'));
    await saved(other);
    if (isDeaf) await expect(alert(other)).toContainText('Both versions are kept');
    else await expect(player.page.getByRole('main')).toContainText('New unit');
    await nameField(player).fill('Third');
    await saved(player);

    await inWorkshop(player);
    const { items } = JSON.parse(await downloaded(player, 'Back up everything'));
    expect(Object.fromEntries(items.map(({ name, text }) => [name, JSON.parse(text).units.length]))).toEqual(expected);
  });
}

test('a force built with storage full is shown as unsaved until there is room for it', async ({ player, page }) => {
  await newForce(await inWorkshop(player), 'Old');
  await saved(player);
  await player.press('Back to the workshop');
  await page.evaluate(sabotage, ['put', 'QuotaExceededError']);
  await newForce(player, 'Fresh');
  await player.press('Back to the workshop');
  page.once('dialog', (dialog) => dialog.accept());
  await player.press('Delete', page.getByRole('listitem', { name: 'Old' }));
  await expect(listed(player, 'Forces')).toHaveText(['Fresh']);
  await expect(alert(player)).toContainText('Not saved: "Fresh". This browser’s storage is full.');

  await page.evaluate(sabotage, ['put']);
  await expect(alert(player)).toHaveCount(0);
  await page.evaluate(() => sessionStorage.clear());
  await expect(listed(await inWorkshop(player), 'Forces')).toHaveText(['Fresh']);
});

test('storage that cannot be read is not shown as empty', async ({ player, page }) => {
  await newForce(await inWorkshop(player), 'Mine');
  await saved(player);
  await page.addInitScript(sabotage, ['getAll', 'UnknownError']);
  await page.goto('/');
  await expect(player.panel('Your games')).toContainText('Your games could not be read');
  await player.press(/^Workshop/);
  await expect(player.panel('Forces')).toContainText('Your forces could not be read');
  await page.evaluate(sabotage, ['getAll']);
  await expect(listed(player, 'Forces')).toHaveText(['Mine']);
});

test('a work deleted in another tab is missed by name, and waits in the bin', async ({ player, page, context }) => {
  await inWorkshop(player);
  await page.getByRole('combobox', { name: 'Copy one of our forces' }).selectOption({ label: 'Deep Guild' });
  await saved(player);
  const other = await inWorkshop(await newWindow(context));
  await other.press('Delete');
  await expect(alert(player)).toContainText('This was deleted in another tab.');
  await player.press('Play');
  await expect(listed(other, 'Forces')).toHaveText(['My Deep Guild']);
  await player.press('Dismiss');

  await other.press('Delete');
  await expect(alert(player)).toContainText('Player 1’s force, "My Deep Guild", is in the bin.');
  await expect(player.button('Start battle')).toBeDisabled();
  await inWorkshop(other);
  await other.press('Bin (1)');
  await other.press('Restore');
  await expect(player.button('Start battle')).toBeEnabled();
  await expect(player.panel('Player 1').getByRole('textbox')).toHaveAttribute('placeholder', 'My Deep Guild');

  await other.press('Close');
  await other.press('Delete');
  await other.press('Bin (1)');
  other.page.once('dialog', (dialog) => dialog.accept());
  await other.press('Empty the bin');
  await expect(alert(player)).toContainText('Player 1’s force has been deleted.');
  await player.press('Use Wardens');
  await expect(player.button('Start battle')).toBeEnabled();
});

test('a backup moves everything to another browser, and keeping is asked for once', async ({
  player,
  page,
  browser,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      localStorage.asked = Number(localStorage.asked ?? 0) + 1;
      return false;
    };
  });
  const asked = () => page.evaluate(() => localStorage.asked);
  await openPosition(player, position({ round: 1 }));
  await saved(player);
  expect(await asked()).toBeUndefined();
  await newForce(await inWorkshop(player), 'Mine');
  await expect(page.getByRole('note')).toContainText('asking this browser not to erase');
  await saved(player);
  await newForce(await inWorkshop(player), 'Yours');
  await player.press('Back to the workshop');
  const buffer = Buffer.from(await downloaded(player, 'Back up everything'));
  expect(await asked()).toBe('1');
  await page.close();

  const profile = await browser.newContext();
  const moved = await newWindow(profile);
  await moved.page.goto('/');
  await moved.press('Backup and bin');
  for (const report of ['Restored 3 of', 'and 3 were here already']) {
    const [picker] = await Promise.all([moved.page.waitForEvent('filechooser'), moved.press('Restore a backup')]);
    await picker.setFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
    await expect(moved.page.locator('.notices')).toContainText(report);
  }
  await expect(listed(await inWorkshop(moved), 'Forces')).toHaveText(['Yours', 'Mine']);
  await moved.press('Back');
  await moved.press(/^Continue/);
  expect((await moved.look()).state.round).toBe(1);
  await profile.close();
});
