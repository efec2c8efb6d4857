import { expect, quickBattle, test } from './fixtures';

test.use({ paints: false });

const cameraOf = (page) => page.evaluate(() => window.inspectCamera().map((each) => Math.round(each * 1000) + 0));

test('a glide ends where a cut does, even if the table is clicked on the way', async ({ player, page }) => {
  await quickBattle(player, 1);
  await player.settle();
  const fromTheSide = await cameraOf(page);
  await page.keyboard.press('t');
  await expect.poll(() => cameraOf(page)).not.toEqual(fromTheSide);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.mouse.move(640, 120);
  await page.keyboard.press('t');
  await page.mouse.down();
  await page.mouse.up();
  await expect.poll(() => cameraOf(page)).toEqual(fromTheSide);
});
