import { SeededDice } from '../src/dice/generator';
import { expect, test } from './fixtures';
import { Player } from './player';

const GESTURES = 120;
const KEYS = ['Space', 'Escape', 'Control+z', 'Control+y', 'Shift+I', 'Shift+L', ...'1234567890qw[]ijkltrf'];
const saved = (page) => expect(page.getByRole('main')).toHaveAttribute('data-saved', 'true');

async function exported(player) {
  const [download] = await Promise.all([player.page.waitForEvent('download'), player.press('Export')]);
  return JSON.parse(Buffer.concat(await (await download.createReadStream()).toArray()).toString());
}

for (const [start, name] of [
  ['New battlefield', 'My table'],
  ['New force', 'New force'],
])
  test(`${start}: random clicks, drags and keys give no error, and leave a work that reloads`, async ({
    player,
    page,
  }) => {
    const whim = new SeededDice(1);
    const somewhere = () => page.mouse.move(340 + whim.roll(620), 120 + whim.roll(460));
    await page.goto('/');
    await player.press(/^Workshop/);
    await player.press(start);
    const before = await exported(player);
    for (let done = 0; done < GESTURES; done++) {
      const gesture = whim.roll(3);
      if (gesture === 1) await page.keyboard.press(whim.pick(KEYS));
      if (gesture === 2) {
        await somewhere();
        await page.mouse.down();
        if (whim.roll(3) === 1) await somewhere();
        await page.mouse.up();
      }
      if (gesture === 3) {
        const boxes = await page.locator('button:visible').evaluateAll((buttons) =>
          buttons
            .filter((button) => !button.closest('.bench-bar') && !/Print/.test(button.textContent))
            .map((button) => button.getBoundingClientRect().toJSON())
            .filter(({ top, bottom }) => top > 56 && bottom < innerHeight),
        );
        const { x, y, width, height } = whim.pick(boxes);
        await page.mouse.click(x + width / 2, y + height / 2);
      }
    }
    for (const _ of ['a tooltip', 'a dialog']) await page.keyboard.press('Escape');
    await saved(page);
    const after = await exported(player);
    expect(after).not.toEqual(before);
    await page.reload();
    await player.press(/^Workshop/);
    await page.getByRole('listitem', { name }).getByRole('button').first().click();
    expect(await exported(player)).toEqual(after);
  });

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
