import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { IDBFactory } from 'fake-indexeddb';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { openText } from '../../files/open';
import { contentOf, relabelled } from '../../files/works';

const DAY = 86_400_000;
const sample = (name) => readFileSync(`src/files/samples/${name}`, 'utf8');
const force = await openText(sample('force-cubes-1.json'));
const table = await openText(sample('battlefield-1.json'));

/** As in a browser, its entries are its own properties. */
class WebStorage {
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
  key(index) {
    return Object.keys(this)[index];
  }
  get length() {
    return Object.keys(this).length;
  }
}

/** A tab has modules of its own. These hear nothing from each other until they sync, which is the worst case. */
async function openTab(session = new WebStorage()) {
  vi.resetModules();
  vi.stubGlobal('sessionStorage', session);
  const tab = {
    session,
    ...(await import('./saved-games')),
    ...(await import('./saved-works')),
    ...(await import('./collections')),
    ...(await import('./backup')),
    ...(await import('../workshop/workshop')),
    ...(await import('../notices')),
  };
  (await import('./start')).startStorage();
  await tab.syncAll();
  return tab;
}

const names = (entries) => entries.map(({ name }) => name).sort();
const works = (tab) => names(tab.useSavedWorks.getState().entries);
const games = (tab) => names(tab.useSavedGames.getState().entries);
const notices = (tab) => tab.useNotices.getState().notices.map(({ text }) => text);
const openWork = (tab) => tab.useWorkshop.getState().openWork;
const named = (work, name) => relabelled(work, { name });
const edit = (tab, description) => tab.amend(relabelled(openWork(tab), { description }));
const descriptions = (tab) => tab.useSavedWorks.getState().entries.map(({ work }) => contentOf(work).description);
const workNamed = (tab, name) => tab.useSavedWorks.getState().entries.find((entry) => entry.name === name);

function saveGame(tab, id, text, revision = 0) {
  const entry = { id, name: id, revision, savedAt: Date.now(), summary: '', isFinished: false, standings: {} };
  tab.savedGames.save({ entry, text });
}

const failing = (object, method, name) =>
  vi.spyOn(object.prototype, method).mockImplementation(() => {
    throw new DOMException('On purpose', name);
  });
const fillStorage = () => failing(IDBObjectStore, 'put', 'QuotaExceededError');

function newBrowser() {
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('localStorage', new WebStorage());
}

beforeEach(() => {
  newBrowser();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
  vi.stubGlobal('addEventListener', () => undefined);
  vi.stubGlobal('navigator', {});
  vi.stubGlobal(
    'BroadcastChannel',
    class {
      postMessage() {}
    },
  );
});
afterEach(() => {
  vi.clearAllTimers();
  vi.restoreAllMocks();
});

async function twoTabsOn(work) {
  const a = await openTab();
  a.receive(named(work, 'Mine'));
  await a.syncAll();
  const b = await openTab();
  b.openWorkshop(workNamed(b, 'Mine').work);
  return [a, b];
}

/** Waits for the writes without reading the list, as when a click lands before the window has looked. */
const written = (tab) => tab.savedWorks.load('');

describe('two tabs', () => {
  it.each([force, table])('keep what B added to a $kind when A, B and A change it in turn', async (work) => {
    const [a, b] = await twoTabsOn(work);
    for (const [tab, description] of [
      [a, 'A once'],
      [b, 'B’s unit'],
      [a, 'A twice'],
    ]) {
      edit(tab, description);
      await written(tab);
    }
    const later = await openTab();
    expect(contentOf(workNamed(later, 'Mine').work).description).toBe('A twice');
    expect(contentOf(workNamed(later, 'Mine (copy)').work).description).toBe('B’s unit');
    expect(notices(b)).toEqual([expect.stringContaining('this one is now "Mine (copy)"')]);

    b.undoWork();
    await b.syncAll();
    expect(descriptions(b).sort()).toEqual(['A twice', contentOf(work).description].sort());
  });

  it('lose no change, in whatever order they edit, write and look', async () => {
    const steps = fc.array(fc.tuple(fc.nat(1), fc.constantFrom('edit', 'edit', 'write', 'sync')), { maxLength: 12 });
    await fc.assert(
      fc.asyncProperty(steps, async (order) => {
        newBrowser();
        const tabs = await twoTabsOn(relabelled(force, { description: '' }));
        const marks = [];
        for (const [index, [which, step]] of order.entries()) {
          const tab = tabs[which];
          if (step === 'edit') {
            marks.push(`[${index}]`);
            edit(tab, contentOf(openWork(tab)).description + marks.at(-1));
          } else await (step === 'sync' ? tab.syncAll() : written(tab));
        }
        for (const tab of [...tabs, ...tabs]) await tab.syncAll();
        for (const mark of marks) expect(descriptions(tabs[0]).join()).toContain(mark);
      }),
      { seed: 1, numRuns: 15 },
    );
  });

  it('never write a game over a later save, however far the stale one has counted', async () => {
    const [a, b] = [await openTab(), await openTab()];
    saveGame(a, 'Duel', 'A’s move');
    await a.syncAll();
    saveGame(b, 'Duel', 'B’s move', 7);
    await b.syncAll();
    const stored = (await b.savedGames.loadAll()).map(({ entry, text }) => [entry.name, text]);
    expect(Object.fromEntries(stored)).toEqual({ Duel: 'A’s move', 'Duel (copy)': 'B’s move' });
  });

  it('a change to a work that the other has deleted brings it back, and emptying the bin spares it', async () => {
    const [a, b] = await twoTabsOn(force);
    await a.deleteEntry(a.savedWorks, workNamed(a, 'Mine'));
    const { bin } = a.useSavedWorks.getState();
    edit(b, 'Still wanted');
    await b.syncAll();
    await a.eraseFromBin(a.savedWorks, bin);
    expect(descriptions(a)).toEqual(['Still wanted']);
    expect(notices(b)).toEqual(['"Mine" is back from the bin.']);
  });
});

