import { expect, openPosition, test } from '../fixtures';
import { GUNNER, position, standing } from './positions';

test.use({ paints: false });

test('Get Mean warns of Overwatch before it is taken, even on a double click', async ({ player, page }) => {
  const models = { a1: { ...standing(4, 3), aggression: 'pinned' }, [GUNNER]: { ...standing(4, 5), overwatch: true } };
  await openPosition(player, position({ models }));
  await player.select('a1');
  await page.getByRole('navigation', { name: 'Actions' }).getByRole('button', { name: 'Get Mean' }).dblclick();
  await expect(player.panel('Attack')).toContainText('Draws Overwatch from Soot Gunner 1 (55% to react)');
  await expect(player.log()).not.toContainText('Get Mean');
  await player.press(/^Risk it/);
  await player.press(/^Hold fire/);
  await expect(player.log()).toContainText('Soot Gunner 1 holds fire, and stays on Overwatch');
  await expect(player.log()).toContainText('Gate Captain is Alert');
});
