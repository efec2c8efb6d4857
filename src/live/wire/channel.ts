// Messages in order and once each, over relays that promise neither. They are one stream of text, whose characters are
// numbered, acknowledged and sent again. When either page is loaded afresh the stream starts over.
import * as z from 'zod';
import { version } from '../../../package.json';
import { isRecord } from '../../engine/facts';
import { type Envelopes, LONGEST_CONTENT } from './envelope';

/** Both browsers run the rules, so both need the same release. The last number is that of the messages. */
export const VERSION = `${version}/1`;

const LONGEST_CHUNK = 200_000;
/** Milliseconds. An acknowledgement waits for a message to ride on, since relays count events. */
const ACK_DELAY = 2500;
const FIRST_RESEND = 4000;
const HEARTBEAT = 20_000;
const CALLING = 10_000;
const SILENCE = 50_000;

const count = z.int().min(0);
const packetSchema = z.object({
  /** The visits of the sender and the receiver. A later load of a page has a higher one. */
  from: count,
  to: count,
  ack: count,
  at: count,
  data: z.string(),
  isLeaving: z.boolean().optional(),
});

export interface ChannelOptions {
  envelopes: Envelopes;
  visit: number;
  longestMessage: number;
  version?: string;
  now(): number;
  post(content: string): void;
  /** The peer has none of what was sent before. */
  onStart(): void;
  onMessage(message: unknown): void;
}

export class Channel {
  /** The peer's, if it is not ours. */
  otherVersion: string | undefined;
  heardAt = Number.NEGATIVE_INFINITY;
  private peerVisit = 0;
  /** What has not been acknowledged. It begins at `acked`. */
  private outbox = '';
  private acked = 0;
  private sent = 0;
  private received = 0;
  /** A message whose end has not come, or nothing while one that is too long goes by. */
  private partial: string | undefined = '';
  private sentAt = Number.NEGATIVE_INFINITY;
  private ackAt = Number.POSITIVE_INFINITY;
  private resendAt = 0;
  private patience = FIRST_RESEND;

  constructor(private readonly options: ChannelOptions) {}

  get isConnected(): boolean {
    return this.options.now() - this.heardAt < SILENCE;
  }

  /** It leaves at the next `tick`. */
  send(message: unknown): void {
    if (this.peerVisit > 0) this.outbox += `${JSON.stringify(message)}\n`;
  }

  receive(content: string): void {
    const { envelopes, visit, now, version: ours = VERSION } = this.options;
    const value = envelopes.open(content);
    if (!isRecord(value) || typeof value.version !== 'string') return;
    if (value.version !== ours) {
      this.otherVersion = value.version.slice(0, 20);
      return;
    }
    const packet = packetSchema.safeParse(value).data;
    if (!packet || packet.from < this.peerVisit || packet.to > visit) return;
    this.otherVersion = undefined;
    if (!this.isConnected) this.hurry();
    this.heardAt = packet.isLeaving ? Number.NEGATIVE_INFINITY : now();
    if (packet.from > this.peerVisit) this.startOver(packet.from);
    if (packet.to < visit) this.ackAt = 0;
    else this.take(packet);
  }

  /** Sends whatever is due. */
  tick(): void {
    const now = this.options.now();
    if (this.sent > this.acked && now >= this.resendAt && this.isConnected) {
      this.sent = this.acked;
      this.patience = Math.min(2 * this.patience, HEARTBEAT);
    }
    if (this.sent === this.acked) this.resendAt = now + this.patience;
    while (this.sent < this.acked + this.outbox.length) this.transmit(LONGEST_CHUNK);
    if (now >= Math.min(this.ackAt, this.sentAt + (this.isConnected ? HEARTBEAT : CALLING))) this.transmit(0);
  }

  /** A way to the peer has just opened, so the next `tick` waits for nothing. */
  hurry(): void {
    [this.ackAt, this.resendAt] = [0, 0];
  }

  leave(): void {
    this.transmit(0, { isLeaving: true });
  }

  private startOver(peerVisit: number): void {
    [this.peerVisit, this.acked, this.sent, this.received] = [peerVisit, 0, 0, 0];
    [this.outbox, this.partial, this.patience, this.ackAt] = ['', '', FIRST_RESEND, 0];
    this.options.onStart();
  }

  private take({ ack, at, data }: z.output<typeof packetSchema>): void {
    const { now, longestMessage, onMessage } = this.options;
    if (ack > this.acked && ack <= this.acked + this.outbox.length) {
      this.outbox = this.outbox.slice(ack - this.acked);
      [this.acked, this.sent] = [ack, Math.max(this.sent, ack)];
      [this.patience, this.resendAt] = [FIRST_RESEND, now() + FIRST_RESEND];
    }
    if (data) this.ackAt = Math.min(this.ackAt, now() + ACK_DELAY);
    if (at > this.received) return;
    const fresh = data.slice(this.received - at);
    this.received += fresh.length;
    for (const [index, piece] of fresh.split('\n').entries()) {
      if (index > 0) {
        const message = parsed(this.partial);
        this.partial = '';
        if (message !== undefined) onMessage(message);
      }
      const { partial } = this;
      this.partial =
        partial !== undefined && partial.length + piece.length <= longestMessage ? partial + piece : undefined;
    }
  }

  private transmit(most: number, extra = {}): void {
    const { envelopes, visit, now, post, version: ours = VERSION } = this.options;
    const data = this.outbox.slice(this.sent - this.acked, this.sent - this.acked + most);
    const header = { version: ours, from: visit, to: this.peerVisit, ack: this.received, at: this.sent };
    const content = envelopes.seal({ ...header, data, ...extra });
    if (content.length > LONGEST_CONTENT) {
      this.transmit(Math.floor(data.length / 2));
      return;
    }
    this.sent += data.length;
    [this.sentAt, this.ackAt] = [now(), Number.POSITIVE_INFINITY];
    post(content);
  }
}

function parsed(text: string | undefined): unknown {
  try {
    return JSON.parse(text ?? '');
  } catch {
    return undefined;
  }
}
