import { expect, openPosition, test } from '../fixtures';
import { overprints } from '../labels';
import { position, secretBattle, spot } from './positions';

const [CONSTABLE, BREAKWATER] = ['a2', 'a6'];
const [FIRST, SECOND] = ['b2', 'b3'];

test('a move in view draws one panel of reactions, and the exchange is told pair by pair', async ({ player, page }) => {
  await openPosition(
    player,
    position({ [CONSTABLE]: spot(13.5, 5), [FIRST]: spot(17.2, 17), [SECOND]: spot(15.9, 16) }),
  );
  await player.select(CONSTABLE);
  await player.hoverPoint(spot(16.5, 5.2));
  await expect(page.getByText('Seen by Deckhand 1, Deckhand 2')).toBeVisible();
  await player.clickPoint(spot(16.5, 5.2));
  await expect(player.panel('Attack')).toContainText(/Deckhand 1.*Rifle · 14.*Deckhand 2.*Rifle · 14/s);
  await page.keyboard.press('Space');
  await player.clickModel(FIRST);
  await expect(player.panel('Attack')).toContainText(/3 dice at 15.*1 die at 14/s);
  await page.keyboard.press('Space');
  await expect(player.log()).toContainText('Constable 1 v Deckhand 1');
  await expect(player.panel('Last roll')).toContainText(/BS\s*12.*Range.*BS\s*11.*Deckhand 2/s);
});

test.describe('unpainted', () => {
  test.use({ paints: false });

  test('the warnings of a hovered move keep clear of the labels under the enemies', async ({ player, page }) => {
    await openPosition(player, position({ [CONSTABLE]: spot(13.5, 5), [FIRST]: spot(17.2, 17) }));
    await player.select(CONSTABLE);
    await player.hoverPoint(spot(16.5, 5.2));
    await expect(page.locator('.label.hint')).toContainText('Seen by Deckhand 1');
    await expect(page.locator('.label.exposure')).toBeVisible();
    expect(await overprints(page)).toEqual([]);
  });

  test('an Impact Template is rolled against each trooper under it, and a Direct one is not rolled', async ({
    player,
    page,
  }) => {
    const places = { [BREAKWATER]: spot(16.5, 8), [FIRST]: spot(16.4, 13), [SECOND]: spot(16.9, 16) };
    for (const [weapon, lines] of [
      ['scattergun', ['Scattergun Template', 'Breakwater v Deckhand 1', 'Breakwater v Deckhand 2']],
      ['hand-torch', ['Hand torch covers Deckhand 1', 'Hand torch covers Deckhand 2']],
    ]) {
      await page.goto('about:blank');
      await openPosition(player, position(places));
      await player.select(BREAKWATER);
      await player.clickModel(FIRST);
      await player.setRow('weapon', weapon);
      await expect(player.panel('Attack')).toContainText(/Deckhand 1 down.*Deckhand 2 down/s);
      await page.keyboard.press('Space');
      await player.answer({ offer: 'react', rows: { [FIRST]: 'dodge', [SECOND]: 'dodge' } });
      await player.press(/^End Order/);
      for (const line of lines) await expect(player.log()).toContainText(line);
    }
  });

  test('Lieutenants are named behind the curtain, and markers show only to a peek', async ({ player, page }) => {
    await openPosition(player, secretBattle());
    for (const [side, leader] of [
      ['Harbour Watch', /^Quay Gunner/],
      ['Night Ferry', /^Deckhand 2/],
    ]) {
      await expect(player.panel('Curtain')).toContainText(side);
      await expect(player.button(leader, player.panel('Decision'))).toBeHidden();
      await player.press(/^Show the table/);
      await player.press(leader, player.panel('Decision'));
    }
    // The winner of the initiative lets Night Ferry go first.
    await player.answer({ offer: (await player.look()).choice.side === 'b' ? 'first' : 'second' });
    await expect(player.log()).toContainText('Round 1: Night Ferry');
    await expect(player.log()).not.toContainText(/Quay Gunner|Deckhand/);
    const lookout = page.getByRole('button', { name: /Lookout/ });
    await expect(lookout).toHaveCount(0);
    await page.keyboard.down('c');
    await expect(lookout).toHaveCount(1);
    // A shorter press is a tap, which leaves the look on.
    await page.waitForTimeout(500);
    await page.keyboard.up('c');
    await expect(lookout).toHaveCount(0);
  });
});
