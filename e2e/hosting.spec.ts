import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, test } from '@playwright/test';
import sirv from 'sirv';
import { build } from 'vite';
import { watchForFaults } from './fixtures';
import { Player } from './player';

const SUB_PATH = '/club/games/parapet/';
const NEXT_TITLE = 'Parapet, next version';

test.use({ serviceWorkers: 'allow' });

/** A static host that forbids HTTP caching, so that only the service worker can stand in for it. */
async function startHost() {
  let folder = 'dist';
  const strays = [];
  const server = createServer((request, response) => {
    if (!request.url.startsWith(SUB_PATH)) strays.push(request.url);
    request.url = request.url.slice(SUB_PATH.length - 1);
    response.setHeader('Cache-Control', 'no-store');
    sirv(folder, { dev: true })(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    address: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    strays,
    publish: (next) => {
      folder = next;
    },
    stop: () => server.close().closeAllConnections(),
  };
}

/** A build in which every script has another name, as after a real change. */
async function buildNextVersion(outDir) {
  const retitle = { name: 'retitle', transformIndexHtml: (html) => html.replace(/(?<=<title>).*(?=<)/, NEXT_TITLE) };
  const output = { entryFileNames: 'assets/next-[hash].js', chunkFileNames: 'assets/next-[hash].js' };
  await build({ logLevel: 'error', plugins: [retitle], build: { outDir, rolldownOptions: { output } } });
  return outDir;
}

let host: Awaited<ReturnType<typeof startHost>>;
let faults: string[][];

test.beforeEach(async () => {
  host = await startHost();
  faults = [];
});

test.afterEach(() => {
  host.stop();
  expect([...faults.flat(), ...host.strays]).toEqual([]);
});

async function open(context, rest = '') {
  const page = await context.newPage();
  faults.push(watchForFaults(page, host.address));
  await page.goto(host.address + rest);
  return page;
}

async function startsBattle(page) {
  const player = new Player(page);
  await player.press(/^Quick battle/);
  expect((await player.look()).state.round).toBe(1);
}

const offlineCopyIsMade = (page) => page.evaluate(() => navigator.serviceWorker.ready.then(() => true));

const updateIsWaiting = (page) => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));

/** Asks for each script of a build, as a tab does when it first needs a rule set. */
async function expectScriptsOf(folder, page) {
  const scripts = readdirSync(`${folder}/assets`).filter((name) => name.endsWith('.js'));
  expect(scripts.length).toBeGreaterThan(1);
  for (const name of scripts)
    expect(await page.evaluate(async (url) => (await fetch(url)).status, `assets/${name}`), name).toBe(200);
}

test('the game runs under a sub-path, and offline after one visit', async ({ context }) => {
  const visit = await open(context, '?seed=1');
  await offlineCopyIsMade(visit);
  await startsBattle(visit);
  await visit.close();
  host.stop();

  const offline = await open(context, '?seed=2');
  await startsBattle(offline);
  const fonts = await offline.evaluate(() => Promise.all([...document.fonts].map((font) => font.load().then(() => 1))));
  expect(fonts.length).toBeGreaterThan(0);
  expect(await offline.evaluate(async () => (await (await fetch('manifest.webmanifest')).json()).name)).toBe('Parapet');
  await offline.close();

  const linked = await open(context, `index.html#${'x'.repeat(64_000)}`);
  await expect(linked.getByText('Quick battle').first()).toBeVisible();
});

test('a new version leaves an open tab alone, and comes with the next tab', async ({ context }, testInfo) => {
  const next = await buildNextVersion(testInfo.outputPath('next'));
  const first = await open(context, '?seed=1');
  await offlineCopyIsMade(first);
  await first.evaluate(() => Object.assign(window, { isSameVisit: true }));

  host.publish(next);
  const second = await open(context);
  await expect(second).toHaveTitle(NEXT_TITLE);
  await expect.poll(() => updateIsWaiting(second)).toBe(true);
  await expectScriptsOf('dist', first);
  host.stop();
  await expectScriptsOf(next, second);
  await second.close();

  await startsBattle(first);
  expect(await first.evaluate(() => window.isSameVisit)).toBe(true);
  const workers = context.serviceWorkers();
  await first.close();

  await expect.poll(() => workers.at(-1).evaluate(() => self.serviceWorker.state)).toBe('activated');
  const offline = await open(context);
  await expect(offline).toHaveTitle(NEXT_TITLE);
  await expect(offline.getByRole('button', { name: /^Quick battle/ })).toBeVisible();
});
