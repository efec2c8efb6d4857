// Where a mission sends a side, and how boldly it goes.
import { pointDistance } from '../../battlefield/geometry/distance';
import type { Point } from '../../battlefield/geometry/grid';
import type { AnyCombatant } from './strategy';

/** A place that the mission rewards. Combatants are shared out among goals, nearest first, and the rest go hunting. */
export interface Goal {
  /** As a hint says it: "the objective at C4". */
  name: string;
  at: Point;
  /** Inches from it that count as being there. */
  radius: number;
  /** Being there earns this. Each move towards it earns a fifth as much. */
  worth: number;
  /** How many combatants it can use. */
  capacity: number;
  /** Who may go for it, if not everyone. */
  eligible?: readonly string[];
}

/** How a side weighs a place. It may change with the round and the score. */
export interface Weights {
  /** The share of the harm that the enemy could do there that counts against it. */
  danger: number;
  /** The share of the best attack from there, in a later activation, that counts for it. */
  attack: number;
  /** What one move towards the nearest enemy earns a combatant that has no goal. Within its range, a quarter of that. */
  advance: number;
}

/** A goal that is one combatant's alone. */
export function goalFor(id: string, place: Omit<Goal, 'capacity' | 'eligible'>): Goal {
  return { ...place, capacity: 1, eligible: [id] };
}

/** The first goal that names a combatant. */
export function goalNaming(goals: readonly Goal[], id: string): Goal | undefined {
  return goals.find(({ eligible }) => eligible?.includes(id));
}

/** Shares combatants out among goals: the most worth for the least walking first. */
export function assignGoals(
  combatants: readonly Pick<AnyCombatant, 'id' | 'at' | 'moveInches'>[],
  goals: readonly Goal[],
): Map<string, Goal> {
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
