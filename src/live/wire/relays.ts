// Letters as Nostr events, through several relays at once.
import { hexToBytes } from '@noble/hashes/utils.js';
import { AbstractRelay } from 'nostr-tools/abstract-relay';
import { finalizeEvent } from 'nostr-tools/pure';
import { EVENT_KIND } from '../limits';
import type { Letter } from './envelope';

/** Milliseconds. */
const PATIENCE = 8000;
const REDIAL = [500, 1000, 2000, 4000, 8000];
const RATE_PAUSE = 6000;

export interface RelayOptions {
  addresses: readonly string[];
  secretKey: string;
  boxes: string[];
  /** For Node 20, which has none of its own. */
  WebSocket?: typeof WebSocket;
  now(): number;
  onLetter(letter: Letter): void;
  /** One more relay is listening. */
  onOpen(): void;
}

interface Line {
  address: string;
  relay?: AbstractRelay;
  isOpen: boolean;
  failures: number;
  pausedUntil: number;
  /** Why it refused the last event, if it did. */
  refusal?: string;
  timer?: ReturnType<typeof setTimeout>;
}

/** Left to itself, the library would end its subscriptions on a socket that it has already closed. */
function hangUp(relay: AbstractRelay | undefined): void {
  relay?.openSubs.clear();
  relay?.close();
}

export class Relays {
  private readonly lines: Line[];
  private isClosed = false;

  constructor(private readonly options: RelayOptions) {
    this.lines = options.addresses.map((address) => ({ address, isOpen: false, failures: 0, pausedUntil: 0 }));
    for (const line of this.lines) void this.dial(line);
  }

  get state(): 'open' | 'dialling' | 'refusing' | 'down' {
    const open = this.lines.filter(({ isOpen }) => isOpen);
    if (open.length > 0) return open.every(({ refusal }) => refusal !== undefined) ? 'refusing' : 'open';
    return this.lines.some(({ failures }) => failures === 0) ? 'dialling' : 'down';
  }

  /** What does not get through is not kept: the channel sends it again. */
  post({ box, content }: Pick<Letter, 'box' | 'content'>): void {
    const { now } = this.options;
    const lines = this.lines.filter(({ isOpen, pausedUntil }) => isOpen && now() >= pausedUntil);
    if (lines.length === 0) return;
    const draft = { kind: EVENT_KIND, created_at: Math.floor(now() / 1000), tags: [['t', box]], content };
    const event = finalizeEvent(draft, hexToBytes(this.options.secretKey));
    for (const line of lines) {
      line.relay?.publish(event).then(
        () => {
          line.refusal = undefined;
        },
        (error: Error) => {
          line.refusal = error.message;
          if (error.message.startsWith('rate-limited')) line.pausedUntil = now() + RATE_PAUSE;
          // A socket that was open when the laptop closed may never say that it is dead.
          else if (error.message === 'publish timed out') hangUp(line.relay);
        },
      );
    }
  }

  close(): void {
    this.isClosed = true;
    for (const { relay, timer } of this.lines) {
      clearTimeout(timer);
      // The library sends in a later microtask, and a last letter should still leave.
      setTimeout(() => hangUp(relay));
    }
  }

  private async dial(line: Line): Promise<void> {
    const { boxes, onLetter, onOpen, WebSocket: websocketImplementation } = this.options;
    // An envelope opens only for its true sender, so the signature, which is for the relay, need not be checked.
    const relay = new AbstractRelay(line.address, { verifyEvent: () => true, websocketImplementation });
    const redial = (): void => {
      if (line.relay !== relay || this.isClosed) return;
      Object.assign(line, { relay: undefined, isOpen: false, refusal: undefined });
      hangUp(relay);
      line.timer = setTimeout(() => this.dial(line), REDIAL[line.failures++] ?? REDIAL.at(-1));
    };
    Object.assign(relay, { onclose: redial, onnotice: () => undefined, publishTimeout: 2 * PATIENCE });
    line.relay = relay;
    try {
      await relay.connect({ timeout: PATIENCE });
      relay.subscribe([{ kinds: [EVENT_KIND], '#t': boxes }], {
        onevent: ({ tags, pubkey, content }) => {
          const box = tags.find(([name]) => name === 't')?.[1];
          if (box && typeof content === 'string' && !this.isClosed) onLetter({ box, sender: pubkey, content });
        },
        oneose: () => {
          if (line.relay !== relay || this.isClosed) return;
          Object.assign(line, { isOpen: true, failures: 0 });
          onOpen();
        },
        onclose: redial,
      });
    } catch {
      redial();
    }
  }
}
