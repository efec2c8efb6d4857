// A live game in the list of games. Once it has ended and been checked, it is an ordinary save.
import { sketchOf } from '../../display/sketch';
import type { Game } from '../../engine/game';
import { nameFor, writeGame } from '../../files/games/game-file';
import { type GameLabel, labelFor } from '../../host/saving';
import { roomOf } from '../../live/invitation';
import { Room } from '../../live/room';
import type { Visitor } from '../../live/visitor';
import { listingOf } from '../../rules/registry';
import type { SaveSlot } from '../battle/autosave';
import { savedGames } from '../storage/saved-games';

/** A visitor has no game until the end, only its record. */
const VISIT_FORMAT = 'parapet-visit';

function visitLabel({ table, reader, record }: Visitor): GameLabel {
  const game = listingOf(record.invitation.rules)?.name;
  const manner = record.invitation.role === 'watcher' ? 'Watching' : 'Live';
  if (!table || !reader) return { summary: `${game} · ${manner}`, isFinished: false };
  const { view, choice, info } = table.present;
  const { round, sides } = reader.rules.status(view);
  return {
    summary: `${game} · Round ${round} · ${sides.a.score}–${sides.b.score} · ${manner}`,
    isFinished: info.isOver,
    toMove: choice && { side: choice.side, name: view.setup.players[choice.side].name },
    sketch: sketchOf(view.setup.battlefield, reader.rules.pieces(view)),
  };
}

export function saveOrdinary(slot: SaveSlot, game: Game): void {
  const text = writeGame(slot.name, { ...game.history(), computers: { ...game.computers, friend: undefined } });
  savedGames.save({ entry: { ...slot, ...labelFor(game), savedAt: Date.now(), standings: {} }, text });
}

export function nameOf(party: Room | Visitor): string {
  if (party instanceof Room) return party.record.base ? nameFor(party.game.setup) : 'Invitation';
  return party.reader ? nameFor(party.reader.setup) : `With ${party.record.invitation.from}`;
}

export function saveParty(slot: SaveSlot, party: Room | Visitor): void {
  const { record: live } = party;
  const finished = party instanceof Room ? party.standing.check && party.game : party.table?.whole;
  if (finished) {
    saveOrdinary(slot, finished);
    return;
  }
  const entry = { ...slot, savedAt: Date.now(), standings: {}, room: roomOf(live.invitation) };
  if (party instanceof Room) {
    const label = labelFor(party.game);
    const summary = `${label.summary} · ${party.record.base ? 'Live' : 'Waiting for a friend'}`;
    const history = { ...party.game.history(), live };
    savedGames.save({
      entry: { ...entry, ...label, summary, toMove: party.record.base ? label.toMove : undefined },
      text: writeGame(slot.name, history),
    });
  } else {
    const text = JSON.stringify({ format: VISIT_FORMAT, version: 1, live });
    savedGames.save({ entry: { ...entry, ...visitLabel(party) }, text });
  }
}
