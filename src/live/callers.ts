// The browsers that are in touch with a host: its guest, its watchers, and whoever else holds the invitation.

import { FrameWriter } from './frames';
import { forWatchers } from './invitation';
import { MOST_VISITOR_CHARACTERS, MOST_WATCHERS } from './limits';
import type { Surroundings } from './party';
import type { HostRecord } from './records';
import { Channel } from './wire/channel';
import { Envelopes, type Letter, mailboxOf } from './wire/envelope';

/** Milliseconds of silence after which anybody but the guest is forgotten. */
const FORGOTTEN = 120_000;

export interface Caller {
  publicKey: string;
  isWatcher: boolean;
  channel: Channel;
  frames: FrameWriter;
}

interface Listener {
  onStart(caller: Caller): void;
  onMessage(caller: Caller, message: unknown): void;
}

export class Callers {
  /** For those with the invitation, and for watchers. */
  readonly boxes: string[];
  private readonly linkKeys: string[];
  private readonly calledAt = new Map<Caller, number>();

  constructor(
    private readonly record: HostRecord,
    private readonly surroundings: Surroundings,
    private readonly listener: Listener,
  ) {
    const { invitation, guest } = record;
    this.linkKeys = [invitation.key, forWatchers(invitation).key];
    this.boxes = this.linkKeys.map((key) => mailboxOf(key, invitation.host));
    if (guest) this.add(0, guest);
  }

  get all(): Caller[] {
    return [...this.calledAt.keys()];
  }

  get guest(): Caller | undefined {
    return this.all.find(({ publicKey, isWatcher }) => !isWatcher && publicKey === this.record.guest);
  }

  get watchers(): Caller[] {
    return this.all.filter(({ isWatcher }) => isWatcher);
  }

  receive({ box, sender, content }: Letter): void {
    const door = this.boxes.indexOf(box);
    if (door < 0) return;
    const others = this.all.filter(({ isWatcher }) => isWatcher === (door === 1));
    const known = others.find(({ publicKey }) => publicKey === sender);
    const caller = known ?? (others.length < MOST_WATCHERS ? this.add(door, sender, content) : undefined);
    caller?.channel.receive(content);
  }

  /** The guest goes first, in case a relay is counting. */
  tick(): void {
    const { guest } = this;
    guest?.channel.tick();
    for (const [caller, calledAt] of this.calledAt) {
      if (caller === guest) continue;
      if (this.surroundings.now() - Math.max(calledAt, caller.channel.heardAt) > FORGOTTEN)
        this.calledAt.delete(caller);
      else caller.channel.tick();
    }
  }

  /** Nobody is added whose `first` letter does not open. */
  private add(door: number, publicKey: string, first?: string): Caller | undefined {
    const { record, surroundings, listener } = this;
    const linkKey = this.linkKeys[door] ?? '';
    let envelopes: Envelopes;
    try {
      envelopes = new Envelopes(linkKey, record.secretKey, publicKey);
    } catch {
      return undefined;
    }
    if (first !== undefined && envelopes.open(first) === undefined) return undefined;
    const channel = new Channel({
      envelopes,
      // A caller that was forgotten still holds its old stream, which a higher visit ends.
      visit: ++record.visit,
      longestMessage: door === 0 ? MOST_VISITOR_CHARACTERS : 0,
      version: surroundings.version,
      now: surroundings.now,
      post: (content) => surroundings.post({ box: mailboxOf(linkKey, publicKey), content }),
      onStart: () => listener.onStart(caller),
      onMessage: (message) => listener.onMessage(caller, message),
    });
    const caller: Caller = { publicKey, isWatcher: door === 1, channel, frames: new FrameWriter() };
    this.calledAt.set(caller, surroundings.now());
    return caller;
  }
}
