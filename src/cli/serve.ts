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

export async function serve({ port, open }: { port?: number; open?: boolean }): Promise<void> {
  if (!existsSync(`${BUILT_GAME}/index.html`)) throw new Error('The game is not built yet. Run "npm run build" first.');
  // In dev mode sirv reads the folder at each request, so a rebuild is served without a restart.
  const server = createServer(sirv(BUILT_GAME, { dev: true, etag: true }));
  if (!(await listen(server, port ?? USUAL_PORT))) {
    if (port !== undefined) throw new Error(`Port ${port} is in use. Choose another with --port.`);
    warn(`Port ${USUAL_PORT} is in use. Games that were saved at that address will not be listed at this one.`);
    await listen(server, 0);
  }
  const bound = server.address();
  const address = `http://${LOOPBACK}:${typeof bound === 'object' ? bound?.port : port}/`;
  console.log(`Parapet is at ${address}`);
  // A machine without a desktop has no browser to open; the printed address is enough there.
  if (open) await openInBrowser(address).catch(() => undefined);
}
