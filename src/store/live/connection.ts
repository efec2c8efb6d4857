// This page's end of a live game: its relays, its clock and its place in storage. It lasts as long as its save slot.
import { isEqual } from 'es-toolkit';
import type { Point } from '../../battlefield/geometry/grid';
import type { SideId } from '../../engine/sides';
import { roomOf } from '../../live/invitation';
import type { Party, Surroundings } from '../../live/party';
import { Room } from '../../live/room';
import type { Visitor } from '../../live/visitor';
import { Relays } from '../../live/wire/relays';
import { newSlot, type SaveSlot, takeSlot, useAutosave } from '../battle/autosave';
import { useBattle } from '../battle/battle';
import { useCallouts } from '../battle/callouts';
import { reportFault } from '../battle/faults';
import { leaveBattle } from '../battle/starting';
import { sitAt } from '../battle/wiring';
import { closeDialog } from '../dialogs';
import { notify } from '../notices';
import { savedGames } from '../storage/saved-games';
import { useEntrance } from './entrance-state';
import { type Connection, useLive } from './live';
import { nameOf, saveParty } from './saving';

const TICK_MILLISECONDS = 500;

/** It holds the game, and so is kept out of every store. */
let open: { party: Room | Visitor; refresh(): void } | undefined;

export function currentParty(): Room | Visitor | undefined {
  return open?.party;
}

export function withParty(act: (party: Party) => void): void {
  if (open) act(open.party);
  open?.refresh();
}

function showPoint(by: SideId, at: Point): void {
  const name = useBattle.getState().battle?.view.setup.players[by].name;
  const subject = `pointing ${by}`;
  const mark = { subject, line: Date.now(), delay: 0, callout: { text: `▼ ${name}`, tone: 'plain' as const, at } };
  useCallouts.setState(({ floating }) => ({
    floating: [...floating.filter((each) => each.subject !== subject), mark],
  }));
}

export function togglePointing(): void {
  const pointAt = (at: Point): void => {
    useEntrance.setState({ pointAt: undefined });
    withParty((party) => party.point(at));
  };
  useEntrance.setState((entrance) => ({ pointAt: entrance.pointAt ? undefined : pointAt }));
}

/** Dials the invitation's relays. Nothing else in the page does. */
export function connect(slot: SaveSlot, partyIn: (surroundings: Surroundings) => Room | Visitor): void {
  let slotId = slot.id;
  const party = partyIn({
    now: Date.now,
    post: (letter) => relays.post(letter),
    onTable(rules, table) {
      if (open?.party !== party) return;
      closeDialog();
      sitAt(rules, table);
    },
    onRecord() {
      if (open?.party !== party) return;
      // A rematch is another game in the list.
      if (record.game !== game) {
        const next = newSlot(nameOf(party));
        [game, slotId] = [record.game, next.id];
        takeSlot(next);
      }
      store();
      queueMicrotask(refresh);
    },
    onNotice: (text) => notify({ subject: 'friend', tone: 'plain', text }),
    onPoint: showPoint,
    onFault: reportFault,
  });
  const { record } = party;
  const { invitation, secretKey } = record;
  let { game } = record;
  let isNamed = party instanceof Room ? party.record.base !== undefined || invitation.isUnderWay : slot.revision > 0;

  /** The game takes its players' names once both are known, and after that keeps whatever it is called. */
  const store = (): void => {
    const { slot: now = slot } = useAutosave.getState();
    const isNaming = !isNamed && useBattle.getState().battle !== undefined;
    const named = isNaming ? { ...now, name: nameOf(party) } : now;
    saveParty(named, party);
    if (!isNaming) return;
    isNamed = true;
    takeSlot(named);
    void savedGames.amend(named.id, { name: named.name }).catch(() => undefined);
  };
  const refresh = (): void => {
    if (open?.party !== party) return;
    const role = party instanceof Room ? 'host' : invitation.role;
    const connection: Connection = { ...party.standing, role, invitation, relays: relays.state };
    if (!isEqual(connection, useLive.getState().connection)) useLive.setState({ connection });
  };

  leaveBattle();
  const relays = new Relays({
    addresses: invitation.relays,
    secretKey,
    boxes: party.boxes,
    now: Date.now,
    onOpen: () => withParty((each) => each.hurry()),
    onLetter(letter) {
      party.receive(letter);
      void (party instanceof Room ? Promise.resolve() : party.settled).then(refresh);
    },
  });
  const timer = setInterval(() => withParty((each) => each.tick()), TICK_MILLISECONDS);
  const listening = new AbortController();
  addEventListener('pagehide', () => party.leave(), { signal: listening.signal });
  // Two tabs in one seat would each save a game of their own, so the later takes over.
  const otherTabs = new BroadcastChannel(`parapet.live.${roomOf(invitation)}`);
  otherTabs.postMessage('opened');
  otherTabs.onmessage = () => {
    leaveBattle();
    notify({ subject: 'friend', tone: 'plain', text: 'That game is now open in another tab, and goes on there.' });
  };

  takeSlot(slot);
  const unsubscribe = useAutosave.subscribe((saving) => {
    if (saving.slot?.id === slotId) return;
    open = undefined;
    unsubscribe();
    clearInterval(timer);
    listening.abort();
    otherTabs.close();
    party.leave();
    relays.close();
    useEntrance.setState({ pointAt: undefined });
    useLive.setState({ connection: undefined });
  });
  open = { party, refresh };
  useLive.setState({}, true);
  if (party instanceof Room) party.open();
  withParty((each) => each.tick());
}