it('undo in the workshop survives leaving a work and coming back', async () => {
  const tab = await openTab();
  tab.receive(table);
  edit(tab, 'Changed');
  tab.openWorkshop();
  tab.openWorkshop(tab.useSavedWorks.getState().entries[0].work);
  tab.undoWork();
  expect(descriptions(tab)).toEqual([table.battlefield.description]);
  await tab.syncAll();
});

describe('a failed write', () => {
  it('stays listed and reported, and is written once another work is erased to make room', async () => {
    const tab = await openTab();
    tab.addWork(named(table, 'Old'));
    await tab.syncAll();
    const full = fillStorage();
    tab.addWork(named(force, 'New'));
    await tab.syncAll();
    expect([works(tab), tab.useSavedWorks.getState().writeTrouble]).toEqual([['New', 'Old'], 'full']);

    vi.stubGlobal('confirm', () => false);
    await tab.deleteEntry(tab.savedWorks, workNamed(tab, 'Old'));
    expect(works(tab)).toEqual(['New', 'Old']);
    vi.stubGlobal('confirm', () => true);
    await tab.deleteEntry(tab.savedWorks, workNamed(tab, 'Old'));
    expect([works(tab), tab.useSavedWorks.getState().writeTrouble]).toEqual([['New'], 'full']);

    full.mockRestore();
    await vi.runOnlyPendingTimersAsync();
    await written(tab);
    expect(tab.useSavedWorks.getState()).toMatchObject({ pending: [], writeTrouble: undefined });
    expect(works(await openTab())).toEqual(['New']);
  });

  it('outlasts a reload, for games and works alike', async () => {
    const tab = await openTab();
    const full = fillStorage();
    tab.addWork(named(force, 'New'));
    saveGame(tab, 'First', '1');
    saveGame(tab, 'Second', '2');
    await tab.syncAll();
    full.mockRestore();
    await openTab(tab.session);
    const other = await openTab();
    expect([works(other), games(other), tab.session.length]).toEqual([['New'], ['First', 'Second'], 0]);
  });

  it('makes no copy when a reload comes between two of one tab’s own writes', async () => {
    const tab = await openTab();
    tab.receive(named(force, 'Mine'));
    await tab.syncAll();
    let atReload;
    const { put } = IDBObjectStore.prototype;
    const spy = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...values) {
      if (atReload) throw new DOMException('The page has gone.', 'AbortError');
      edit(tab, 'typed');
      atReload = Object.assign(new WebStorage(), tab.session);
      return put.apply(this, values);
    });
    edit(tab, 'type');
    await tab.syncAll();
    // The second edit's own write must fail too.
    await tab.syncAll();
    spy.mockRestore();
    const reloaded = await openTab(atReload);
    expect([works(reloaded), descriptions(reloaded)]).toEqual([['Mine'], ['typed']]);
  });

  it('leaves no half of a game', async () => {
    const tab = await openTab();
    saveGame(tab, 'Duel', 'before');
    await tab.syncAll();
    const { put } = IDBObjectStore.prototype;
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value, key) {
      if (key.startsWith('label')) throw new DOMException('Full', 'QuotaExceededError');
      return put.call(this, value, key);
    });
    saveGame(tab, 'Duel', 'after', 1);
    await tab.syncAll();
    expect((await (await openTab()).savedGames.load('Duel')).text).toBe('before');
  });
});

it('a failed read keeps the list, says so, and is tried again', async () => {
  const tab = await openTab();
  tab.addWork(named(force, 'Mine'));
  await tab.syncAll();
  const broken = failing(IDBObjectStore, 'getAll', 'UnknownError');
  await tab.syncAll();
  expect([works(tab), tab.useSavedWorks.getState().readTrouble]).toEqual([['Mine'], 'refused']);
  const other = await openTab();
  expect(other.useSavedWorks.getState()).toMatchObject({ isRead: false, readTrouble: 'refused' });
  await expect(other.makeBackups()).rejects.toThrow('On purpose');
  broken.mockRestore();
  await vi.runOnlyPendingTimersAsync();
  await written(other);
  expect([works(other), other.useSavedWorks.getState().readTrouble]).toEqual([['Mine'], undefined]);
});

