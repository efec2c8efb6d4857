import { expect, openPosition, quickBattle, test } from './fixtures';
import { position, spot } from './orders/positions';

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

test('a model out of view is picked by its marker, and a press while the camera glides to it orders nothing', async ({
  player,
  page,
}) => {
  await openPosition(player, position({ a1: spot(16.5, 1.5), a2: spot(16.5, 28.5), b2: spot(17.2, 17) }));
  await player.select('a1');
  const marker = page.locator('.edge-marker [data-model="a2"]');
  await expect(marker).toBeVisible();
  const { question } = await player.look();
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  // With no frames, the glide stays at its start.
  await page.evaluate(() => {
    const [frame, held] = [requestAnimationFrame, []];
    window.requestAnimationFrame = (draw) => held.push(draw);
    window.letFramesGo = () => {
      window.requestAnimationFrame = frame;
      for (const draw of held) requestAnimationFrame(draw);
    };
  });
  await marker.dispatchEvent('click');
  await page.evaluate(() => new Promise((done) => setTimeout(done, 200)));
  await page.evaluate(() =>
    document.querySelector('canvas').addEventListener(
      'pointerdown',
      () => {
        window.wasPressed = true;
      },
      true,
    ),
  );
  await page.mouse.click(640, 360);
  expect(await page.evaluate(() => window.wasPressed)).toBeUndefined();
  await page.evaluate(() => window.letFramesGo());
  await expect(marker).toBeHidden();
  expect(await player.look()).toMatchObject({ actor: 'a2', question });
});
