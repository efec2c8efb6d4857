import type { RosterEntry, SideStatus, Status } from '../../../display/cards';
import { forBothSides, type SideId } from '../../../engine/sides';
import { missionRuleOf } from '../../../kit/scenarios/missions';
import { totalOf } from '../../../kit/scenarios/standings';
import { reserveNotes } from '../../../kit/scenarios/tokens';
import { homeEdge } from '../../../kit/set-up/deployment';
import { rosterEntry } from '../../../kit/table/cards';
import { isScoredByKills, killPointsOf } from '../queries/missions';
import { allModels } from '../queries/models';
import { HOOKS } from '../queries/scenario';
import type { Troop, View } from '../state';
import { figureOf } from './table';

/** A Troop has one place in the roster, with the number that are left of it. */
function entryOf(view: View, troop: Troop): RosterEntry[] {
  const all = allModels(view).filter((model) => model.troop === troop.id);
  const present = all.filter(({ status }) => status === 'on-table' || status === 'undeployed');
  const face = present[0] ?? all[0];
  if (!face) return [];
  const { activation, phase } = view.state;
  const waits = all.some(({ status }) => status === 'held-back' || status === 'reserve');
  const entry = rosterEntry({ id: face.id, name: troop.name }, figureOf(view, face), {
    isGone: present.length === 0 && !waits,
    isActive: present.length > 0 && activation?.troop === troop.id,
    isSpent: present.length === 0 || (troop.acted && phase === 'activation'),
  });
  return [{ ...entry, count: present.length > 1 ? present.length : undefined }];
}

function sideStatus(view: View, side: SideId): SideStatus {
  const killPoints = killPointsOf(view, side, view.state.result ? 'finally' : 'so-far');
  const waiting = allModels(view).filter(({ owner, status }) => owner === side && status === 'held-back').length;
  return {
    score: totalOf(HOOKS, view, side),
    goal: view.setup.scenario.scoreToWin,
    mission: missionRuleOf(view, side),
    roster: Object.values(view.state.troops).flatMap((troop) => (troop.side === side ? entryOf(view, troop) : [])),
    counters: waiting > 0 ? [{ label: 'Waiting to be summoned', icon: 'ghost', count: waiting }] : undefined,
    hand: [],
    notes: [...(isScoredByKills(view) ? [] : [`${killPoints} points destroyed`]), ...reserveNotes(HOOKS, view, side)],
  };
}

export function status(view: View): Status {
  const { turn, active, deck } = view.state;
  return {
    round: turn,
    lastRound: view.setup.scenario.rounds,
    roundName: 'Turn',
    seat: homeEdge(view, active),
    deck: { drawn: deck.drawn, delayed: deck.delayed, left: deck.cards.length },
    sides: forBothSides((side) => sideStatus(view, side)),
  };
}
