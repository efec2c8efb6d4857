import { cubeAt } from '../src/battlefield/grid';
import { expect, quickBattle, test } from './fixtures';

const TANK = 'a2';
const MORTAR = 'b3';

/** Ends an activation that is still open, and then the Turn. */
async function finishTurn(player) {
  const { side } = (await player.look()).state.turn;
  for (let seen = await player.look(); seen.state.turn.side === side; seen = await player.look()) {
    await player.page.keyboard.press(seen.choice.topic === 'turn' ? 'p' : seen.choice.offers ? 'Space' : 'e');
  }
}

test('an Indirect shot is aimed, refused when too near, and rolled with its modifiers in the log', async ({
  player,
  page,
}) => {
  const { state } = await quickBattle(player, 1);
  await player.select(MORTAR);
  await expect(player.panel('Model card')).toContainText('crew 2 of 2');
  await player.button('Shoot').hover();
  await expect(page.getByRole('tooltip')).toContainText('A Rapid Fire weapon cannot Shoot.');

  await player.press('Indirect');
  await expect(page.getByText('Sheltered: not visible from above.')).toBeVisible();
  await player.clickCube({ ...state.models[MORTAR].cube, col: 8 });
  await expect(page.locator('.hint')).toContainText('Too near: 3 cubes or less.');
  await expect(player.panel('Attack')).toBeHidden();

  await player.clickCube(cubeAt(2, 3, 2));
  // Out of sight: two dice at 5+, of which at least one succeeds three times in four.
  await expect(player.panel('Attack')).toContainText(/Cube not in sight\s*−1\s*2 dice at 5\+/);
  await expect(player.panel('Attack')).toContainText(/On target\s*75%/);
  await page.keyboard.press('Enter');
  await expect(player.log()).toContainText('fires Indirect at B3 level 2');
  await expect(player.log()).toContainText('3 dice, −1 Cube not in sight');
  await expect(player.log()).toContainText('Explosion in');
  await expect(player.panel('Last roll').getByRole('img').first()).toHaveAccessibleName(/^[1-8]/);
});

test('a vehicle drives up a ramp and onto a roof', async ({ player, page }) => {
  await quickBattle(player, 1);
  await player.answer({ actor: 'b6', offer: 'end' });
  await finishTurn(player);
  await player.select(TANK);
  await player.button('Climb').hover();
  await expect(page.getByRole('tooltip')).toContainText('A Vehicle changes level only by a ramp.');
  await player.clickCube(cubeAt(4, 3, 1));
  await page.keyboard.press('Space');

  // Everyone else stands still until the tank's next activation.
  for (
    let seen = await player.look();
    seen.state.round < 2 || !seen.choice.actors?.includes(TANK);
    seen = await player.look()
  ) {
    for (const key of seen.choice.offers ? ['Space'] : seen.actor ? ['e'] : ['n', 'e']) await page.keyboard.press(key);
  }
  await player.select(TANK);
  await player.clickCube(cubeAt(2, 3, 2));
  await expect(player.log()).toContainText('takes the ramp to C3');
  await expect(player.log()).toContainText('takes the ramp to B3 level 2');
  expect((await player.look()).state.models[TANK].at.z).toBe(3);
});

test('a move is warned of Overwatch, and the reaction is plainly the other side’s', async ({ player, page }) => {
  await quickBattle(player, 1);
  await player.answer({ actor: 'b4', offer: 'overwatch' });
  await finishTurn(player);
  await expect(page.getByRole('img', { name: 'Overwatch' })).toBeVisible();
  await player.select(TANK);
  await player.hoverCube(cubeAt(4, 3, 1));
  await expect(page.locator('.hint')).toContainText('Draws Overwatch from Soot Gunner 1');
  await player.clickCube(cubeAt(4, 3, 1));

  await expect(page.getByRole('status')).toHaveText(/Cinder Pact\s*Overwatch · Out of turn/);
  await player.press('Always', player.panel('Decision'));
  await expect(page.getByRole('status')).toHaveText(/Cinder Pact\s*Reaction · Out of turn/);
  await expect(player.panel('Attack')).toContainText('Tollgate Tank');
  await player.toggle('Duck for Tollgate Tank');
  await expect(player.panel('Attack')).toContainText(/Duck\s*\+1/);
  await page.keyboard.press('Space');
  await expect(player.log()).toContainText('Soot Gunner 1 shoots at Tollgate Tank');
  await expect(player.log()).toContainText('Wardens plays Duck');
  await expect(page.getByRole('status')).toHaveText(/Wardens\s*Turn/);
});

test('a concession ends on the result screen, and a rematch can swap sides', async ({ player }) => {
  await quickBattle(player, 1);
  await player.press('Concede');
  await player.press('Concede as Wardens');
  await expect(player.panel('Result')).toContainText('Victory for Cinder Pact');
  await player.press('Swap sides');
  await expect(player.panel('Result')).toBeHidden();
  const { view, state } = await player.look();
  expect([view.setup.players.a.force.id, view.setup.players.b.force.id, state.round]).toEqual([
    'cinder-pact',
    'wardens',
    1,
  ]);
});

test.describe('with motion', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });

  test('a move is acted out, and Space skips to its end', async ({ player, page }) => {
    await page.clock.install();
    await quickBattle(player, 1);
    await player.select('b6');
    const { cube } = (await player.look()).decision
      .offers('b6')
      .find(({ id }) => id === 'move')
      .targets.find((target) => !target.refusal);
    await page.clock.runFor(1000);
    const { x, y } = await player.pixelOfCube(cube);
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
    await page.mouse.click(x, y);
    await expect(player.button(/^Skip/)).toBeVisible();
    await page.keyboard.press('Space');
    await expect(player.button(/^Skip/)).toBeHidden();
    await page.clock.resume();
    expect((await player.look()).state.models.b6.cube).toEqual(cube);
  });
});
