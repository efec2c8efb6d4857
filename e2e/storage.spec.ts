// What a release has left in a browser must open in every later one. The samples are never rewritten.
import { readFileSync } from 'node:fs';
import { ganger, items, yak } from '../src/files/rosters/testing/files';
import { expect, fromMenu, test } from './fixtures';

test.use({ paints: false });

/** In a sample, "@name" stands for the text of that sample file. */
const sample = (name) =>
  JSON.parse(readFileSync(`e2e/samples/${name}`, 'utf8'), (_, value) =>
    /^@/.test(value) ? readFileSync(`src/files/samples/${value.slice(1)}`, 'utf8') : value,
  );

async function fillStorage(stored) {
  for (const area of ['localStorage', 'sessionStorage'])
    for (const [key, value] of Object.entries(stored[area]))
      window[area].setItem(key, typeof value === 'string' ? value : JSON.stringify(value));
  for (const [path, entries] of Object.entries(stored.indexedDB)) {
    const [database, name] = path.split('/');
    const request = indexedDB.open(database);
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore(name);
      for (const [key, value] of Object.entries(entries)) store.put(value, key);
    };
    await new Promise((done) => request.addEventListener('success', done));
    request.result.close();
  }
}

async function visitWith(page, stored) {
  await page.route('/blank', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' }),
  );
  await page.goto('/blank');
  await page.evaluate(fillStorage, stored);
  await page.goto('/');
}

const picked = (within) => within.getByRole('button', { pressed: true });

async function expectZapperReadAs(page, reading) {
  const buffer = Buffer.from(JSON.stringify(yak([ganger('Ash', { equipment: items('Zapper') })])));
  await page.locator('input[type="file"]').setInputFiles({ name: 'gang.json', mimeType: 'text/plain', buffer });
  await expect(page.getByRole('combobox', { name: 'Zapper' })).toHaveValue(reading);
  await page.keyboard.press('Escape');
}

test('all that the first release stores is read', async ({ page, player }) => {
  await visitWith(page, sample('storage-1.json'));
  await expect(picked(page)).toHaveText(['Person', 'Easy computer']);
  await expect(player.button(/^Friday night/)).toContainText('to move');
  await expect(player.button(/^Friday night/).locator('.thumbnail circle')).not.toHaveCount(0);
  await player.press('Settings');
  await expect(picked(page.getByRole('dialog'))).toHaveText(['Fast', 'Instant', 'Large', 'Low', 'Muted']);
  await player.press('Close');
  await expectZapperReadAs(page, 'bolt-pistol');

  await player.press(/^Custom battle/);
  await expect(page.getByRole('textbox', { name: 'Player 1 name' })).toHaveValue('Ada');
  await expect(player.panel('Player 1').getByRole('combobox', { name: 'Your forces' })).toHaveValue('own-f1');
  await expect(picked(player.panel('Player 1'))).toHaveText(['Person']);
  await expect(player.panel('Player 1').getByRole('combobox', { name: 'Mission' })).toHaveValue('breakthrough');
  await expect(picked(player.panel('Player 2'))).toContainText(['Deep Guild']);
  await expect(picked(player.panel('The battle'))).toContainText(['Generated', 'Done for us', 'Our own', 'Hidden']);
  await expect(page.getByRole('textbox', { name: 'Seed' })).toHaveValue('77');
  await expect(page.getByRole('combobox', { name: 'Your battlefields' })).toContainText('Underworks 1');
  await player.press('Back');

  await player.press(/^Friday night/);
  expect((await player.look()).logLines).toBeGreaterThanOrEqual(9);
  await fromMenu(player, 'Standing answers');
  await expect(picked(page.getByRole('group', { name: 'Play Duck' }))).toHaveText(['Always', 'Ask if it could kill']);
  await player.press('Close');
});

test('the first release’s unwritten save is taken up after a reload', async ({ page, player }) => {
  await visitWith(page, sample('storage-1.json'));
  await page.goto('/#stored=g2');
  await player.press('Home');
  await expect(player.panel('Your games').locator('li b')).toHaveText(['Cut short', 'Friday night']);
});

test('the bin and the unwritten changes of version 2 are read', async ({ page, player }) => {
  await page.clock.setFixedTime(1790000000000 + 86_400_000);
  await visitWith(page, sample('storage-2.json'));
  await expect(player.panel('Your games').locator('li b')).toHaveText(['Cut short']);
  await player.press(/^Workshop/);
  await expect(player.panel('Battlefields').locator('li b')).toHaveText(['Underworks 1']);
  await player.press('Bin (2)');
  await expect(player.panel('Bin').locator('li b')).toHaveText(['Friday night', 'Sample']);
});

test('a damaged or unknown entry costs only itself', async ({ page, player }) => {
  const stored = sample('storage-1.json');
  const { 'parapet/games': games, 'parapet-workshop/works': works } = stored.indexedDB;
  Object.assign(stored.localStorage['parapet.settings'], { speed: 'warp', later: true });
  Object.assign(stored.localStorage['parapet.computers'], { a: 'hard' });
  Object.assign(stored.localStorage['parapet.corrections.gangs'], { 'Equipment:other': 7 });
  stored.localStorage['parapet.custom-battle.cubes'] = '{"cut off';
  Object.assign(games['label g1'], { savedAt: 'noon', standings: null, later: true });
  games['label g3'] = 3;
  works['own-f1'].text = works['own-f1'].text.replace(/"version": ?1/, '"version": 2');
  works['own-x'] = null;
  await visitWith(page, stored);

  await expect(picked(page)).toHaveText(['Person', 'Easy computer']);
  await player.press('Settings');
  await expect(picked(page.getByRole('dialog'))).toHaveText(['Normal', 'Instant', 'Large', 'Low', 'Muted']);
  await player.press('Close');
  await expectZapperReadAs(page, 'bolt-pistol');
  await expect(player.panel('Your games').locator('li b')).toHaveText(['Cut short', 'Friday night']);
  await player.press(/^Workshop/);
  await expect(player.panel('Forces')).toContainText('comes from a newer Parapet');
  await expect(player.panel('Battlefields').locator('li b')).toHaveText(['Underworks 1']);
});
