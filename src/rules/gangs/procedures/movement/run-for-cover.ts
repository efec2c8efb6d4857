// A Broken fighter's run for cover.
import { baseDistance } from '../../../../battlefield/geometry/distance';
import type { Point } from '../../../../battlefield/geometry/grid';
import { pointsInReach } from '../../../../battlefield/movement/reach';
import type { Procedure } from '../../../../engine/procedure';
import { perModel } from '../../../../kit/memory';
import { bodyOf, isEngaged, isStanding, modelOf, obstacleOf, threatsTo } from '../../queries/models';
import { courseOf, halfMoveOf, judgedMove, planFor, risksOf } from '../../queries/movement/routes';
import { coverOfBody } from '../../queries/sight';
import type { Model, View } from '../../state';
import { record } from '../../state/record';
import { breakOff } from '../combat/melee';
import { roll2D6 } from '../dice';
import { askFighter } from '../questions';
import { spotsBehind } from './free-moves';
import { travel } from './travel';

/** A place's safety is the sum of these. Each outweighs all that follow it. */
const [CLEAR, UNSEEN, COVERED] = [4, 2, 1];

function gapAt(view: View, fighter: Model, at: Point): number {
  const body = bodyOf(view, { ...fighter, at });
  return Math.min(1000, ...threatsTo(view, fighter).map((enemy) => baseDistance(body, bodyOf(view, enemy))));
}

function safetyAt(view: View, fighter: Model, at: Point): number {
  const runner = obstacleOf(view, { ...fighter, at });
  const clear = gapAt(view, fighter, at) > 3 ? CLEAR : 0;
  let shelter = UNSEEN + COVERED;
  for (const enemy of threatsTo(view, fighter)) {
    const cover = coverOfBody(view, enemy, runner);
    if (cover === 'open') return clear;
    if (cover !== 'unseen') shelter = COVERED;
  }
  return clear + shelter;
}

interface SafePlace {
  at: Point;
  safety: number;
}

const safestPlaces = perModel((view: View, { fighter, inches }: { id: string; fighter: Model; inches: number }) => {
  const course = courseOf(view, fighter);
  const reached = pointsInReach(course, inches, { careful: true, spacing: inches > 4 ? 1.5 : 0.75 }).map(
    ({ at }) => at,
  );
  const farthestFirst = [fighter.at, ...reached, ...spotsBehind(view, fighter, inches)]
    .map((at) => ({ at, gap: gapAt(view, fighter, at) }))
    .sort((a, b) => b.gap - a.gap);
  let best: SafePlace | undefined;
  for (const { at } of farthestFirst) {
    const safety = safetyAt(view, fighter, at);
    if (best && safety <= best.safety) continue;
    const plan = planFor(course, { at }, inches);
    if (plan.ok && risksOf(view, fighter, plan.route).length === 0)
      best = { at, safety: safetyAt(view, fighter, plan.end.at) };
    if (best?.safety === CLEAR + UNSEEN + COVERED) break;
  }
  return best;
});

/** The safest place that it can reach with no check, and of those the farthest from the enemy. */
export function safestPlaceOf(view: View, fighter: Model, inches: number): SafePlace | undefined {
  return safestPlaces(view, { id: `${fighter.id} ${inches}`, fighter, inches });
}

export function safePlaceRefusal(view: View, fighter: Model, inches: number, at: Point): string | undefined {
  const [best, safety] = [safestPlaceOf(view, fighter, inches)?.safety ?? 0, safetyAt(view, fighter, at)];
  if (safety >= best) return undefined;
  if ((best & CLEAR) > (safety & CLEAR)) return 'It must end more than 3" from every enemy.';
  return best & UNSEEN ? 'It must end out of the enemy’s sight.' : 'It must end in cover.';
}

export function* runForCover(game: View, id: string): Procedure {
  if (isEngaged(game, modelOf(game, id)) && !(yield* breakOff(game, id))) return;
  const fighter = modelOf(game, id);
  const roller = { label: 'Run for cover', rule: 'run-for-cover', model: id };
  const count = isStanding(fighter) ? yield* roll2D6(game, roller) : halfMoveOf(game, fighter);
  const safest = safestPlaceOf(game, fighter, count);
  if (!safest) return yield* record({ name: 'is-cornered', rule: 'run-for-cover', model: id });
  const answer = yield* askFighter(fighter, { topic: 'run-for-cover', count }, ['best-cover', 'other-cover']);
  const move = judgedMove(courseOf(game, fighter), answer.offer === 'best-cover' ? safest : answer, count);
  yield* travel(game, id, { ...move, facing: answer.facing }, { name: 'runs-for-cover', rule: 'run-for-cover' });
}
