import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterEach, expect, it, vi } from 'vitest';
import { listenAsUsual } from './serve';

const servers = [];
const made = (answer?) => servers[servers.push(createServer(answer)) - 1];
afterEach(() => {
  for (const server of servers.splice(0)) server.close();
  vi.restoreAllMocks();
});

/** The port of a server of this test's own, which stands in for the usual one. */
async function occupiedBy(manifest) {
  const server = made(({ url }, response) => response.end(url === '/manifest.webmanifest' ? manifest : ''));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server.address().port;
}

it('starts no second server where Parapet is served already', async () => {
  const server = made();
  expect(await listenAsUsual(server, await occupiedBy('{"name":"Parapet"}'))).toBe(false);
  expect(server.listening).toBe(false);
});

it.each(['{"name":"Recipes"}', '<title>Parapet</title>', 'null'])(
  'takes a free port, with a warning, where another program answers %s',
  async (manifest) => {
    const warning = vi.spyOn(console, 'error').mockImplementation(() => undefined);
    const [server, usual] = [made(), await occupiedBy(manifest)];
    expect(await listenAsUsual(server, usual)).toBe(true);
    expect(server.address().port).not.toBe(usual);
    expect(warning).toHaveBeenCalledWith(expect.stringContaining(`Port ${usual} is in use`));
  },
);
