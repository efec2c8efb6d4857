import type { RosterEntry, SideStatus, Status } from '../../../display/cards';
import { forBothSides, type SideId } from '../../../engine/sides';
import { homeEdge } from '../../../kit/set-up/deployment';
import { rosterEntry } from '../../../kit/table/cards';
import { bottlesOn, casualtyCount } from '../procedures/turns/bottling';
import { casketsHome, holdersOfVault, LAST_ROUND, missionOf } from '../queries/missions';
import { allModels, isOnTable } from '../queries/models';
import type { Model, View } from '../state';
import { figureOf } from './table';

function entryOf(view: View, fighter: Model): RosterEntry {
  const { activation, phase } = view.state;
  const isDeployed = fighter.status !== 'undeployed';
  return rosterEntry(fighter, figureOf(view, fighter), {
    isGone: isDeployed && !isOnTable(fighter),
    isActive: activation?.fighter === fighter.id,
    isSpent: isDeployed && (!fighter.ready || phase === 'deployment'),
  });
}

function notesOf(view: View, side: SideId): string[] {
  const { sides, priority, round } = view.state;
  const fails = bottlesOn(view, side);
  const isAtRisk = fails <= 6 && casualtyCount(view, side) > 0;
  return [
    round > 0 && priority === side && 'Priority',
    sides[side].bottled ? 'Bottled' : isAtRisk && `Bottles on ${fails}+`,
    missionOf(view) === 'vault' && `${holdersOfVault(view, side)} in the vault`,
    missionOf(view) === 'salvage' && `${casketsHome(view, side)} home`,
  ].filter((note) => note !== false);
}

export function status(view: View): Status {
  const sides = forBothSides((side): SideStatus => {
    const roster = allModels(view, side).map((fighter) => entryOf(view, fighter));
    return {
      score: view.state.sides[side].score,
      mission: missionOf(view),
      roster,
      hand: [],
      notes: notesOf(view, side),
    };
  });
  return { round: view.state.round, lastRound: LAST_ROUND, seat: homeEdge(view, view.state.turn), sides };
}
