// Inviting a friend, taking up an invitation, and coming back to either.

import { isRecord } from '../../engine/facts';
import { Game } from '../../engine/game';
import type { AnyForce, RuleSet, Setup } from '../../engine/rule-set';
import type { SideId } from '../../engine/sides';
import { readGame } from '../../files/games/read';
import { parseJson } from '../../files/parsing/json';
import { checked, Refusal } from '../../files/refusal';
import { type Invitation, readInvitation, roomOf } from '../../live/invitation';
import { newVisitorRecord, recordSchema } from '../../live/records';
import { Room } from '../../live/room';
import { newHostRecord } from '../../live/seating';
import { openOnlookerLink } from '../../live/snapshot';
import { Visitor } from '../../live/visitor';
import { listingOf } from '../../rules/registry';
import { newSlot, type SaveSlot, useAutosave } from '../battle/autosave';
import { useBattle } from '../battle/battle';
import { currentSession } from '../battle/session';
import { leaveBattle, startBattle } from '../battle/starting';
import { sitAt } from '../battle/wiring';
import { closeDialog } from '../dialogs';
import { loadRules, useLobby } from '../lobby/lobby';
import { messageOf, notify } from '../notices';
import { savedGames, useSavedGames } from '../storage/saved-games';
import { connect, currentParty } from './connection';
import { useEntrance } from './entrance-state';
import { useLive } from './live';
import { relaysToUse } from './relay-list';
import { saveOrdinary } from './saving';

export async function proposeInvitation(setup?: Setup): Promise<void> {
  closeDialog();
  const found = await relaysToUse().then(
    (relays) => ({ relays }),
    (error) => ({ fault: messageOf(error) }),
  );
  useLive.setState({ inviting: { setup, ...found } });
}

export function closeInvitation(): void {
  useEntrance.setState({ link: undefined });
  useLive.setState({ inviting: undefined, invited: undefined });
}

/** The host plays the first side. */
export function inviteToNewGame(rules: RuleSet, setup: Setup, relays: string[]): void {
  const game = Game.begin(rules, setup, 0);
  connect(newSlot('Invitation'), (page) => new Room(newHostRecord(game, 'b', relays, false), game, page));
}

/** The stored game becomes the live one, so that no copy is left in which to peek at the friend's secrets. */
export function inviteToOpenGame(side: SideId, relays: string[]): void {
  const [rules, history] = [useBattle.getState().battle?.rules, currentSession()?.host.history()];
  const { slot } = useAutosave.getState();
  if (!rules || !history || !slot) return;
  const { game } = Game.resume(rules, history);
  connect(slot, (page) => new Room(newHostRecord(game, side, relays, true), game, page));
}

/** Before a game has begun. A battle that was under way goes on at this screen, and anything else is forgotten. */
export function withdraw(): void {
  const [party, { slot }] = [currentParty(), useAutosave.getState()];
  leaveBattle();
  if (!party || !slot) return;
  if (party instanceof Room && party.record.invitation.isUnderWay) {
    saveOrdinary(slot, party.game);
    startBattle(party.game, slot);
    return;
  }
  const entry = savedGames.find(slot.id);
  if (entry) void savedGames.erase([entry]).catch(() => undefined);
}

export function accept(invitation: Invitation, name: string, force?: AnyForce): void {
  const record = newVisitorRecord(invitation, name, force);
  try {
    connect(newSlot(`With ${invitation.from}`), (page) => new Visitor(record, page));
  } catch {
    closeInvitation();
    notify({ subject: 'opening', tone: 'bad', text: 'This invitation is damaged. Ask for it again.' });
  }
}

export async function resume(slot: SaveSlot, text: string): Promise<void> {
  const file = parseJson(text);
  const record = checked(recordSchema, isRecord(file) && file.live, 'This game');
  if (record.role === 'visitor') return connect(slot, (page) => new Visitor(record, page));
  const { game } = await readGame(file);
  connect(slot, (page) => new Room(record, game, page));
}

function keepInAddress(text: string): void {
  const [hash = ''] = /#(join|watch|look)=\S*/.exec(text) ?? [];
  useEntrance.setState({ link: { hash, visits: useLobby.getState().visits } });
}

/** Gives the id of the stored game that the link leads back to, if there is one. */
export async function openLiveLink(text: string): Promise<string | undefined> {
  if (text.includes('#look=')) {
    const { rules, table } = await openOnlookerLink(text);
    leaveBattle();
    sitAt(rules, table);
    keepInAddress(text);
    return undefined;
  }
  const invited = readInvitation(text);
  const listing = listingOf(invited.rules);
  if (!listing) throw new Refusal('This invitation is to a game that this version of Parapet does not have.');
  await savedGames.sync();
  const stored = useSavedGames.getState().entries.find(({ room }) => room === roomOf(invited));
  if (stored) return stored.id;
  if (!(await loadRules(listing))) return undefined;
  leaveBattle();
  keepInAddress(text);
  useLive.setState({ invited });
  return undefined;
}
