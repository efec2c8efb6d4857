import { cubeAt } from '../../src/battlefield/geometry/grid';
import { expect, openPosition, test } from '../fixtures';
import { position, standing } from './positions';

test.use({ paints: false });

test('a spent activation hands over the next model, and its Dash stays on offer', async ({ player, page }) => {
  await openPosition(player, position({ models: { a1: standing(4, 2) }, sides: { a: { hand: ['dash'] } } }));
  const free = page.getByRole('navigation', { name: 'Free actions' });
  expect((await player.look()).actor).toBe('a1');
  await player.answer({ actor: 'a1', offer: 'overwatch' });
  await expect(free).toContainText('Gate Captain can still');
  expect(await player.look()).toMatchObject({ actor: 'a2', choice: { topic: 'turn' } });

  await player.press('Dash', free);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('main')).toHaveAttribute('data-saved', 'true');
  await page.reload();
  await player.press('Dash', free);
  await player.clickCube(cubeAt(4, 3, 1));
  await expect(player.log()).toContainText('Wardens play Dash');
  await expect(free).toBeHidden();
  expect((await player.look()).state.models.a1.cube).toEqual(cubeAt(4, 3, 1));
});
