// What a player sees of an attack: the figures, the floating result, the log, the other side's summary and the result.
import { GUNNER, position, positionWhere, standing, TANK } from './cubes/positions';
import { expect, fromMenu, openPosition, test } from './fixtures';

test.use({ paints: false });

const SHOOT = { actor: TANK, offer: 'shoot', target: GUNNER };

/** The tank is the last of its side to act, and its shot will kill the gunner. */
function killingShot() {
  const others = Object.keys(position().state.models).filter((id) => id.startsWith('a'));
  const spent = Object.fromEntries(others.map((id) => [id, { activated: true }]));
  const patch = {
    models: { ...spent, [TANK]: standing(4, 3), [GUNNER]: standing(4, 5) },
    sides: { a: { hand: [] }, b: { hand: [] } },
  };
  return positionWhere(patch, [SHOOT], ({ facts }) => facts.some(({ name }) => name === 'is-killed'));
}

test('a kill floats up, takes one line of the log, and is told to its victim and on the result screen', async ({
  player,
  page,
}) => {
  await page.clock.install();
  await openPosition(player, killingShot());
  await page.evaluate(() => {
    new MutationObserver(() => {
      window.floated ||= /Killed/.test(document.querySelector('.label.callout')?.textContent);
    }).observe(document.body, { subtree: true, childList: true });
  });
  await player.answer(SHOOT);
  await page.waitForFunction(() => window.floated);

  const line = player.button(/Tollgate Tank shoots at Soot Gunner 1.*Killed/, player.log());
  const dice = player.log().locator('.faces').first();
  await expect(dice).toBeHidden();
  await line.click();
  await expect(dice).toBeVisible();

  const recap = player.panel('Their turn');
  await expect(recap).toBeHidden();
  await player.answer({ actor: TANK, offer: 'end' });
  await player.press(/shoots at Soot Gunner 1.*Killed/, recap);
  await expect(player.panel('Replay')).toBeVisible();
  await player.press('Back to the game');
  await player.answer({ actor: 'b1', offer: 'get-mean' });
  await expect(recap).toBeHidden();

  await fromMenu(player, 'Concede');
  await player.press(/^Concede as/);
  const rowOf = (side, name) =>
    page
      .getByRole('list', { name: `Models of ${side}` })
      .getByRole('listitem')
      .filter({ hasText: new RegExp(`^${name}`) });
  await expect(rowOf('Wardens', 'Tollgate Tank')).toContainText(/1 VP\s*Took out Soot Gunner 1/);
  await expect(rowOf('Cinder Pact', 'Soot Gunner 1')).toContainText('Taken out by Tollgate Tank: Killed');
});

test.describe('with animation', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });

  test('an attack is acted out within 150 draw calls, and then nothing is drawn', async ({ player, page }) => {
    await page.clock.install();
    await openPosition(player, killingShot());
    await player.propose((await player.look()).decision.offerOf(SHOOT), SHOOT);
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
    await page.evaluate(() => {
      window.calls = 0;
      for (const call of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'])
        WebGL2RenderingContext.prototype[call] = () => window.calls++;
    });
    const callsInFrameAfter = async (milliseconds) => {
      await page.clock.fastForward(milliseconds);
      await page.evaluate(() => Object.assign(window, { calls: 0 }));
      await page.clock.runFor(16);
      return page.evaluate(() => window.calls);
    };
    await page.keyboard.press('Space');
    await expect(player.button(/^Skip/)).toBeVisible();
    const frames = [];
    while (await player.button(/^Skip/).isVisible()) frames.push(await callsInFrameAfter(150));
    expect(frames.filter((calls) => calls > 0).length).toBeGreaterThan(5);
    expect(Math.max(...frames)).toBeLessThanOrEqual(150);

    await expect(page.locator('.label.callout')).toContainText('Killed');
    for (const _ of [1, 2, 3, 4, 5, 6]) await callsInFrameAfter(1000);
    await expect(page.locator('.label.callout')).toHaveCount(0);
    await page.clock.runFor(200);
    expect(await callsInFrameAfter(0)).toBe(0);
  });
});
