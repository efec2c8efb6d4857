// Who is in which Fireteam. The state lists each team as it stood after the last Order, and the rest follows from that.

import { countBy, maxBy } from 'es-toolkit';
import { SIDES, type SideId } from '../../../../engine/sides';
import { perState } from '../../../../kit/memory';
import type { Model, View } from '../../state';
import { bodyOf, isActive, isFit, isIn, modelOf } from '../models';
import { withinZone } from '../sight/lines';

function isOut(model: Model): boolean {
  return !isFit(model) || model.status !== 'on-table' || isIn(model, 'isolated');
}

export function canLink(model: Model): boolean {
  return !isOut(model) && model.marker === null && model.suppressing === null;
}

export function isCoherent(leader: Model, model: Model): boolean {
  return withinZone(bodyOf(leader), bodyOf(model));
}

/** Those who are able and near enough. The next leads if the first has only stepped aside, but not if it is out. */
function holding(view: View, team: readonly string[]): string[] {
  const models = team.map((id) => modelOf(view, id));
  if (models[0] && isOut(models[0])) return [];
  const able = models.filter(canLink);
  return able.flatMap((model) => (isCoherent(able[0] ?? model, model) ? model.id : []));
}

/** The reaction that most of a team have declared. A tie goes to the one nearest the head of the team. */
export function reactionOfTeam({ state }: View, team: readonly string[]): string | undefined {
  const actions = team.flatMap((id) => state.order?.declarations.find(({ model }) => model === id)?.action ?? []);
  const counts = countBy(actions, (action) => action);
  return maxBy(actions, (action) => counts[action] ?? 0);
}

function duringOrder(view: View, team: readonly string[]): string[] {
  const { members = [], declarations = [], isTeam } = view.state.order ?? {};
  if (isActive(view, modelOf(view, team[0]))) {
    if (isTeam && members.some((id) => team.includes(id))) return members;
    return holding(
      view,
      team.filter((id) => !members.includes(id)),
    );
  }
  const whole = holding(view, team);
  const agreed = reactionOfTeam(view, whole);
  const agrees = (id: string): boolean => declarations.every(({ model, action }) => model !== id || action === agreed);
  return agrees(whole[0] ?? '') ? whole.filter(agrees) : [];
}

export function storedTeams({ state }: View, side: SideId): string[][] {
  return state.sides[side].fireteams ?? [];
}

const allTeams = perState((view: View): string[][] =>
  SIDES.flatMap((side) => storedTeams(view, side).map((team) => duringOrder(view, team))).filter(
    ({ length }) => length > 1,
  ),
);

/** Each with its Team Leader first. */
export function teamsOf(view: View, side: SideId): string[][] {
  return allTeams(view).filter(([leader]) => modelOf(view, leader).side === side);
}

/** Nobody, for a trooper that is in none. */
export function teamOf(view: View, { id, side }: Model): string[] {
  return (storedTeams(view, side).length > 0 && allTeams(view).find((team) => team.includes(id))) || [];
}

/** What is left of a stored team if the Order ends with everyone as they now are. */
export function teamAfterOrder(view: View, team: readonly string[]): string[] {
  const left = holding(view, duringOrder(view, team));
  return left.length > 1 ? left : [];
}

export function leaversOf(view: View, side: SideId): Model[] {
  return storedTeams(view, side).flatMap((team) => {
    const left = teamAfterOrder(view, team);
    return team.flatMap((id) => (left.includes(id) || isOut(modelOf(view, id)) ? [] : modelOf(view, id)));
  });
}

/** Whether these are the whole of one Fireteam, in any order. */
export function isWholeTeam(view: View, ids: readonly string[]): boolean {
  const team = teamOf(view, modelOf(view, ids[0]));
  return team.length === ids.length && ids.every((id) => team.includes(id));
}
