import { readFile } from 'node:fs/promises';
import { writeGame } from '../src/files/games/game-file';
import { ambush, GUNNER, position, ROAD, standing, TANK } from './cubes/positions';
import { expect, linkOf, openPosition, test, watchForFaults } from './fixtures';
import { Player } from './player';

test.use({ paints: false });

const saved = (page) => expect(page.getByRole('main')).toHaveAttribute('data-saved', 'true');
const storedGames = (player) => player.panel('Your games').getByRole('listitem');
const moment = async (player) => {
  const { state, choice } = await player.look();
  return { state, choice };
};

/** Opens the ambush, and plays up to the gunner's reaction. With no Duck to ask about, its shot is rolled at once. */
async function inReaction(player) {
  await openPosition(player, ambush({ sides: { a: { hand: [] } } }));
  await player.answer({ actor: TANK, offer: 'move', cube: ROAD });
  await player.answer({ offer: GUNNER });
  await expect(player.panel('Attack')).toBeVisible();
  await saved(player.page);
}

async function exported(page, press) {
  const [download] = await Promise.all([page.waitForEvent('download'), press()]);
  return { name: download.suggestedFilename(), text: await readFile(await download.path(), 'utf8') };
}

test('a reload resumes in the middle of a reaction, and neither it nor undo re-rolls a die', async ({
  player,
  page,
}) => {
  await inReaction(player);
  const before = await moment(player);
  await page.reload();
  expect(await moment(player)).toEqual(before);
  await expect(page.getByRole('status')).toContainText('Reaction');
  await page.keyboard.press('Space');
  await expect(player.log()).toContainText('shoots at');
  const dice = await player.panel('Last roll').innerText();

  await page.keyboard.press('Control+z');
  await expect(page.getByRole('dialog')).toContainText('Wardens and Cinder Pact, do you both agree?');
  await player.press('We both agree');
  await expect(player.log()).toContainText('Both sides agree to undo Cinder Pact’s last step, past a roll');
  await saved(page);
  await page.reload();
  expect(await moment(player)).toEqual(before);
  await page.keyboard.press('Space');
  await expect(player.panel('Last roll')).toHaveText(dice, { useInnerText: true });
});

test('a move is undone and redone freely, replayed from the log, and branched from', async ({ player, page }) => {
  await openPosition(player, position({ models: { [TANK]: standing(4, 2) } }));
  const row = async () => (await player.look()).state.models[TANK].cube.row;
  await player.answer({ actor: 'a1', offer: 'get-mean' });
  await page.keyboard.press('e');
  await player.answer({ actor: TANK, offer: 'move', cube: ROAD });
  await player.press(/^Undo/);
  expect(await row()).toBe(2);
  await player.press(/^Redo/);
  expect(await row()).toBe(3);

  await player.press(/Gets Mean/, player.log());
  await player.press(/is Enraged$/, player.log());
  await expect(player.panel('Replay')).toContainText('is Enraged');
  expect(await row()).toBe(2);
  await page.getByRole('slider').press('End');
  expect(await row()).toBe(3);
  await player.press('Branch from here');
  const { state, choice } = await player.look();
  expect([state.models[TANK].cube.row, state.models.a1.aggression, choice.topic]).toEqual([2, 'enraged', 'turn']);
  await player.press('Home');
  await expect(storedGames(player)).toHaveText([/^Scene \(branch\)/, /^SceneCube/]);
});

test('a link opens the same decision in a fresh profile, and a cut-off one changes nothing', async ({
  player,
  page,
  browser,
  baseURL,
}) => {
  await inReaction(player);
  const before = await moment(player);
  await player.press('Share');
  const link = await page.getByRole('textbox', { name: 'Position link' }).inputValue();
  await expect(player.panel('Position link')).toContainText(`${link.length.toLocaleString('en')} characters`);
  await page.close();

  const profile = await browser.newContext();
  const friend = new Player(await profile.newPage());
  const faults = watchForFaults(friend.page, baseURL);
  await friend.page.goto(`${link}.`);
  expect(await moment(friend)).toEqual(before);
  await friend.page.goto(link.slice(0, 2000));
  await expect(friend.page.getByRole('alert')).toContainText('This link is cut off');
  expect(await moment(friend)).toEqual(before);
  expect(faults).toEqual([]);
  await profile.close();
});

test('stored games are continued, renamed, exported, deleted with undo, and opened from files', async ({
  player,
  page,
}) => {
  await openPosition(player, position({ round: 3 }));
  await player.press('Home');
  await expect(player.button(/^Continue/)).toContainText('Round 3');
  await player.press('Rename');
  await page.keyboard.type('Friday <night>');
  await page.keyboard.press('Enter');
  await expect(storedGames(player)).toContainText('Friday <night>');
  const file = await exported(page, () => player.press('Export'));
  expect(file.name).toBe('Friday-night.parapet.json');
  await player.press('Delete');
  await expect(storedGames(player)).toHaveCount(0);
  await player.press('Undo');
  await expect(storedGames(player)).toHaveCount(1);

  const [picker] = await Promise.all([page.waitForEvent('filechooser'), player.press(/^Open a game/)]);
  await picker.setFiles({ name: 'game.txt', mimeType: 'text/plain', buffer: Buffer.from(`\ufeff${file.text}\r\n`) });
  expect((await player.look()).state.round).toBe(3);
  const drop = async (text) => {
    const dataTransfer = await page.evaluateHandle((content) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], 'game.json'));
      return transfer;
    }, text);
    await page.dispatchEvent('canvas', 'drop', { dataTransfer });
  };
  await drop('{"name": "shopping list"}');
  await expect(page.getByRole('alert')).toContainText('This is not a Parapet file.');
  await drop(writeGame('Dropped', position({ round: 5 }).history()));
  await expect(page.locator('.round')).toContainText('5 of 8');
  await player.press('Home');
  await expect(storedGames(player)).toHaveCount(3);
  await player.press(/^Continue/);
  expect((await player.look()).state.round).toBe(5);
});

test('two tabs on one game never overwrite each other', async ({ player, page, context }) => {
  await openPosition(player, position());
  await saved(page);
  const other = new Player(await context.newPage());
  await other.page.goto(page.url());
  await other.answer({ actor: 'a1', offer: 'get-mean' });
  await saved(other.page);
  await page.bringToFront();
  await player.answer({ actor: 'a1', offer: 'overwatch' });
  await expect(page.getByRole('alert')).toContainText('this tab now saves to "Scene (copy)"');
  await saved(page);
  for (const tab of [player, other]) await tab.page.reload();
  expect((await player.look()).state.models.a1).toMatchObject({ aggression: 'alert', overwatch: true });
  expect((await other.look()).state.models.a1).toMatchObject({ aggression: 'enraged', overwatch: false });
});

for (const [trouble, sabotage] of Object.entries({
  'refuses storage': () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  },
  'storage is full': () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  },
})) {
  test(`when the browser says "${trouble}", play goes on with a warning and an export`, async ({ player, page }) => {
    await page.addInitScript(sabotage);
    await page.goto(linkOf(position()));
    await player.answer({ actor: 'a1', offer: 'get-mean' });
    await expect(page.getByRole('alert')).toContainText(trouble);
    const { text } = await exported(page, () => player.press('Export'));
    expect(JSON.parse(text).checkpoints.at(-1).inputs).toMatchObject([{ answer: { offer: 'get-mean' } }]);

    // An answer that has not reached IndexedDB still outlasts a reload.
    page.on('dialog', (dialog) => dialog.accept());
    await page.reload();
    expect((await player.look()).state.models.a1.aggression).toBe('enraged');
  });
}
