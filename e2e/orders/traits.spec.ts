import { expect, openPosition, test } from '../fixtures';
import { position, spot } from './positions';

test.use({ paints: false });

test('the builder says why a trait does not suit a weapon, and does not add it', async ({ player, page }) => {
  await page.goto('/?seed=2');
  await player.press(/^Workshop/);
  await player.press('Orders & Reactions');
  await player.press('New force');
  await player.press('New unit');
  await player.press('New weapon');
  await player.press('Add traits');
  const trait = (name) => page.locator('.picker-list').getByRole('option', { name: new RegExp(`^${name}`) });
  await trait('Reflective').click({ force: true });
  await expect(trait('Reflective')).toContainText('It has no effect on a gun.');
  await expect(trait('Reflective')).toHaveAttribute('aria-checked', 'false');
  await trait('Guided').click();
  await page.keyboard.type('deployable');
  await page.keyboard.press('Enter');
  await expect(trait('Deployable')).toHaveAttribute('aria-checked', 'true');
  await player.press('Done');
  await expect(page.getByRole('group', { name: 'Traits' })).toContainText(/Guided\s*It has no effect on a mine/);
});

test('an Indiscriminate Direct Template is aimed by a click on the floor', async ({ player, page }) => {
  const refit = (item) => (item.id === 'hand-torch' ? { ...item, traits: [...item.traits, 'indiscriminate'] } : item);
  await openPosition(player, position({ a6: spot(16.5, 8), b2: spot(16.4, 13) }, 1, refit));
  await player.select('a6');
  await player.press(/^Shoot at a spot/);
  await player.clickPoint(spot(16.5, 11));
  // The Dodge fails on 9 faces and each save on 11. Whoever is hit is Burnt, unless two failed saves kill it.
  await expect(player.panel('Attack')).toContainText(/Deckhand 1 down25%.*dead14%.*Burnt31%/s);
  await page.keyboard.press('Space');
  await player.answer({ offer: 'react', rows: { b2: 'pass' } });
  await player.press(/^End Order/);
  await expect(player.log()).toContainText('Deckhand 1 does not react');
  await expect(player.log()).toContainText('Hand torch covers Deckhand 1');
});
