// The table's aids: the rulebook, sight, the umpire, real dice, the calculator and the keyboard.
import AxeBuilder from '@axe-core/playwright';
import { cubeAt } from '../src/battlefield/geometry/grid';
import { GUNNER, position, standing, TANK } from './cubes/positions';
import { expect, fromMenu, openPosition, test } from './fixtures';

test.use({ paints: false });

test('a move shows who would see whom, and the umpire moves a model and is undone', async ({ player, page }) => {
  await openPosition(player, position({ models: { [TANK]: standing(4, 2), [GUNNER]: standing(4, 5) } }));
  const cubeOf = async (id) => (await player.look()).state.models[id].cube;
  await player.select(TANK);
  await player.hoverCube(cubeAt(4, 3, 1));
  await expect(page.getByRole('img', { name: /^Would be seen by/ }).first()).toBeVisible();
  await expect(page.getByRole('img', { name: /^Would see/ }).first()).toBeVisible();

  const { viewProjection } = await player.look();
  await page.keyboard.press('v');
  await player.settle();
  expect((await player.look()).viewProjection).not.toEqual(viewProjection);
  await page.keyboard.press('Escape');
  for (const legend of [/out of the chosen model’s sight/, /open to fire from above/]) {
    await page.keyboard.press('s');
    await expect(page.getByText(legend)).toBeVisible();
  }

  await fromMenu(player, 'Umpire');
  await player.clickModel(GUNNER);
  await player.clickCube(cubeAt(5, 5, 1));
  await expect(player.log()).toContainText(/The umpire puts .+ in E5/);
  await expect(page.getByRole('main')).toHaveAttribute('data-saved', 'true');
  await page.reload();
  expect(await cubeOf(GUNNER)).toEqual(cubeAt(5, 5, 1));
  await page.keyboard.press('Control+z');
  expect(await cubeOf(GUNNER)).toEqual(cubeAt(4, 5, 1));
});

test('real dice are typed in, and settings outlast a reload', async ({ player, page }) => {
  await page.goto('/?seed=1');
  await player.press('Settings');
  await player.press('Muted');
  await page.reload();
  await player.press('Settings');
  await expect(player.button('Muted')).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('Escape');
  for (const pick of [/^Custom battle/, 'Done for us', 'Our own', 'Start battle']) await player.press(pick);
  const faces = page.getByRole('textbox', { name: 'Faces rolled' });
  const type = async (text) => {
    await faces.fill(text);
    await faces.press('Enter');
  };
  await type('9');
  await expect(page.getByRole('alert')).toHaveText('A d8 has no face 9.');
  await type(' 2 ');
  await type('7');
  expect((await player.look()).choice.side).toBe('b');
  await fromMenu(player, 'How the dice fell');
  await expect(player.panel('Dice of Cinder Pact')).toContainText('1 d8, averaging 7.00 against 4.5');
});

test('a Round of Cube Skirmish is played by keyboard alone', async ({ player, page }) => {
  await page.goto('/?seed=1');
  await player.button(/^Quick battle/).waitFor();
  const keys = async (...all) => {
    for (const key of all) await page.keyboard.press(key);
  };
  await keys('Tab', 'Enter');
  const before = (await player.look()).state.models;
  for (let seen = await player.look(), tries = 0; seen.state.round === 1; seen = await player.look(), tries++) {
    expect(tries).toBeLessThan(80);
    if (seen.choice.offers || seen.choice.suggested) await keys(seen.choice.suggested ? 'Space' : '1');
    else {
      // A step towards the enemy, and an attack on the first target if there is one.
      await keys(...(seen.actor ? [] : ['n']), 'i', 'Space', 'x', 'Space');
      const { drafted, state, choice } = await player.look();
      if (drafted) await keys('Space');
      else if (!choice.offers && (state.activation || choice.side === seen.choice.side)) await keys('e');
    }
  }
  const after = (await player.look()).state.models;
  expect(Object.keys(after).filter((id) => after[id].cube.row !== before[id].cube.row).length).toBeGreaterThan(4);
  await keys('?');
  await expect(page.getByRole('dialog', { name: 'Controls' })).toContainText('Next or previous target');
});

test('a rule’s name opens its entry, and axe finds no serious fault on any screen', async ({ player, page }) => {
  const faults = [];
  const audit = async (screen) => {
    const { violations, passes } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    expect(passes.map(({ id }) => id)).toContain('button-name');
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    faults.push(
      ...serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${screen}: ${id}: ${html.slice(0, 140)}`)),
    );
  };
  const auditDialog = async (name, open) => {
    await open(name);
    await page.getByRole('dialog', { name }).waitFor();
    await audit(name);
    await player.press('Close');
  };
  await page.goto('/');
  for (const name of ['Settings', 'Odds calculator']) await auditDialog(name, (each) => player.press(each));
  await auditDialog('Learn to play', () => player.press(/^Learn to play/));
  await player.press(/^Custom battle/);
  await audit('Custom battle');

  await openPosition(player, position({ models: { [TANK]: standing(4, 3), [GUNNER]: standing(4, 5) } }));
  await player.select(TANK);
  await player.clickModel(GUNNER);
  await page.keyboard.press('h');
  await player.panel('Advice').getByRole('button', { name: 'Do it' }).waitFor();
  await audit('Battle');
  await page.mouse.move(0, 0);
  await player.press('Vehicle', player.panel('Model card'));
  await expect(page.getByRole('article', { name: 'Vehicle', exact: true })).toBeInViewport();
  await page.keyboard.type('ramp');
  await expect(page.getByRole('article').first()).toContainText('Ramps');
  await audit('Rulebook');
  await player.press('Close');
  for (const name of ['Share', 'Controls']) await auditDialog(name, (each) => player.press(each));
  for (const name of ['Standing answers', 'How the dice fell', 'Person or computer'])
    await auditDialog(name, (each) => fromMenu(player, each));
  await fromMenu(player, 'Umpire');
  await audit('Umpire');
  await fromMenu(player, 'Concede');
  await player.press(/^Concede as Wardens/);
  await audit('Result');
  await player.press(/^Round 1/, player.panel('Score by round'));
  await expect(player.panel('Replay')).toBeVisible();
  await audit('Replay');
  await player.press('Home');
  await audit('Home');
  expect(faults).toEqual([]);
});
