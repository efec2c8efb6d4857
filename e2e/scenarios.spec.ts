import AxeBuilder from '@axe-core/playwright';
import { Matrix4, Vector3 } from 'three';
import { toScene } from '../src/scene/axes';
import { plainAnswer } from './cubes/tactics';
import { expect, quickBattle, skipDrawCalls, test, watchForFaults } from './fixtures';
import { Player } from './player';

test.use({ paints: false });

/** Presses at the first point and lets go at the last. Each is inches east and north, on the ground. */
async function paint(player, ...points) {
  const { page } = player;
  await player.settle();
  const camera = new Matrix4().fromArray(await page.evaluate(() => window.inspectCamera()));
  const { width, height } = page.viewportSize();
  for (const [index, [x, y]] of points.entries()) {
    const clip = new Vector3(...toScene({ x, y, z: 0 })).applyMatrix4(camera);
    await page.mouse.move(((clip.x + 1) / 2) * width, ((1 - clip.y) / 2) * height);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

async function audit(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 140)}`))).toEqual([]);
}

test('a raid with a corner zone and reinforcements is written, tested, and played from its link in a fresh profile', async ({
  player,
  page,
  browser,
  baseURL,
}) => {
  const type = (name, text) => page.getByRole('textbox', { name, exact: true }).fill(text);
  const pick = (name, label) => page.getByRole('combobox', { name, exact: true }).first().selectOption({ label });
  await page.goto('/#workshop=cubes');
  await player.press('New scenario');
  await type('Scenario name', '<b>Pump raid</b>');
  await type('Briefing', 'Wreck the pump before the watch turns out.');
  await type('Rounds', '3');
  await player.press('Player 1');
  await type('Role', 'Attacker');
  await type('Most models', '3');
  await pick('Add a shape', 'South-west corner');
  await player.press('Player 2');
  await type('Role', 'Defender');
  await type('Most models', '3');
  await player.press('Add reinforcements');
  await player.press('Cut away above level 1');
  await player.press('Paint', page.getByRole('group', { name: 'Deployment zone' }));
  await page.waitForFunction(() => window.inspectCamera);
  await paint(player, [13.5, 22.5], [22.5, 19.5]);
  await player.press('Objectives');
  await pick('Add an objective', 'Destroy something');
  await type('Name', 'Pump');
  await pick('Scored by', 'Attacker');
  await expect(player.panel('Checks')).toContainText('The objective "Pump" has no place on the table.');

  await expect(page.getByRole('main')).toHaveAttribute('data-saved', 'true');
  await page.reload();
  await player.press('Objectives');
  await player.press(/^Pump/);
  await page.waitForFunction(() => window.inspectCamera);
  await player.press('Cut away above level 1');
  await paint(player, [13.5, 10.5]);
  await expect(player.panel('Checks')).toContainText('every objective can be reached');
  await page.keyboard.press('Control+z');
  await expect(player.panel('Checks')).toContainText('has no place on the table');
  await page.keyboard.press('Control+Shift+z');
  await audit(page);

  await player.press('100 games');
  await player.press('Test');
  await expect(page.getByRole('list', { name: 'Win rates' })).toContainText(/Attacker wins \d+%Defender wins \d+%/);
  await player.press('Cancel');
  await expect(player.button('Test')).toBeVisible();
  await player.press('Share');
  const link = await page.getByRole('textbox', { name: 'Link', exact: true }).inputValue();
  await page.close();

  const profile = await browser.newContext();
  await profile.addInitScript(skipDrawCalls);
  const friend = new Player(await profile.newPage());
  const faults = watchForFaults(friend.page, baseURL);
  await friend.page.goto(link.replace('#', '?seed=1#'));
  await expect(friend.panel('Scenario')).toContainText('<b>Pump raid</b>, 3 rounds. Wreck the pump');
  await friend.press('Pick the crew', friend.panel('Player 1'));
  await friend.page
    .getByRole('button', { name: /^One fewer/, disabled: false })
    .last()
    .click();
  await expect(friend.page.getByLabel('Cost of the crew')).toContainText('2 of 3 models');
  await friend.press('Done');
  await friend.press('Done for us');
  await friend.press('Start battle');
  let seen = await friend.look();
  await expect(friend.panel('Briefing')).toContainText('3 points for each Pump that you destroy.');
  await expect(friend.panel('Briefing')).toContainText('1 of the list arrives in round 2.');
  await audit(friend.page);
  const cubesOf = (side) => seen.pieces.filter((piece) => piece.side === side).map(({ cube }) => cube);
  expect(cubesOf('a').map(({ col, row }) => col <= 3 && row <= 3)).toEqual([true, true]);
  expect(cubesOf('b').map(({ col, row }) => col >= 5 && row >= 7)).toEqual([true, true]);

  while (seen.state.round < 2) {
    await friend.answer(plainAnswer(seen));
    seen = await friend.look();
    await expect(friend.panel('Briefing')).toBeHidden();
  }
  expect(seen.state.models.b3.status).toBe('on-table');
  expect(faults).toEqual([]);
  await profile.close();
});

test('the briefing opens a quick battle, goes with one key, and comes back from the score', async ({
  player,
  page,
}) => {
  await quickBattle(player, 1);
  await expect(player.panel('Briefing')).toContainText('Purge');
  await page.keyboard.press('Escape');
  await expect(player.panel('Briefing')).toBeHidden();
  await page
    .getByTitle(/^What scores/)
    .first()
    .click();
  await expect(player.panel('Briefing')).toContainText('Has 0, and would have 0 if it ended now');
});

test('the briefing tells a secret mission only to its owner, during a peek', async ({ player, page }) => {
  await page.goto('/?seed=1#custom=cubes');
  for (const pick of ['Secret missions', 'Done for us', 'Start battle']) await player.press(pick);
  const { choice, view, state } = await player.look();
  const drawn = view.setup.scenario.missions.find(({ id }) => id === state.scenario.missions[choice.side]);
  const briefing = player.panel('Briefing');
  await expect(briefing.getByText(/^A secret mission/)).toHaveCount(2);
  await expect(briefing).not.toContainText(drawn.briefing);
  await page.keyboard.press('c');
  await expect(briefing.getByText(/^A secret mission/)).toHaveCount(1);
  await expect(briefing).toContainText(drawn.briefing);
});

test('a position on the practice board is saved as a scenario, and played from there', async ({ player, page }) => {
  await page.goto('/?seed=1#custom=cubes/practice');
  for (const step of ['Open the board', 'Deploy both lists']) await player.press(step);
  const placesOf = ({ pieces }) => pieces.map(({ id, cube }) => [id, cube]);
  const posed = placesOf(await player.look());
  for (const step of ['Save as scenario', 'Open in the editor']) await player.press(step);
  await expect(player.panel('Scenario form')).toContainText('It starts from the position on the table');
  for (const step of ['Play', 'Start battle']) await player.press(step);
  await expect(player.panel('Briefing')).toContainText('Position: Purge');
  expect(placesOf(await player.look())).toEqual(posed);
});
