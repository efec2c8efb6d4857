import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { fileURLToPath } from 'node:url';
import openInBrowser from 'open';
import sirv from 'sirv';
import { warn } from './terminal';

const LOOPBACK = '127.0.0.1';
/** Browser storage belongs to an address, so the same port each time keeps a player's settings. */
const USUAL_PORT = 4173;
const BUILT_GAME = fileURLToPath(new URL('../../dist', import.meta.url));
const PATIENCE_MILLISECONDS = 3000;

const addressOf = (port: number): string => `http://${LOOPBACK}:${port}/`;

/** False if the port is taken. */
async function listen(server: Server, port: number): Promise<boolean> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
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

export async function serve({ port, open }: { port?: number; open?: boolean }): Promise<void> {
  if (!existsSync(`${BUILT_GAME}/index.html`)) throw new Error('The game is not built yet. Run "npm run build" first.');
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
