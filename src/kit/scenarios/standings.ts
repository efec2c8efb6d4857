// What each side has done towards its objectives, and what it would score as things stand.
import { sum, sumBy } from 'es-toolkit';
import { areaHolds } from '../../battlefield/placement/areas';
import { lookUp } from '../../engine/lists';
import type { View } from '../../engine/rule-set';
import { opponentOf, type SideId } from '../../engine/sides';
import type { Objective, ObjectiveOf } from './format';
import type { ScenarioHooks, ScenarioModel, Thing } from './hooks';
import { isKind, objectivesOf, timingOf } from './missions';
import { areaFor, findIn, holdsOf, markedOf, thingsOf } from './sites';

export interface Tally {
  /** How many places, things or models count for the side now. */
  count: number;
  /** How many could. */
  outOf: number;
  /** The ids of the models that it is owed to, where they are known. */
  by: string[];
}

/** A side's models, a team counting once. */
export function teamsOf<V extends View, M extends ScenarioModel>(
  hooks: ScenarioHooks<V, M>,
  view: V,
  side: SideId,
): (readonly M[])[] {
  return hooks.modelsOf(view, side).flatMap((model) => {
    const team = hooks.teamOf?.(view, model) ?? [model];
    return team[0]?.id === model.id ? [team] : [];
  });
}

export function bountyOf<V extends View, M extends ScenarioModel>(
  hooks: ScenarioHooks<V, M>,
  view: V,
  { byCost, bounties, points }: ObjectiveOf<'kill'>,
  victim: M,
): number {
  if (byCost) return points * hooks.costOf(view, victim);
  const named = bounties && hooks.tagsOf(view, victim).map((tag) => lookUp(bounties, tag));
  return named?.find((bounty) => bounty !== undefined) ?? points;
}

/** The objectives by which a side scores for any loss of the enemy's, whatever caused it. */
export function killObjectivesOf(view: View, side: SideId): ObjectiveOf<'kill'>[] {
  return objectivesOf(view, side)
    .filter(isKind('kill'))
    .filter((objective) => objective.with === undefined);
}

/** What a side scores for this enemy's loss, as far as the view knows. */
export function bountyOn<V extends View, M extends ScenarioModel>(
  hooks: ScenarioHooks<V, M>,
  view: V,
  victim: M,
  scorer = opponentOf(victim.side),
): number {
  return sumBy(killObjectivesOf(view, scorer), (objective) => bountyOf(hooks, view, objective, victim));
}

/** The enemies that a side has put down. */
export function victimsOf<V extends View, M extends ScenarioModel>(
  hooks: ScenarioHooks<V, M>,
  view: V,
  side: SideId,
  isFinal = view.state.result !== null,
): M[] {
  return teamsOf(hooks, view, opponentOf(side)).flatMap((team) =>
    team.every((model) => hooks.isLost(view, model, isFinal)) ? team.slice(0, 1) : [],
  );
}

export function killPointsOf<V extends View>(
  hooks: ScenarioHooks<V>,
  view: V,
  side: SideId,
  isFinal?: boolean,
): number {
  return sumBy(victimsOf(hooks, view, side, isFinal), (victim) => bountyOn(hooks, view, victim, side));
}

/** A thing counts for whoever worked, delivered or destroyed it; or while it is in the right place, or carried. */
export function countsFor<V extends View>(hooks: ScenarioHooks<V>, view: V, thing: Thing, side: SideId): boolean {
  const { objective, holder, carrier, at } = thing;
  if (objective.kind !== 'carry' || thing.isGone) return holder === side;
  const bearer = findIn(hooks, view, carrier)?.side;
  if (!objective.to) return bearer === side;
  return bearer !== opponentOf(side) && areaHolds(areaFor(hooks, view, side, objective.to), at);
}

export function tallyOf<V extends View>(hooks: ScenarioHooks<V>, view: V, side: SideId, objective: Objective): Tally {
  const idsOf = (models: readonly { id: string }[]): string[] => models.map(({ id }) => id);
  switch (objective.kind) {
    case 'kill':
      return {
        count: victimsOf(hooks, view, side).length,
        outOf: teamsOf(hooks, view, opponentOf(side)).length,
        by: [],
      };
    case 'hold': {
      const holds = holdsOf(hooks, view, side, objective);
      const held = holds.filter(({ holder }) => holder === side);
      return { count: held.length, outOf: holds.length, by: idsOf(held.flatMap(({ present }) => present[side])) };
    }
    case 'work':
    case 'carry':
    case 'destroy': {
      const things = thingsOf(hooks, view, objective);
      const own = things.filter((thing) => countsFor(hooks, view, thing, side));
      const by = own.flatMap(({ carrier, claimedBy }) => carrier ?? claimedBy ?? []);
      return { count: own.length, outOf: things.length, by };
    }
    case 'escape': {
      const teams = teamsOf(hooks, view, side);
      const isOut = ({ id, status }: ScenarioModel): boolean =>
        status === 'escaped' && (lookUp(view.state.scenario?.exits ?? {}, id) ?? objective.id) === objective.id;
      const out = teams.flatMap((team) => team.find(isOut) ?? []);
      return { count: out.length, outOf: teams.length, by: idsOf(out) };
    }
    case 'escort': {
      const ward = markedOf(hooks, view, side);
      const team = ward ? (hooks.teamOf?.(view, ward) ?? [ward]) : [];
      const by = idsOf(team.filter(({ status }) => status === 'escaped').slice(0, 1));
      return { count: by.length, outOf: 1, by };
    }
    case 'hunt': {
      const quarry = markedOf(hooks, view, opponentOf(side));
      return { count: Number(quarry !== undefined && hooks.isLost(view, quarry, false)), outOf: 1, by: [] };
    }
  }
}

/** A side's score, with whatever part of it the view may know of a secret mission's. */
export function totalOf<V extends View>(hooks: ScenarioHooks<V>, view: V, side: SideId, isFinal?: boolean): number {
  const running = hooks.kills === 'running' ? killPointsOf(hooks, view, side, isFinal) : 0;
  return hooks.scoreOf(view, side) + (view.state.scenario?.secretScores?.[side] ?? 0) + running;
}

/** What an objective would add to a side's score if its time came now. */
export function pointsDue<V extends View>(
  hooks: ScenarioHooks<V>,
  view: V,
  side: SideId,
  objective: Objective,
): number {
  if (objective.kind !== 'kill')
    return timingOf(objective) === 'now' || isHunted(view, side, objective)
      ? 0
      : objective.points * tallyOf(hooks, view, side, objective).count;
  if (hooks.kills !== 'at-end') return 0;
  return sum(victimsOf(hooks, view, side, true).map((victim) => bountyOf(hooks, view, objective, victim)));
}

/** A hunt scores once. */
export function isHunted({ state }: View, side: SideId, { id }: Objective): boolean {
  return state.scenario?.hunted?.[side]?.includes(id) ?? false;
}

/** What the other side would score at the end for all that this one has failed to do. */
export function pointsDenied<V extends View>(
  hooks: ScenarioHooks<V>,
  view: V,
  side: SideId,
  objective: Objective,
): number {
  if (objective.kind === 'kill' || !objective.denied) return 0;
  const { count, outOf } = tallyOf(hooks, view, side, objective);
  return objective.denied * (outOf - count);
}
