// A Nostr relay for Parapet's live games alone. It passes their events on and keeps none.
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { EventRepository, LogLevel } from '@nostr-relay/common';
import { NostrRelay } from '@nostr-relay/core';
import { Validator } from '@nostr-relay/validator';
import { type WebSocket, WebSocketServer } from 'ws';
import { EVENT_KIND } from '../live/limits';
import { warn } from './terminal';

export const USUAL_RELAY_PORT = 7447;

export const RELAY_LIMITS = {
  messageBytes: 65_536,
  /** For each address. */
  connections: 64,
  messagesPerMinute: 3000,
  bytesPerMinute: 20_000_000,
  allConnections: 500,
  /** A reader that falls this far behind is dropped. */
  backlogBytes: 4_000_000,
};

class NoStorage extends EventRepository {
  isSearchSupported = (): boolean => false;
  upsert = (): { isDuplicate: boolean } => ({ isDuplicate: false });
  find = (): [] => [];
  destroy = async (): Promise<void> => undefined;
}

/** Takes the server's WebSocket connections. Returns the way to drop them all. */
export function addRelay(server: Server, limits = RELAY_LIMITS): () => void {
  const caches = { filterResultCacheTtl: 0, eventHandlingResultCacheTtl: 0 };
  const relay = new NostrRelay(new NoStorage(), { ...caches, logLevel: LogLevel.ERROR, maxSubscriptionsPerClient: 4 });
  const validator = new Validator({ maxContentLength: limits.messageBytes, maxNumberOfTags: 4 });
  const sockets = new WebSocketServer({ noServer: true, maxPayload: limits.messageBytes });
  const addresses = new Map<WebSocket, string>();
  const spent = new Map<string, { messages: number; bytes: number }>();
  const silent = new WeakSet<WebSocket>();

  const hear = async (socket: WebSocket, address: string, data: Buffer): Promise<void> => {
    const { messages = 0, bytes = 0 } = spent.get(address) ?? {};
    spent.set(address, { messages: messages + 1, bytes: bytes + data.length });
    // One that is told of the limit and goes on is not worth parsing.
    if (messages >= 2 * limits.messagesPerMinute || bytes >= 2 * limits.bytesPerMinute) return socket.terminate();
    const message = await validator.validateIncomingMessage(data);
    const isTooFast = messages >= limits.messagesPerMinute || bytes >= limits.bytesPerMinute;
    if (message[0] === 'EVENT' && (isTooFast || message[1].kind !== EVENT_KIND)) {
      const why = isTooFast ? 'rate-limited: too many events in a minute' : 'blocked: this relay is only for Parapet';
      return socket.send(JSON.stringify(['OK', message[1].id, false, why]));
    }
    await relay.handleMessage(socket, message);
    for (const each of sockets.clients) if (each.bufferedAmount > limits.backlogBytes) each.terminate();
  };

  server.on('upgrade', (request, stream, head) => {
    const address = request.socket.remoteAddress ?? '';
    const own = [...addresses.values()].filter((each) => each === address).length;
    if (own >= limits.connections || addresses.size >= limits.allConnections) return void stream.destroy();
    sockets.handleUpgrade(request, stream, head, (socket) => {
      addresses.set(socket, address);
      relay.handleConnection(socket, address);
      socket.on('message', (data: Buffer) =>
        hear(socket, address, data).catch(() =>
          socket.send(JSON.stringify(['NOTICE', 'invalid: not a Nostr message'])),
        ),
      );
      socket.on('pong', () => silent.delete(socket));
      socket.on('error', () => socket.terminate());
      socket.on('close', () => {
        addresses.delete(socket);
        relay.handleDisconnect(socket);
      });
    });
  });

  const everyMinute = setInterval(() => {
    spent.clear();
    for (const socket of sockets.clients) {
      if (silent.has(socket)) socket.terminate();
      else socket.ping();
      silent.add(socket);
    }
  }, 60_000).unref();
  return () => {
    clearInterval(everyMinute);
    for (const socket of sockets.clients) socket.terminate();
  };
}

export interface RunningRelay {
  address: string;
  port: number;
  close(): Promise<void>;
}

export async function startRelay(port: number, host = '127.0.0.1', limits = RELAY_LIMITS): Promise<RunningRelay> {
  const server = createServer((_request, response) => response.writeHead(426).end('This is a relay for Parapet.\n'));
  const dropAll = addRelay(server, limits);
  await once(server.listen(port, host), 'listening');
  const bound = (server.address() as AddressInfo).port;
  const close = async (): Promise<void> => {
    dropAll();
    await once(server.close(), 'close');
  };
  return { address: `ws://${host.includes(':') ? `[${host}]` : host}:${bound}`, port: bound, close };
}

export async function relay({ port, host }: { port: number; host: string }): Promise<void> {
  const { address } = await startRelay(port, host).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EADDRINUSE' ? new Error(`Port ${port} is in use. Choose another with --port.`) : error;
  });
  if (!/^(127\.|::1$|localhost$)/.test(host)) warn('This relay is open to everybody who can reach this computer.');
  console.log(`The relay is at ${address}`);
}
