import 'fake-indexeddb/auto';
import { Mutex } from 'es-toolkit';
import { IDBFactory } from 'fake-indexeddb';
import { beforeEach, expect, it, vi } from 'vitest';
import { Game } from '../../engine/game';
import { branchOf } from '../../engine/history';
import { listingOf } from '../../rules/registry';

const rules = await listingOf('warbands').load();
const campaigns = await listingOf('warbands').campaigns();
const entrants = rules.catalogue.forces.slice(0, 2).map((force) => ({ force }));
const founded = campaigns.found({ id: 'ours', name: 'Ours', seed: 1, entrants }).campaign;
const begun = founded.give({ kind: 'begin', battle: 'battle-1' }).campaign;

function concededBy(side) {
  const game = Game.begin(rules, begun.setupOf('battle-1'), 1);
  game.give({ concedes: side });
  return game.history();
}

/** A tab has modules of its own, and hears nothing from the others. */
async function openTab() {
  vi.resetModules();
  const tab = {
    ...(await import('./open-campaign')),
    ...(await import('./battles')),
    ...(await import('../storage/saved-campaigns')),
    ...(await import('../storage/collections')),
    ...(await import('../storage/backup')),
    ...(await import('../notices')),
  };
  await tab.savedCampaigns.start(() => undefined);
  await tab.loadCampaign('ours');
  return tab;
}

async function tabWith(campaign) {
  const tab = await openTab();
  await tab.keepCampaign(campaign);
  await tab.syncAll();
  await tab.loadCampaign('ours');
  return tab;
}

const openIn = (tab) => tab.useCampaign.getState().open;
const winners = (tab) => openIn(tab).campaign.battles.map(({ report }) => report.winner);
const names = (tab) => tab.useSavedCampaigns.getState().entries.map(({ name }) => name);

beforeEach(() => {
  const lock = new Mutex();
  const request = (_name, work) =>
    lock
      .acquire()
      .then(work)
      .finally(() => lock.release());
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('navigator', { locks: { request } });
  vi.stubGlobal('localStorage', { getItem: () => null, setItem: () => undefined });
  vi.stubGlobal(
    'BroadcastChannel',
    class {
      postMessage() {}
    },
  );
});

it('takes one result of a battle that two tabs end differently at the same moment', async () => {
  const [a, b] = [await tabWith(begun), await openTab()];
  const notes = await Promise.all([
    a.takeResult('ours', concededBy('b'), 'one'),
    b.takeResult('ours', concededBy('a'), 'two'),
  ]);
  expect(notes).toEqual([undefined, expect.stringContaining('counts only once')]);
  const later = await openTab();
  expect([winners(a), winners(b), winners(later)]).toEqual([['a'], ['a'], ['a']]);
  expect(names(later)).toEqual(['Ours']);
});

it('keeps the changes of two tabs that have not heard of each other’s', async () => {
  const [a, b] = [await tabWith(founded), await openTab()];
  await a.give('ours', { kind: 'rename', force: 'force-1', name: 'First' });
  await b.give('ours', { kind: 'rename', force: 'force-2', name: 'Second' });
  expect(openIn(await openTab()).campaign.file.forces.map(({ name }) => name)).toEqual(['First', 'Second']);
});

it('shows what followed a battle after a reload, until it is closed', async () => {
  const tab = await tabWith(begun);
  await tab.takeResult('ours', concededBy('b'), 'one');
  const reloaded = await openTab();
  expect(openIn(reloaded).entry.sequence).toEqual({ from: begun.log.length, battle: 'battle-1' });
  await reloaded.closeSequence('ours');
  expect(openIn(await openTab()).entry.sequence).toBeUndefined();
});

it('does not count a branch as the campaign’s battle', () => {
  const history = concededBy('a');
  expect(history.setup.campaign).toEqual({ id: 'ours', battle: 'battle-1' });
  expect(branchOf(history, 0, 2).setup.campaign).toBeUndefined();
});

it('opens a file beside another version of its campaign, and never over it', async () => {
  const tab = await tabWith(begun);
  expect((await tab.keepCampaign(begun)).id).toBe('ours');
  const copy = await tab.keepCampaign(founded);
  await tab.loadCampaign(copy.id);
  expect(openIn(tab).campaign.file).toEqual({ ...founded.file, id: copy.id, name: 'Ours (opened)' });
  await tab.loadCampaign('ours');
  expect(openIn(tab).campaign.file).toEqual(begun.file);
});

it('leaves a campaign in the bin alone, and restores one from a backup', async () => {
  const tab = await tabWith(begun);
  const [backup] = await tab.makeBackups();
  await tab.deleteEntry(tab.savedCampaigns, openIn(tab).entry);
  expect(await tab.give('ours', { kind: 'cancel', battle: 'battle-1' })).toBeUndefined();
  expect(tab.useNotices.getState().notices.at(-1).text).toBe('Nothing was changed. "Ours" is in the bin.');

  vi.stubGlobal('indexedDB', new IDBFactory());
  const elsewhere = await openTab();
  await elsewhere.restoreBackup(backup);
  await elsewhere.loadCampaign('ours');
  expect(openIn(elsewhere).campaign.file).toEqual(begun.file);
});
