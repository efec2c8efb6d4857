import { expect, fromMenu, openPosition, test } from '../fixtures';
import { covered, HIDER, MARKER, secretBattle, spot } from './positions';

test.use({ paints: false });

test('games that differ only in their secrets give the same text, overlays and camera', async ({ player, page }) => {
  const seen = async () => {
    // Past the moment at which a hover's whole preview takes over from its glance.
    await page.evaluate(() => new Promise((done) => setTimeout(done, 100)));
    await player.settle();
    const { viewProjection, cut } = await player.look();
    const labels = await page
      .locator('.label-anchor')
      .evaluateAll((anchors) => anchors.map(({ textContent, style }) => `${textContent} ${style.transform}`).sort());
    const camera = viewProjection.map((each) => Math.round(each * 1000) + 0);
    return { text: await page.locator('main.hud').innerText(), labels, camera: `${camera} ${cut}` };
  };
  const gestures = [
    () => player.clickModel(MARKER),
    () => player.hoverPoint(spot(13.5, 5)),
    () => player.clickPoint(spot(13.5, 5)),
    async () => {
      for (const _ of ['strip', 'marker']) await page.keyboard.press('Escape');
      await player.clickModel('a1');
      await player.clickModel(MARKER, { shifted: true });
    },
    async () => {
      await player.select('a1');
      await player.clickModel('b2');
    },
    async () => {
      await player.press(/^Hold to peek/, player.panel('Hands'));
      await player.clickActor(HIDER);
      await page.keyboard.press('m');
      await player.clickModel(HIDER);
      for (const key of 'gvc') await page.keyboard.press(key);
      await page.mouse.move(640, 5);
    },
  ];
  const games = [];
  for (const game of [covered('trooper', spot(13.5, 5)), covered('mine', spot(16.4, 13))]) {
    await page.goto('about:blank');
    await openPosition(player, game);
    const screens = [];
    for (const gesture of gestures) {
      await gesture();
      screens.push(await seen());
    }
    games.push(screens);
  }
  expect(games[1]).toEqual(games[0]);
  const [, hovered, clicked, , aimed] = games[1];
  expect(hovered.labels.join()).toContain('Move');
  expect(clicked.text).toContain('Measured as a plain trooper');
  expect(clicked.text).toContain('Peek with C, and confirm it');
  expect(aimed.text).toMatch(/Shoot: Constable/i);
});

test('a game is shared from in front of the curtain', async ({ player, page }) => {
  await openPosition(player, secretBattle());
  for (const name of ['Share', 'Send the game to Harbour Watch']) {
    await player.press(name);
    await expect(page.getByRole('dialog')).toContainText('Hand over everything');
    await page.keyboard.press('Escape');
  }
  await expect(player.panel('Curtain')).toBeVisible();
});

test('against the computer secrets are hidden, its seat is not taken unawares, and sides really swap', async ({
  player,
  page,
}) => {
  const seat = (name, level) => player.press(level, page.getByRole('group', { name: `${name} is played by` }));
  const secrets = async () => (await player.look()).view.setup.secrets;
  await page.goto('/?seed=1');
  await seat('Player 2', 'Easy computer');
  await player.press(/^Custom battle/);
  await expect(player.button('Hidden')).toHaveAttribute('aria-pressed', 'true');
  await player.press('Back');
  await player.press(/^Orders & Reactions/);
  expect(await secrets()).toBe('hidden');
  await expect(page.locator('main.hud')).not.toContainText(/Lookout|Stowaway|Undertow|Hide my secrets/);

  await fromMenu(player, 'Person or computer');
  await seat('Night Ferry', 'Person');
  await player.press('Leave it to the computer');
  await page.keyboard.press('Escape');
  await expect(player.panel('Night Ferry').getByLabel('Easy computer')).toBeVisible();

  await fromMenu(player, /^Concede/);
  await expect(player.button(/^Concede as/)).toHaveText(['Concede as Harbour Watch']);
  await player.press(/Harbour Watch/, page.getByRole('dialog'));
  await player.press('Swap sides');
  await expect(player.panel('Harbour Watch').getByLabel('Easy computer')).toBeVisible();
  expect([(await player.look()).choice.side, await secrets()]).toEqual(['b', 'hidden']);
});
