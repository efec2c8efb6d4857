import { once } from 'node:events';
import { finalizeEvent, generateSecretKey } from 'nostr-tools/pure';
import { expect, it, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { EVENT_KIND } from '../live/limits';
import { Relays } from '../live/wire/relays';
import { RELAY_LIMITS, startRelay } from './relay';

const eventually = (check) => vi.waitFor(check, { timeout: 60_000 });

it('passes letters on, and a client finds it again after a restart', async () => {
  let relay = await startRelay(0);
  const heard = [];
  const client = new Relays({
    addresses: [relay.address],
    secretKey: '11'.repeat(32),
    boxes: ['mine'],
    WebSocket,
    now: Date.now,
    onLetter: ({ content }) => heard.push(content),
    onOpen: () => {
      client.post({ box: 'another', content: 'not for us' });
      client.post({ box: 'mine', content: `letter ${heard.length}` });
    },
  });
  onTestFinished(async () => {
    client.close();
    await relay.close();
  });
  await eventually(() => expect(heard).toEqual(['letter 0']));
  await relay.close();
  await eventually(() => expect(client.state).toBe('down'));
  relay = await startRelay(relay.port);
  await eventually(() => expect(heard).toEqual(['letter 0', 'letter 1']));
});

it('refuses other kinds, nonsense, haste and oversized messages', async () => {
  const relay = await startRelay(0, '127.0.0.1', { ...RELAY_LIMITS, messagesPerMinute: 3 });
  onTestFinished(relay.close);
  const socket = new WebSocket(relay.address);
  await once(socket, 'open');
  const replyTo = async (text) => {
    socket.send(text);
    return JSON.parse((await once(socket, 'message'))[0]);
  };
  const event = (kind) =>
    JSON.stringify(['EVENT', finalizeEvent({ kind, created_at: 1, tags: [], content: '' }, generateSecretKey())]);
  expect((await replyTo(event(1))).slice(2)).toEqual([false, expect.stringMatching(/^blocked/)]);
  expect((await replyTo('{'))[0]).toBe('NOTICE');
  expect((await replyTo(event(EVENT_KIND)))[2]).toBe(true);
  expect((await replyTo(event(EVENT_KIND))).slice(2)).toEqual([false, expect.stringMatching(/^rate-limited/)]);
  socket.send('x'.repeat(65_537));
  await once(socket, 'close');
});
