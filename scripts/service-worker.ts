// Keeps a copy of the game for offline play. It never skips waiting: taking over deletes the older
// version's files, which an open tab may still ask for.
import { clientsClaim } from 'workbox-core';
import { addRoute, matchPrecache, type PrecacheEntry, precache } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

declare const self: { __WB_MANIFEST: PrecacheEntry[] };

const HOME = new URL('./', location.href).pathname;
const HOST_PATIENCE_MS = 3000;

/** The host's page if it answers, so that opening the game gives the newest version; else the copy. */
async function newestPage(request: Request): Promise<Response> {
  const signal = AbortSignal.timeout(HOST_PATIENCE_MS);
  const hosted = await fetch(request, { cache: 'no-cache', signal }).catch(() => undefined);
  if (hosted && hosted.status < 400) return hosted;
  return (await matchPrecache('index.html')) ?? fetch(request);
}

/** A tab may be newer than this worker. Its files are then in the copy that a waiting worker has made. */
async function assetOfAnyVersion(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

precache(self.__WB_MANIFEST);
// The tab of a first visit also needs the copy, once a new version has replaced its files on the host.
clientsClaim();

registerRoute(
  ({ request, url }) => request.mode === 'navigate' && [HOME, `${HOME}index.html`].includes(url.pathname),
  ({ request }) => newestPage(request),
);
registerRoute(
  ({ url }) => url.pathname.startsWith(`${HOME}assets/`),
  ({ request }) => assetOfAnyVersion(request),
);
addRoute();
