import type { RosterEntry, SideStatus, Status } from '../../../display/cards';
import { forBothSides, type SideId } from '../../../engine/sides';
import type { Objective } from '../../../kit/scenarios/format';
import { missionRuleOf, objectivesOf } from '../../../kit/scenarios/missions';
import { holdsOf } from '../../../kit/scenarios/sites';
import { tallyOf } from '../../../kit/scenarios/standings';
import { reserveNotes } from '../../../kit/scenarios/tokens';
import { homeEdge } from '../../../kit/set-up/deployment';
import { rosterEntry } from '../../../kit/table/cards';
import { bottlesOn, casualtyCount } from '../procedures/turns/bottling';
import { roomOf } from '../queries/missions';
import { allModels, isOnTable } from '../queries/models';
import { HOOKS, isLoot } from '../queries/scenario';
import type { Model, View } from '../state';
import { figureOf } from './table';

function entryOf(view: View, fighter: Model): RosterEntry {
  const { activation, phase } = view.state;
  const isDeployed = fighter.status !== 'undeployed';
  return rosterEntry(fighter, figureOf(view, fighter), {
    isGone: isDeployed && !isOnTable(fighter) && fighter.status !== 'reserve',
    isActive: activation?.fighter === fighter.id,
    isSpent: isDeployed && (!fighter.ready || fighter.status === 'reserve' || phase === 'deployment'),
  });
}

function noteOn(view: View, side: SideId, objective: Objective): string | false {
  if (isLoot(objective)) return objective.to !== undefined && `${tallyOf(HOOKS, view, side, objective).count} home`;
  const [hold] =
    objective.kind === 'hold' && roomOf(view, side, objective).length > 0 ? holdsOf(HOOKS, view, side, objective) : [];
  return hold !== undefined && `${hold.present[side].length} in the ${objective.name.toLowerCase()}`;
}

function notesOf(view: View, side: SideId): string[] {
  const { sides, priority, round } = view.state;
  const fails = bottlesOn(view, side);
  const isAtRisk = fails <= 6 && casualtyCount(view, side) > 0;
  return [
    round > 0 && priority === side && 'Priority',
    sides[side].bottled ? 'Bottled' : isAtRisk && `Bottles on ${fails}+`,
    ...reserveNotes(HOOKS, view, side),
    ...objectivesOf(view, side).map((objective) => noteOn(view, side, objective)),
  ].filter((note) => note !== false);
}

export function status(view: View): Status {
  const sides = forBothSides((side): SideStatus => {
    const roster = allModels(view, side).map((fighter) => entryOf(view, fighter));
    return {
      score: view.state.sides[side].score,
      goal: view.setup.scenario.scoreToWin,
      mission: missionRuleOf(view, side),
      roster,
      hand: [],
      notes: notesOf(view, side),
    };
  });
  return {
    round: view.state.round,
    lastRound: view.setup.scenario.rounds,
    seat: homeEdge(view, view.state.turn),
    sides,
  };
}
