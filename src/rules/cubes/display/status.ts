import type { RosterEntry, SideStatus, Status } from '../../../display/cards';
import { forBothSides } from '../../../engine/sides';
import { homeEdge } from '../../../kit/set-up/deployment';
import { rosterEntry } from '../../../kit/table/cards';
import { commandsLeft } from '../procedures/turns/command';
import { LAST_ROUND, missionOf, WINNING_SCORE } from '../queries/missions';
import { allModels, isLoader, isOnTable, mateOf, standsAlone } from '../queries/models';
import type { Model, View } from '../state';
import { figureOf } from './table';

function entryOf(view: View, model: Model): RosterEntry {
  return rosterEntry(model, figureOf(view, model), {
    isGone: !isOnTable(model) && model.status !== 'undeployed',
    isActive: view.state.activation?.model === model.id,
    isSpent: model.activated,
  });
}

/** A crew has one place in the roster, and two only while it is separated. */
function isListed(view: View, model: Model): boolean {
  if (isLoader(model)) return isOnTable(model) && standsAlone(view, model);
  if (!model.crew || model.status !== 'dead') return true;
  const mate = view.state.models[model.crew.mate];
  return !mateOf(view, model) && (mate === undefined || isLoader(mate) || model.id < mate.id);
}

export function status(view: View): Status {
  const sides = forBothSides((side): SideStatus => {
    const { score, hand, deck } = view.state.sides[side];
    const roster = allModels(view)
      .filter((model) => model.side === side && isListed(view, model))
      .map((model) => entryOf(view, model));
    const notes = [`Deck ${deck.length}`, `Commands ${commandsLeft(view, side)}`];
    return { score, goal: WINNING_SCORE, mission: missionOf(view, side), roster, hand, notes };
  });
  return { round: view.state.round, lastRound: LAST_ROUND, seat: homeEdge(view, view.state.turn.side), sides };
}
