// What this game tells the shared scenario rules.

import type { TableArea } from '../../../battlefield/placement/areas';
import type { SideId } from '../../../engine/sides';
import type { Objective, ObjectiveOf } from '../../../kit/scenarios/format';
import type { ScenarioHooks } from '../../../kit/scenarios/hooks';
import { isThingOf } from '../../../kit/scenarios/sites';
import { scoring } from '../../../kit/scores';
import { homeGround } from '../../../kit/set-up/deployment';
import type { Model, View } from '../state';
import { allModels, bodyOf, isInjured, isStanding, unitOf } from './models';
import { shutDoors } from './table';

export const ZONE_DEPTH = 6;

export function zoneOf(view: View, side: SideId): TableArea {
  return homeGround(view, side, ZONE_DEPTH);
}

/** Its things are loot caskets, with their own rules. */
export function isLoot(objective: Objective): objective is ObjectiveOf<'carry'> {
  return objective.kind === 'carry' && objective.opened !== undefined;
}

export const HOOKS: ScenarioHooks<View, Model> = {
  tags: { leader: 'Leader', champion: 'Champion', ganger: 'Ganger', juve: 'Juve', fled: 'Any that flees' },
  kills: 'at-once',
  opensCaskets: true,
  inchesARound: 12,
  scoreFact: 'scores',
  modelsOf: allModels,
  squadsOf: (view, side) =>
    allModels(view, side).flatMap((each) => (unitOf(view, each).rank === 'leader' ? [] : [[each]])),
  bodyOf,
  costOf: (view, fighter) => unitOf(view, fighter).cost,
  tagsOf: (view, fighter) => [...(fighter.status === 'fled' ? ['fled'] : []), unitOf(view, fighter).rank],
  isLost: (_, { status }) => status === 'out-of-action' || status === 'fled',
  canCarry: (_, fighter) => !isInjured(fighter) && !fighter.broken,
  presenceOf: (_, fighter) => (isStanding(fighter) && !fighter.broken ? 'holds' : undefined),
  doorsOf: shutDoors,
  roundOf: ({ state }) => state.round,
  zoneOf,
  scoreOf: ({ state }, side) => state.sides[side].score,
  scoring,
  thingsOf: ({ state }, objective) =>
    isLoot(objective)
      ? state.caskets.flatMap(({ id, kind, at }) =>
          kind === 'casket' && isThingOf(objective, { id }) ? { id, at, holder: null } : [],
        )
      : undefined,
};
