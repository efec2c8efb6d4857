// Which seat answers a choice, and what each may see.
import type { Choice } from '../engine/choices';
import { coveredChoice } from '../engine/covering';
import type { Game } from '../engine/game';
import { levelFor, soloistOf } from '../engine/seats';
import type { SideId } from '../engine/sides';
import type { ScreenCover } from './cover';
import type { Seat, SeatView } from './protocol';

export function seatToAnswer({ computers }: Game, choice: Choice): Seat {
  return computers.friend === choice.side || levelFor(computers, choice) ? choice.side : 'screen';
}

/** The side whose secrets a seat may always see. A shared screen has none. */
export function viewerAt({ computers }: Game, seat: Seat): SideId | undefined {
  if (seat === 'onlooker') return undefined;
  return seat === 'screen' ? soloistOf(computers) : seat;
}

export function needsCover(game: Game): boolean {
  return game.setup.secrets === 'hidden' && !viewerAt(game, 'screen');
}

/** Only the seat that answers for its own side, with no cover in the way, gets the choice whole. */
export function presentSeenBy(game: Game, seat: Seat, cover: ScreenCover): Omit<SeatView, 'info'> {
  const { decision } = game;
  const viewer = viewerAt(game, seat);
  const isAsked = decision !== undefined && seatToAnswer(game, decision.choice) === seat;
  const isCovered = seat === 'screen' && needsCover(game) && !cover.peek;
  if (decision && isCovered) {
    const { view, choice } = cover.decisionOver(game, decision);
    return { isAsked, isCovered, view, choice };
  }
  // A lone person also rolls the computer's real dice, and must not get its view with them.
  if (isAsked && (viewer ?? decision.choice.side) === decision.choice.side)
    return { isAsked, isCovered, view: decision.view, choice: decision.choice, sealed: cover.sealed };
  const view = game.match.viewFor(viewer);
  return { isAsked, isCovered, view, choice: decision && coveredChoice(game.rules, view, decision.choice) };
}
