// The second press of a double click or a double tap never reaches what the first has brought up.
import { GUNNER, position, ROAD, standing, TANK } from './cubes/positions';
import { expect, openPosition, quickBattle, test } from './fixtures';
import { position as dockside, spot } from './orders/positions';

test.use({ paints: false });

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The page has caught up with each press before the next, as it would with a person's hand. */
async function clicks(player, { x, y }, ...counts) {
  const { mouse } = player.page;
  await mouse.move(x, y);
  for (const clickCount of counts) {
    await mouse.down({ clickCount });
    await mouse.up({ clickCount });
    await player.settle();
  }
}

const asks = async (player) => {
  const { choice } = await player.look();
  return `${choice.side} ${choice.topic}`;
};

/** The tank's shot is on the strip, at a gunner who may Duck. */
async function aim(player) {
  const models = { [TANK]: standing(4, 3), [GUNNER]: standing(4, 5) };
  await openPosition(player, position({ models, sides: { b: { hand: ['duck'] } } }));
  await player.select(TANK);
  await player.clickModel(GUNNER);
}

test('End Turn does not go on to Pass for the opponent, and a click of its own does', async ({ player }) => {
  const gone = Object.fromEntries(['b2', 'b5', 'b6'].map((id) => [id, { status: 'dead' }]));
  await openPosition(player, position({ models: gone, sides: { b: { hand: [] } } }));
  await player.answer({ actor: TANK, offer: 'end' });
  const pixel = await middleOf(player.button('End Turn'));
  await clicks(player, pixel, 1, 2, 3);
  await player.page.mouse.move(pixel.x + 1, pixel.y);
  await expect(player.page.locator('button:hover')).toHaveAccessibleName('Pass');
  expect(await asks(player)).toBe('b turn');
  await clicks(player, pixel, 1);
  expect(await asks(player)).toBe('a turn');
});

test('Shoot does not go on to Declare the opponent’s reactions', async ({ player }) => {
  await openPosition(player, dockside({ a2: spot(16.5, 5.2), b2: spot(16.9, 17) }));
  await player.select('a2');
  await player.clickModel('b2');
  await clicks(player, await middleOf(player.button(/^Shoot/, player.panel('Attack'))), 1, 2);
  await expect(player.button(/^Declare/, player.panel('Attack'))).toBeVisible();
  await expect(player.button(/Declare/)).toHaveCount(1);
  expect((await player.look()).choice.side).toBe('b');
});

test('a double click on the floor is one move, and one on Undo is two steps back', async ({ player }) => {
  await openPosition(player, position({ models: { [TANK]: standing(4, 2) } }));
  const before = await player.look();
  await player.select(TANK);
  await clicks(player, await player.pixelOfCube(ROAD), 1, 2);
  const { state, actor } = await player.look();
  expect([state.models[TANK].cube, state.activation.spent, actor]).toEqual([ROAD, 1, TANK]);
  await player.answer({ actor: TANK, offer: 'end' });
  await clicks(player, await middleOf(player.button(/^Undo/)), 1, 2);
  expect(await player.look()).toMatchObject({ logLines: before.logLines, state: before.state });
});

test('a double click on the floor puts an attack away, and does not go on to move', async ({ player }) => {
  await aim(player);
  const { question } = await player.look();
  await clicks(player, await player.pixelOfCube({ ...ROAD, row: 2 }), 1, 2);
  await expect(player.panel('Attack')).toBeHidden();
  expect((await player.look()).question).toBe(question);
});

test('a double click leaves open the dialog that it opens', async ({ player, page }) => {
  await quickBattle(player, 1);
  await clicks(player, await middleOf(player.button('Controls')), 1, 2);
  await expect(page.getByRole('dialog', { name: 'Controls' })).toBeVisible();
  // A click of its own on the same spot is beside the dialog, and closes it.
  await page.mouse.down();
  await page.mouse.up();
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('a double click deletes one game', async ({ player, page }) => {
  for (const seed of [1, 2]) {
    await quickBattle(player, seed);
    await player.answer({ actor: (await player.look()).choice.actors[0], offer: 'end' });
    await expect(page.getByRole('main')).toHaveAttribute('data-saved', 'true');
    await player.press('Home');
  }
  const deletes = player.button('Delete', player.panel('Your games'));
  await expect(deletes).toHaveCount(2);
  await deletes.first().scrollIntoViewIfNeeded();
  const pixel = await middleOf(deletes.first());
  await clicks(player, pixel, 1);
  await expect(deletes).toHaveCount(1);
  await clicks(player, pixel, 2);
  await page.reload();
  await expect(deletes).toHaveCount(1);
});

test('a key that is tapped twice, or held, does not answer for the defender', async ({ player, page }) => {
  await page.clock.install();
  await aim(player);
  // With the clock stopped, the two taps come at the same instant.
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
  for (const _ of ['first', 'second']) {
    await page.keyboard.down('Space');
    await page.keyboard.up('Space');
  }
  await page.clock.resume();
  expect(await asks(player)).toBe('b duck');
  await page.clock.runFor(1000);
  await page.keyboard.press('Space');
  expect(await asks(player)).not.toBe('b duck');

  await player.button('Controls').focus();
  for (const _ of ['press', 'repeat']) {
    await page.keyboard.down('Enter');
    await expect(page.getByRole('dialog', { name: 'Controls' })).toBeVisible();
    await page.clock.runFor(1000);
  }
  await page.keyboard.up('Enter');
  await expect(page.getByRole('dialog', { name: 'Controls' })).toBeVisible();
});
