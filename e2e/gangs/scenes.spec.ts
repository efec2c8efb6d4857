import { expect, openPosition, test } from '../fixtures';
import { before, DOOR, DUCTWAY, position, positionWhere, spot } from './positions';

test.describe('unpainted', () => {
  test.use({ paints: false });

  test('a click opens a door, and a shot goes through a ductway on 5+', async ({ player, page }) => {
    const [near, far] = DUCTWAY.mouths;
    await openPosition(
      player,
      position({ 'a-tongs': before(DOOR, -1), 'a-dross': before(near, 0.8), 'b-rue': before(far, 0.8) }),
    );
    await player.select('a-dross');
    await player.clickModel('b-rue');
    await expect(player.panel('Attack')).toContainText(/Hit\s*33%.*Through the ductway.*Ductway.*5\+/s);
    await page.keyboard.press('Space');
    await expect(player.log()).toContainText('Dross shoots through the ductway at Rue');
    await expect(player.panel('Last roll')).toContainText('Dross: ');
    await player.press(/^End/);
    await player.answer({ actor: 'b-henbane', offer: 'end' });

    await player.select('a-tongs');
    await player.clickModel(DOOR.id);
    await expect(player.log()).toContainText('The door opens');
    await player.clickPoint(before(DOOR, 1.5));
    await expect(player.log()).toContainText(/Tongs moves 2\.\d"/);
  });

  test('beside a door, the strip against a fighter offers only attacks', async ({ player, page }) => {
    await page.goto('/');
    await player.press(/^Learn to play/);
    await player.press(/^Gang Fight/, page.getByRole('dialog'));
    await player.press('Do it for me');
    await player.clickModel('b-foxglove');
    await expect(page.getByRole('navigation', { name: 'Actions' })).toContainText('Operate Door');
    await expect(player.panel('Attack')).toContainText(/Shoot.*Charge/s);
    await expect(player.panel('Attack')).not.toContainText(/Operate Door|Access Terminal/);
  });

  test('a Charge shows its chance, snaps to contact, and the enemy strikes back', async ({ player, page }) => {
    const places = { 'a-tongs': spot(10, 2), 'b-cantor-vesper': spot(16.5, 2) };
    const charge = { actor: 'a-tongs', offer: 'charge', target: 'b-cantor-vesper' };
    await openPosition(
      player,
      positionWhere(places, charge, ({ decision }) => decision.choice.topic === 'free-fight'),
    );
    await player.select('a-tongs');
    await player.press('Charge');
    await player.clickModel('b-cantor-vesper');
    // 5.5" with Movement 4 needs a 2 on the D3.
    await expect(player.panel('Attack')).toContainText(/Reaches\s*67%/);
    await expect(page.getByText('5.5": roll 2 or 3')).toBeVisible();
    await page.keyboard.press('Space');
    await expect(player.panel('Attack')).toContainText('3 attack dice, one of them for the Charge');
    await page.keyboard.press('Space');
    await expect(page.getByRole('status')).toHaveText(/Nightshade Choir\s*Reaction · Out of turn/);
    await page.keyboard.press('Space');
    await expect(player.log()).toContainText('Cantor Vesper strikes back at Tongs');
  });
});

test('a flame names those it will catch, and then hits just those', async ({ player, page }) => {
  await openPosition(
    player,
    position({ 'a-bellows': spot(8, 2), 'b-rue': spot(12, 2), 'b-tansy': spot(15, 2.6), 'b-foxglove': spot(18.5, 2) }),
  );
  await player.select('a-bellows');
  await player.press('Spray');
  await player.clickPoint(spot(13.6, 2));
  await expect(player.panel('Attack')).toContainText('Catches Rue, Tansy');
  await expect(player.panel('Attack')).not.toContainText('Foxglove');
  await page.keyboard.press('Space');
  await expect(player.log()).toContainText('The template hits Rue, Tansy');
  expect((await player.look()).state.fighters['b-foxglove'].posture).toBe('standing');
});
