import type { Procedure } from '../../../engine/procedure';
import type { Result } from '../../../engine/rule-set';
import type { SideId } from '../../../engine/sides';
import { scoring } from '../../../kit/scores';
import { bountyOn, missionOf, objectivesOf } from '../queries/missions';
import { isLoader, modelsIn } from '../queries/models';
import type { Model, View } from '../state';
import { type CubesFact, record } from '../state/record';

export function score(game: View, side: SideId, count: number, why: Pick<CubesFact, 'rule' | 'thing'>): Procedure {
  return record({ name: 'scores', ...why, side, count, patch: scoring(game, side, count) });
}

export function scoreKill(game: View, side: SideId, victim: Model): Procedure {
  return score(game, side, bountyOn(game, victim), { rule: missionOf(game, side), thing: 'a kill' });
}

export function* scoreObjectives(game: View, side: SideId): Procedure {
  if (missionOf(game, side) !== 'hold' || game.state.round < 2) return;
  const held = objectivesOf(game).filter((cube) => {
    const models = modelsIn(game, cube);
    return models.every((model) => model.side === side) && models.some((model) => !isLoader(model));
  });
  if (held.length > 0) yield* score(game, side, held.length, { rule: 'hold', thing: 'objectives' });
}

export function* endWith(result: Result | undefined): Procedure {
  if (result) yield* record({ name: 'game-ends', rule: 'victory', thing: result.reason, patch: { result } });
}
