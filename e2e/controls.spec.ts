import { expect, fromMenu, quickBattle, test } from './fixtures';

test.use({ paints: false });

test('the arrows pan at once, a right-click goes back as Esc does, and the result’s buttons are in reach', async ({
  page,
  player,
}) => {
  const camera = () => page.evaluate(() => window.inspectCamera());
  await quickBattle(player, 1, 'warbands');
  await player.settle();
  const before = await camera();
  await page.keyboard.press('ArrowLeft');
  await expect.poll(camera).not.toEqual(before);

  for (const [panel, open] of [
    ['Replay', () => player.press('Replay')],
    ['Umpire', () => fromMenu(player, 'Umpire')],
  ]) {
    await open();
    await expect(player.panel(panel)).toBeVisible();
    await page.mouse.click(640, 300, { button: 'right' });
    await expect(player.panel(panel)).toBeHidden();
  }

  await fromMenu(player, 'Concede');
  await player.press(/^Concede as/);
  const result = player.panel('Result');
  await expect(player.button('Home', result)).toBeInViewport({ ratio: 1 });
  expect(await result.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
});

test('hints come back as soon as a lesson is left', async ({ page, player }) => {
  await page.goto('/');
  await player.press(/^Learn to play/);
  await player.press(/^Warbands/, page.getByRole('dialog'));
  await expect(player.panel('Lesson')).toBeVisible();
  await expect(player.button('Hint')).toBeHidden();
  await player.press('Leave the lesson');
  await expect(player.button('Hint')).toBeVisible();
});
