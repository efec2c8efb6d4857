import { pointDistance } from '../../battlefield/geometry/distance';
import type { AnyCombatant, Goal } from '.';

/** Shares combatants out among goals: the most worth for the least walking first. */
export function assignGoals(combatants: readonly AnyCombatant[], goals: readonly Goal[]): Map<string, Goal> {
  const pairs = goals.flatMap((goal) =>
    combatants
      .filter(({ id, moveInches }) => (goal.eligible?.includes(id) ?? true) && moveInches > 0)
      .map(({ id, at, moveInches }) => {
        const moves = Math.max(0, pointDistance(at, goal.at) - goal.radius) / moveInches;
        return { id, goal, priority: goal.worth / (1 + moves) };
      }),
  );
  const assigned = new Map<string, Goal>();
  const taken = new Map<Goal, number>();
  for (const { id, goal } of pairs.sort((a, b) => b.priority - a.priority)) {
    const count = taken.get(goal) ?? 0;
    if (assigned.has(id) || count >= goal.capacity) continue;
    assigned.set(id, goal);
    taken.set(goal, count + 1);
  }
  return assigned;
}
