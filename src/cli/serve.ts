import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import openInBrowser from 'open';
import sirv from 'sirv';
import { addRelay } from './relay';
import { warn } from './terminal';

const LOOPBACK = '127.0.0.1';
/** Browser storage belongs to an address, so the same port each time keeps a player's settings. */
const USUAL_PORT = 4173;
const BUILT_GAME = fileURLToPath(new URL('../../dist', import.meta.url));
const PATIENCE_MILLISECONDS = 3000;

const addressOf = (port: number): string => `http://${LOOPBACK}:${port}/`;

/** False if the port is taken. */
async function listen(server: Server, port: number, host = LOOPBACK): Promise<boolean> {
  try {
    await once(server.listen(port, host), 'listening');
    return true;
  } catch (error) {
    if (error instanceof Error && 'code' in error && error.code === 'EADDRINUSE') return false;
    throw error;
  }
}

/** Every version serves a manifest with its name. */
async function servesParapet(address: string): Promise<boolean> {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
    const response = await fetch(`${address}manifest.webmanifest`, { signal, redirect: 'error' });
    return (await response.json()).name === 'Parapet';
  } catch {
    return false;
  }
}

/** Listens on the usual port, or else on a free one. False, and it does not listen, if Parapet is there already. */
export async function listenAsUsual(server: Server, usualPort: number): Promise<boolean> {
  if (await listen(server, usualPort)) return true;
  if (await servesParapet(addressOf(usualPort))) return false;
  warn(`Port ${usualPort} is in use. Games that were saved at that address will not be listed at this one.`);
  return listen(server, 0);
}

/** The game and a relay on one port, for everybody on the network. Gives the address to hand out. */
async function serveShared(port: number): Promise<string> {
  const files = sirv(BUILT_GAME, { dev: true, etag: true });
  const server = createServer((request, response) => {
    if (request.url !== '/relays.json') files(request, response);
    else response.writeHead(200, { 'Content-Type': 'application/json' }).end('["/relay"]');
  });
  server.maxConnections = 1000;
  addRelay(server);
  if (!(await listen(server, port, '0.0.0.0'))) throw new Error(`Port ${port} is in use. Choose another with --port.`);
  const bound = (server.address() as AddressInfo).port;
  const shared = Object.values(networkInterfaces())
    .flatMap((each) => each ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => `http://${address}:${bound}/`);
  const [first = addressOf(bound), ...others] = shared;
  warn('Everybody on your network can reach this game and its relay, until you stop it with Ctrl+C.');
  if (shared.length === 0) warn('This computer is on no network just now.');
  console.log(`Parapet is at ${first}`);
  for (const other of others) console.log(`It is also at ${other}`);
  return first;
}

export async function serve({ port, open, share }: { port?: number; open?: boolean; share?: boolean }): Promise<void> {
  if (!existsSync(`${BUILT_GAME}/index.html`)) throw new Error('The game is not built yet. Run "npm run build" first.');
  if (share) {
    const address = await serveShared(port ?? USUAL_PORT);
    if (open) await openInBrowser(address).catch(() => undefined);
    return;
  }
  // In dev mode sirv reads the folder at each request, so a rebuild is served without a restart.
  const server = createServer(sirv(BUILT_GAME, { dev: true, etag: true }));
  if (port !== undefined && !(await listen(server, port)))
    throw new Error(`Port ${port} is in use. Choose another with --port.`);
  if (port === undefined && !(await listenAsUsual(server, USUAL_PORT)))
    warn('Parapet is running already, so no second one is started.');
  const bound = server.address();
  const address = addressOf(bound && typeof bound === 'object' ? bound.port : USUAL_PORT);
  console.log(`Parapet is at ${address}`);
  // A machine without a desktop has no browser to open; the printed address is enough there.
  if (open) await openInBrowser(address).catch(() => undefined);
}
