import type { RosterEntry, SideStatus, Status } from '../../../display/cards';
import { forBothSides } from '../../../engine/sides';
import { missionRuleOf } from '../../../kit/scenarios/missions';
import { isInReserve } from '../../../kit/scenarios/reserves';
import { totalOf } from '../../../kit/scenarios/standings';
import { reserveNotes } from '../../../kit/scenarios/tokens';
import { homeEdge } from '../../../kit/set-up/deployment';
import { rosterEntry } from '../../../kit/table/cards';
import { commandsLeft } from '../procedures/turns/command';
import { allModels, isLoader, isOnTable, mateOf, standsAlone } from '../queries/models';
import { HOOKS } from '../queries/scenario';
import type { Model, View } from '../state';
import { figureOf } from './table';

function entryOf(view: View, model: Model): RosterEntry {
  return rosterEntry(model, figureOf(view, model), {
    isGone: !isOnTable(model) && model.status !== 'undeployed' && !isInReserve(model),
    isActive: view.state.activation?.model === model.id,
    isSpent: model.activated || isInReserve(model),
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
  const { rounds, scoreToWin } = view.setup.scenario;
  const sides = forBothSides((side): SideStatus => {
    const { hand, deck } = view.state.sides[side];
    const roster = allModels(view)
      .filter((model) => model.side === side && isListed(view, model))
      .map((model) => entryOf(view, model));
    const notes = [`Deck ${deck.length}`, `Commands ${commandsLeft(view, side)}`, ...reserveNotes(HOOKS, view, side)];
    return {
      score: totalOf(HOOKS, view, side),
      goal: scoreToWin,
      mission: missionRuleOf(view, side),
      roster,
      hand,
      notes,
    };
  });
  return { round: view.state.round, lastRound: rounds, seat: homeEdge(view, view.state.turn.side), sides };
}
