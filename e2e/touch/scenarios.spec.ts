import { expect } from '@playwright/test';
import { smallTargets, test } from './fingers';

test('one finger paints a scenario’s zone, and every field of its form can be tapped', async ({ player, page }) => {
  await page.goto('/#workshop=gangs');
  for (const step of ['New scenario', 'Player 1', 'Add reinforcements', 'Paint']) await player.press(step);
  await page.waitForFunction(() => window.inspectCamera);
  await player.settle();
  await player.drag([{ x: 570, y: 400 }], [{ x: 620, y: 420 }]);
  await expect(page.getByRole('group', { name: 'Deployment zone' }).getByLabel('From % east')).toBeVisible();
  expect(await smallTargets(page)).toEqual([]);
});
