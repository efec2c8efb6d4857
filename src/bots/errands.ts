import { pointDistance } from '../battlefield/geometry/distance';
import type { Fighter, Goal } from '../kit/strategy';

/** Shares fighters out among goals: the most worth for the least walking first. */
export function errandsFor(fighters: readonly Fighter[], goals: readonly Goal[]): Map<string, Goal> {
  const pairs = goals.flatMap((goal) =>
    fighters
      .filter(({ id, pace }) => (goal.takers?.includes(id) ?? true) && pace > 0)
      .map(({ id, at, pace }) => {
        const moves = Math.max(0, pointDistance(at, goal.at) - goal.within) / pace;
        return { id, goal, appeal: goal.worth / (1 + moves) };
      }),
  );
  const errands = new Map<string, Goal>();
  const taken = new Map<Goal, number>();
  for (const { id, goal } of pairs.sort((a, b) => b.appeal - a.appeal)) {
    const takers = taken.get(goal) ?? 0;
    if (errands.has(id) || takers >= goal.room) continue;
    errands.set(id, goal);
    taken.set(goal, takers + 1);
  }
  return errands;
}
