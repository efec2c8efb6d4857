// Play with a distant friend, as the screen shows it.
import { create } from 'zustand';
import type { Setup } from '../../engine/rule-set';
import type { Invitation } from '../../live/invitation';
import type { Standing } from '../../live/party';
import type { Relays } from '../../live/wire/relays';

export interface Connection extends Standing {
  role: 'host' | 'guest' | 'watcher';
  invitation: Invitation;
  relays: Relays['state'];
}

interface Live {
  /** An invitation is being made. Without a set-up it is to the open battle, or else to a quick one. */
  inviting?: { setup?: Setup; relays?: string[]; fault?: string };
  /** One has been opened, and nothing is dialled until it is accepted. */
  invited?: Invitation;
  connection?: Connection;
}

export const useLive = create<Live>(() => ({}));
