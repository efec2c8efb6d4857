import { cubeAt } from '../../src/battlefield/geometry/grid';
import { expect, fromMenu, openPosition, test } from '../fixtures';
import { ambush, GUNNER, MORTAR, position, positionWhere, ROAD, standing, TANK } from './positions';

test('an Indirect shot is aimed, refused when too near, and rolled with its modifiers in the log', async ({
  player,
  page,
}) => {
  await openPosition(
    player,
    position({
      models: { [MORTAR]: standing(6, 1), 'a3-loader': { ...standing(6, 1), at: { x: 15.5, y: 1.5, z: 0 } } },
    }),
  );
  await player.select(MORTAR);
  await expect(player.panel('Model card')).toContainText('crew 2 of 2');
  await player.press('Indirect', page.getByRole('navigation', { name: 'Actions' }));
  await expect(page.getByText('Sheltered: not visible from above.')).toBeVisible();
  await player.clickCube(ROAD);
  await expect(page.locator('.hint')).toContainText(/Too near: \d cubes or less/);
  await expect(player.panel('Attack')).toBeHidden();

  await player.clickCube(cubeAt(6, 6, 2));
  // Out of sight: two dice at 5+, of which at least one succeeds three times in four.
  await expect(player.panel('Attack')).toContainText(/Cube not in sight\s*−1\s*2 dice at 5\+/);
  await expect(player.panel('Attack')).toContainText(/On target\s*75%/);
  await page.keyboard.press('Enter');
  await expect(player.log()).toContainText('fires Indirect at F6 level 2');
  await expect(player.log()).toContainText('3 dice, −1 Cube not in sight');
  await expect(player.log()).toContainText('Explosion in');
  await expect(player.panel('Last roll').getByRole('img').first()).toHaveAccessibleName(/^[1-8]/);
  await expect(player.panel('Last roll')).toContainText(`${(await player.look()).state.models[MORTAR].name}: `);
});

test('a vehicle cannot climb, but drives up a ramp and onto a roof', async ({ player, page }) => {
  await openPosition(player, position({ models: { [TANK]: standing(4, 3) } }));
  await player.select(TANK);
  await page.keyboard.press('a');
  await expect(page.getByRole('menuitem', { name: 'Climb' })).toContainText('A Vehicle changes level only by a ramp.');
  await page.keyboard.press('Escape');
  await player.clickCube(cubeAt(2, 3, 2));
  await expect(player.log()).toContainText('takes the ramp to C3');
  await expect(player.log()).toContainText('takes the ramp to B3 level 2');
  expect((await player.look()).state.models[TANK].at.z).toBe(3);
});

test('a move is warned of Overwatch, and the reaction is plainly the other side’s', async ({ player, page }) => {
  await openPosition(player, ambush());
  await expect(page.getByRole('img', { name: 'Overwatch' })).toBeVisible();
  await player.select(TANK);
  await player.hoverCube(ROAD);
  await expect(page.locator('.hint')).toContainText('Draws Overwatch from Soot Gunner 1');
  await player.clickCube(ROAD);

  await expect(page.getByRole('status')).toHaveText(/Cinder Pact\s*Overwatch · Out of turn/);
  await player.press('Always', player.panel('Decision'));
  await expect(page.getByRole('status')).toHaveText(/Cinder Pact\s*Reaction · Out of turn/);
  await player.panel('Attack').getByText('Workings').click();
  await expect(player.panel('Attack').getByRole('columnheader')).toHaveText(['Their answer', 'No card', 'Duck']);
  await expect(player.panel('Attack').getByRole('switch', { name: /Duck/ })).toBeHidden();
  await page.keyboard.press('Space');
  await expect(player.panel('Decision')).toContainText(/Wardens.*Tollgate Tank is about to roll Survive/);
  await player.press(/^Play Duck/);
  await expect(player.log()).toContainText('Soot Gunner 1 shoots at Tollgate Tank');
  await expect(player.log()).toContainText('Wardens play Duck');
  await expect(page.getByRole('status')).toHaveText(/Wardens\s*Turn/);
});

test('the last kill ends on the result screen, and a rematch can swap sides', async ({ player }) => {
  const dead = Object.fromEntries(['b1', 'b2', 'b3', 'b3-loader', 'b5', 'b6'].map((id) => [id, { status: 'dead' }]));
  const models = { ...dead, [TANK]: standing(4, 3), [GUNNER]: standing(4, 5) };
  const shot = { actor: TANK, offer: 'shoot', target: GUNNER, rows: { aim: 'yes' } };
  await openPosition(
    player,
    positionWhere({ models, sides: { b: { commander: null } } }, [shot], (game) => game.state.result),
  );
  await player.answer(shot);
  await expect(player.panel('Result')).toContainText(/Wardens win\s*Every enemy was killed/);
  await player.press('Swap sides');
  await expect(player.panel('Result')).toBeHidden();
  const { view, state } = await player.look();
  expect([view.setup.players.a.force.id, view.setup.players.b.force.id, state.round]).toEqual([
    'cinder-pact',
    'wardens',
    1,
  ]);

  await fromMenu(player, 'Concede');
  await player.press('Concede as Wardens');
  await expect(player.panel('Result')).toContainText('Cinder Pact wins');
});

test('the cards picked at the end of a Round are the ones kept, and Alt with a key answers nothing', async ({
  player,
  page,
}) => {
  const sides = { a: { playedCard: true, deck: ['dash', 'nerve', 'steady'] }, b: { playedCard: true, deck: [] } };
  await openPosition(player, position({ phase: 'round-end', sides }));
  await player.toggle('Dash');
  await page.keyboard.press('Alt+1');
  await player.press(/^Keep/, player.page.locator('.strip'));
  expect((await player.look()).state.sides.a).toMatchObject({ hand: ['duck', 'nerve', 'steady'], deck: [null] });
});

test.describe('with motion', () => {
  test.use({ paints: false, contextOptions: { reducedMotion: 'no-preference' } });

  test('Space skips a move, and does not answer for the opponent if it comes just too late', async ({
    player,
    page,
  }) => {
    await page.clock.install();
    await openPosition(player, ambush());
    await page.clock.runFor(1000);
    await player.select(TANK);
    const { x, y } = await player.pixelOfCube(ROAD);
    // With the clock stopped, only the key can end the animation.
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
    await page.mouse.click(x, y);
    await expect(player.button(/^Skip/)).toBeVisible();
    await page.keyboard.press('Space');
    await expect(player.button(/^Skip/)).toBeHidden();

    await page.keyboard.press('Control+z');
    await page.keyboard.press('Control+y');
    await expect(player.button(/^Skip/)).toBeVisible();
    await page.clock.runFor(450);
    await expect(player.panel('Decision')).toContainText('Test to react?');
    await page.keyboard.press('Space');
    await page.clock.resume();
    const { state, choice } = await player.look();
    expect([state.models[TANK].cube, choice.topic]).toEqual([ROAD, 'overwatch-test']);
  });
});
