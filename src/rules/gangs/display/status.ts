import type { SideStatus, Status } from '../../../display/cards';
import { forBothSides, type SideId } from '../../../engine/sides';
import { homeEdge } from '../../../kit/set-up/deployment';
import { bottlesOn } from '../procedures/bottling';
import { casketsHome, holdersOfVault, LAST_ROUND, missionOf } from '../procedures/missions';
import { gangOf, isOnTable } from '../queries/models';
import type { Model, View } from '../state';
import { figureOf } from './table';

function stateOf({ state }: View, fighter: Model): SideStatus['roster'][number]['state'] {
  if (fighter.status === 'undeployed') return 'ready';
  if (!isOnTable(fighter)) return 'gone';
  if (state.activation?.fighter === fighter.id) return 'active';
  return fighter.ready && state.phase !== 'deployment' ? 'ready' : 'spent';
}

function notesOf(view: View, side: SideId): string[] {
  const { sides, priority, round } = view.state;
  const fails = bottlesOn(view, side);
  const isAtRisk = fails <= 6 && fails <= gangOf(view, side).length;
  return [
    round > 0 && priority === side && 'Priority',
    sides[side].bottled ? 'Bottled' : isAtRisk && `Bottles on ${fails}+`,
    missionOf(view) === 'vault' && `${holdersOfVault(view, side)} in the vault`,
    missionOf(view) === 'salvage' && `${casketsHome(view, side)} home`,
  ].filter((note) => note !== false);
}

export function status(view: View): Status {
  const sides = forBothSides((side): SideStatus => {
    const roster = gangOf(view, side).map((fighter) => ({
      model: fighter.id,
      name: fighter.name,
      figure: figureOf(view, fighter),
      state: stateOf(view, fighter),
    }));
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
