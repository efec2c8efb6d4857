import { GUNNER, position, standing, TANK } from './cubes/positions';
import { expect, fromMenu, openPosition, test } from './fixtures';

test.use({ paints: false });

const seat = (player, name, level) =>
  player.press(level, player.page.getByRole('group', { name: `${name} is played by` }));

test('the computer is seated from the first screen, thinks in a worker, and is still there after a reload', async ({
  player,
  page,
}) => {
  await page.goto('/?seed=1');
  await seat(player, 'Player 2', 'Normal computer');
  await player.press(/^Quick battle You against the normal computer/);
  // With this seed it has the first Turn, so the first decision that rests is the person's.
  const { choice, question } = await player.look();
  expect([choice.side, page.workers().length]).toEqual(['a', 1]);
  await expect(player.log()).toContainText('Turn: Cinder Pact');
  await expect(page.getByText('The computer could not decide')).toBeHidden();

  await page.keyboard.press('h');
  await expect(player.panel('Advice')).toContainText('Do it');
  expect((await player.look()).question).toBe(question);
  await page.reload();
  await expect(player.panel('Cinder Pact').getByLabel('Normal computer')).toBeVisible();
});

test('both sides are handed over in mid-game, paused, sped up and watched to the end', async ({ player, page }) => {
  const others = ['a1', 'a3', 'a3-loader', 'a4', 'a5', 'a6', 'b1', 'b2', 'b3', 'b3-loader', 'b5', 'b6'];
  const dead = Object.fromEntries(others.map((id) => [id, { status: 'dead' }]));
  const models = { ...dead, [TANK]: standing(4, 3), [GUNNER]: standing(4, 5) };
  await openPosition(player, position({ models, round: 7, sides: { a: { commander: null }, b: { commander: null } } }));
  await fromMenu(player, 'Person or computer');
  await seat(player, 'Wardens', 'Normal computer');
  await seat(player, 'Cinder Pact', 'Easy computer');
  await expect(page.locator('.prompt.computer')).toContainText('Tollgate Tank');
  await page.keyboard.press('Escape');
  await page.keyboard.press('p');
  await player.press('Instant', player.panel('Computer'));
  await player.press('Play on (P)');
  await expect(player.panel('Result')).toBeVisible({ timeout: 120_000 });
  await expect(player.log()).toContainText(/Tollgate Tank (shoots|blazes)/);
});