it('a dropped connection is reopened, with no warning', async () => {
  const transaction = vi.spyOn(IDBDatabase.prototype, 'transaction');
  const tab = await openTab();
  for (const connection of transaction.mock.contexts) connection.close();
  tab.addWork(named(force, 'Mine'));
  await written(tab);
  expect(tab.useSavedWorks.getState()).toMatchObject({ pending: [], writeTrouble: undefined });
  expect(works(await openTab())).toEqual(['Mine']);
});

it('the bin outlasts a reload, gives things back whole, and keeps them for 30 days', async () => {
  const tab = await openTab();
  tab.addWork(named(force, 'Mine'));
  saveGame(tab, 'Duel', 'moves');
  for (const { collection, entries } of tab.listings())
    for (const entry of entries) await tab.deleteEntry(collection, entry);

  vi.setSystemTime(Date.now() + 29 * DAY);
  const later = await openTab();
  expect(later.listings().map(({ entries, bin }) => [names(entries), names(bin)])).toEqual([
    [[], ['Duel']],
    [[], ['Mine']],
    [[], []],
  ]);
  await later.restoreFromBin(later.savedGames, later.savedGames.find('Duel'));

  vi.setSystemTime(Date.now() + 2 * DAY);
  const last = await openTab();
  expect([games(last), (await last.savedGames.load('Duel')).text]).toEqual([['Duel'], 'moves']);
  expect(await last.savedWorks.loadAll()).toEqual([]);
});

describe('a backup', () => {
  async function backup() {
    const tab = await openTab();
    tab.addWork(named(force, 'Force'));
    tab.addWork(named(table, 'Table'));
    saveGame(tab, 'Duel', sample('game-1.json'));
    await tab.deleteEntry(tab.savedWorks, tab.savedWorks.find(contentOf(tab.addWork(named(force, 'Binned'))).id));
    localStorage.setItem('parapet.settings', '{"speed":"fast"}');
    localStorage.setItem('parapet.computers', '{"b":"easy"}');
    localStorage.setItem('another site', 'private');
    return { tab, file: (await tab.makeBackups())[0] };
  }
  const contents = async (tab) =>
    (await Promise.all(tab.COLLECTIONS.map((each) => each.loadAll())))
      .flat()
      .filter(({ entry }) => !entry.deletedAt)
      .map(({ entry: { id, name, savedAt }, text }) => ({ id, name, savedAt, text }));

  it('restores everything in a new browser, and a second time adds nothing', async () => {
    const { tab, file } = await backup();
    const before = await contents(tab);
    newBrowser();
    localStorage.setItem('parapet.settings', '{"speed":"slow"}');
    const fresh = await openTab();
    await fresh.restoreBackup(file);
    await fresh.restoreBackup(file);
    expect(await contents(fresh)).toEqual(before);
    expect({ ...localStorage }).toEqual({
      'parapet.settings': '{"speed":"slow"}',
      'parapet.computers': '{"b":"easy"}',
    });
    expect(notices(fresh)).toEqual(['Restored 0 of the backup’s 3 games and works, and 3 were here already.']);
  });

  it('sets its version beside one that has changed since, once, and takes a twin out of the bin', async () => {
    const { tab, file } = await backup();
    tab.saveWork(relabelled(workNamed(tab, 'Force').work, { description: 'Newer' }));
    saveGame(tab, 'Duel', 'played on', 1);
    await tab.deleteEntry(tab.savedWorks, workNamed(tab, 'Table'));
    await tab.restoreBackup(file);
    await tab.restoreBackup(file);
    expect([...games(tab), ...works(tab)]).toEqual(['Duel', 'Duel (restored)', 'Force', 'Force (restored)', 'Table']);
    expect(workNamed(tab, 'Force').work.force.description).toBe('Newer');
    expect((await tab.savedGames.load('Duel')).text).toBe('played on');
  });

  it('holds what could not be written, and says when there is no room to restore it', async () => {
    const tab = await openTab();
    fillStorage();
    tab.addWork(named(force, 'New'));
    const [text] = await tab.makeBackups();
    expect(names(JSON.parse(text).items)).toEqual(['New']);
    newBrowser();
    const fresh = await openTab();
    await fresh.restoreBackup(text);
    expect(notices(fresh)).toEqual([expect.stringMatching(/^Restored 0 .* storage is full\. Keep the file/)]);
  });

  it('of version 1 is restored whole', async () => {
    const tab = await openTab();
    await tab.restoreBackup(sample('backup-1.json'));
    expect([...games(tab), ...works(tab)]).toEqual(['Friday night', 'Night Watch', 'Underworks 1']);
    const { entry, text } = await tab.savedGames.load('g1');
    expect(entry.standings).toEqual({ 'a duck': { standing: 'always', round: 1 } });
    expect((await openText(text)).game.facts.length).toBeGreaterThanOrEqual(27);
    expect(localStorage.getItem('parapet.computers')).toBe('{"b":"easy"}');
  });
});
