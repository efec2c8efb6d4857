import { Game } from '../src/engine/game';
import { setupFrom } from '../src/kit/set-up/setups';
import { gangs } from '../src/rules/gangs';
import { expect, linkOf, test } from './fixtures';

test.use({ paints: false });

test('Back, Forward and reload keep the set-up and the battle', async ({ player, page }) => {
  await page.goto('/?seed=1');
  await player.press(/^Custom battle/);
  await player.press('Gang Fight');
  await expect(page).toHaveURL('/?seed=1#custom=gangs');
  await player.press('Done for us');
  await page.getByLabel('Player 1 name').fill('Ada');
  await page.reload();
  await expect(player.button('Gang Fight')).toHaveAttribute('aria-pressed', 'true');
  await player.press('Start battle');
  await player.press('Hint');
  await player.press('Do it');
  const { state } = await player.look();

  await page.goBack();
  await expect(page.getByLabel('Player 1 name')).toHaveValue('Ada');
  await page.goBack();
  await expect(player.panel('Your games').getByRole('listitem')).toHaveCount(1);
  await page.goForward();
  await page.goForward();
  expect((await player.look()).state).toEqual(state);
  await page.reload();
  expect((await player.look()).state).toEqual(state);
});

test('Back, Forward and reload keep a force and a battlefield', async ({ player, page }) => {
  await page.goto('/#workshop=warbands');
  for (const [begin, field] of [
    ['New force', 'Force name'],
    ['New battlefield', 'Battlefield name'],
  ]) {
    const name = page.getByRole('textbox', { name: field });
    await player.press(begin);
    await name.fill(`My ${field}`);
    await page.reload();
    await expect(name).toHaveValue(`My ${field}`);
    await player.press('Play');
    await player.button('Start battle').waitFor();
    await page.goBack();
    await expect(name).toHaveValue(`My ${field}`);
    await page.goBack();
    await expect(player.button('Warbands')).toHaveAttribute('aria-pressed', 'true');
    await page.goForward();
    await expect(name).toHaveValue(`My ${field}`);
    await player.press('Back to the workshop');
  }
});

test('a link opens once, and a notice goes with its screen', async ({ player, page }) => {
  await page.goto('/#workshop=cubes/own-gone');
  await expect(page.getByRole('alert')).toContainText('not stored in this browser');
  await expect(page).toHaveURL('/#workshop=cubes');
  await page.goto(linkOf(Game.begin(gangs, setupFrom(gangs, {}), 1)));
  await expect(page).toHaveURL(/#stored=/);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await player.press('Home');
  await page.goBack();
  await player.look();
  await page.goto('/#nonsense');
  await expect(page).toHaveURL('/');
  await expect(player.panel('Your games').getByRole('listitem')).toHaveCount(1);
});

test('a notice covers no control, even on a screen that is full of them', async ({ player, page }) => {
  const covered = () =>
    page.evaluate(() => {
      const notice = document.querySelector('.notices').getBoundingClientRect();
      return [...document.querySelectorAll('#root :is(button, input, select, textarea)')].flatMap((control) => {
        const { left, right, top, bottom } = control.getBoundingClientRect();
        const x = (Math.max(left, notice.left) + Math.min(right, notice.right)) / 2;
        const y = (Math.max(top, notice.top) + Math.min(bottom, notice.bottom)) / 2;
        const meets = left < notice.right && right > notice.left && top < notice.bottom && bottom > notice.top;
        return meets && document.elementsFromPoint(x, y).includes(control) ? control.outerHTML : [];
      });
    });
  const expectClear = async () => {
    await page.evaluate(() => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text', '{"format": "parapet-nothing"}');
      dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
    });
    await expect(page.getByRole('alert')).toBeInViewport({ ratio: 1 });
    await expect.poll(covered).toEqual([]);
  };
  await page.goto('/#custom=cubes');
  await player.button('Start battle').waitFor();
  await expectClear();
  await page.setViewportSize({ width: 700, height: 300 });
  await expectClear();
});
