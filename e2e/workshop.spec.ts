import AxeBuilder from '@axe-core/playwright';
import { Matrix4, Vector3 } from 'three';
import { cubeAt } from '../src/battlefield/geometry/grid';
import { toScene } from '../src/scene/axes';
import { expect, skipDrawCalls, test, watchForFaults } from './fixtures';
import { Player } from './player';

test.use({ paints: false });

/** Presses at the first point and lets go at the last. Each is inches east, north and up. */
async function drag(player, ...points) {
  const { page } = player;
  await player.settle();
  const camera = new Matrix4().fromArray(await page.evaluate(() => window.inspectCamera()));
  const { width, height } = page.viewportSize();
  for (const [index, [x, y, z]] of points.entries()) {
    const clip = new Vector3(...toScene({ x, y, z })).applyMatrix4(camera);
    await page.mouse.move(((clip.x + 1) / 2) * width, ((1 - clip.y) / 2) * height);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

async function linkShown(player, title) {
  await player.press('Share');
  const link = await player.page.getByRole('textbox', { name: title, exact: true }).inputValue();
  await player.press('Close');
  return link;
}

test('a force and a table are built, played on, and opened from links in a fresh profile', async ({
  player,
  page,
  browser,
  baseURL,
}) => {
  const audit = async () => {
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 140)}`))).toEqual([]);
  };
  const type = (name, text) => page.getByRole('textbox', { name, exact: true }).fill(text);
  await page.goto('/?seed=2');
  await player.press(/^Workshop/);
  await player.press('New force');
  await type('Force name', '<i>Tin Hats</i>');
  await player.press('New unit');
  await type('Unit name', 'Sapper');
  await type('Cost', '9');
  await type('Shoot', '3+');
  await expect(page.getByRole('status', { name: 'Cost of the list' })).toContainText('9 of 50');
  await expect(page.getByRole('status', { name: 'Force rules' })).toContainText('Not a legal list');
  await audit();
  const forceLink = await linkShown(player, 'Link');
  await player.press('Back to the workshop');

  await player.press('New battlefield');
  await type('Battlefield name', 'The Step');
  await player.press('Half turn');
  await player.press('Ramp');
  await page.waitForFunction(() => window.inspectCamera);
  await drag(player, [10.5, 4.5, 0], [10.5, 8, 0]);
  await expect(player.panel('Checks')).toContainText('The ramp at D2 leads nowhere');
  await audit();
  await player.press('Floor');
  await drag(player, [10.5, 7.5, 3], [13.5, 7.5, 3]);
  await expect(player.panel('Checks')).toContainText('Nothing is cut off');
  await page.keyboard.press('Control+z');
  await expect(player.panel('Checks')).toContainText('The ramp at E7 leads nowhere');
  await page.keyboard.press('Control+Shift+z');
  const tableLink = await linkShown(player, 'Link');
  await expect(page.getByRole('main')).toHaveAttribute('data-saved', 'true');

  await page.reload();
  await player.press('Back to the workshop');
  await expect(player.panel('Forces')).toContainText('<i>Tin Hats</i>');
  await audit();
  await player.press(/^The Step/);
  await player.press('Play');
  for (const seat of ['Player 1', 'Player 2'])
    await player.panel(seat).getByRole('combobox', { name: 'Your forces' }).selectOption({ label: '<i>Tin Hats</i>' });
  await expect(
    player.panel('Player 1').or(player.panel('The battle')).filter({ hasText: 'exactly one Leader' }),
  ).not.toHaveCount(0);
  await player.press('Done for us');
  await player.press('Start battle');
  const { choice, state, view } = await player.look();
  expect(view.setup.battlefield.floors.map(({ at }) => `${at}`).sort()).toEqual(['4,3,2', '4,6,2', '5,3,2', '5,6,2']);
  const [id, ramp] = [`${choice.side}1`, state.sides[choice.side].zone === 0 ? cubeAt(4, 2, 1) : cubeAt(5, 7, 1)];
  await player.select(id);
  await player.clickCube(ramp);
  const played = await player.look();
  expect(played.state.models[id]).toMatchObject({ name: 'Sapper', cube: ramp });
  const gameLink = await linkShown(player, 'Position link');
  await page.close();

  const profile = await browser.newContext();
  await profile.addInitScript(skipDrawCalls);
  const friend = new Player(await profile.newPage());
  const faults = watchForFaults(friend.page, baseURL);
  await friend.page.goto(tableLink);
  await expect(friend.page.getByRole('textbox', { name: 'Battlefield name' })).toHaveValue('The Step');
  await friend.page.goto(forceLink);
  await expect(friend.page.getByRole('status', { name: 'Cost of the list' })).toContainText('9 of 50');
  await friend.page.goto(gameLink);
  expect((await friend.look()).view).toEqual(played.view);
  expect(faults).toEqual([]);
  await profile.close();
});
