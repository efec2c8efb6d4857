// Fielding part of a force, within a scenario's limit of points or of models.
import { range, sumBy } from 'es-toolkit';
import { SeededDice } from '../../dice/generator';
import { withoutOne } from '../../engine/lists';
import type { AnyForce, CrewEntry, Crews, RuleSet } from '../../engine/rule-set';
import type { ScenarioSide } from '../scenarios/format';
import { entriesNamed, listOf } from './muster';

interface Listed<List> extends AnyForce {
  lists: Record<'quick' | 'full', List>;
}

export function withList<Force extends Listed<unknown>>(
  force: Force,
  size: string,
  list: Force['lists']['full'],
): Force {
  return { ...force, lists: { ...force.lists, [size === 'quick' ? 'quick' : 'full']: list } };
}

/** For a force whose lists name units. The pool is that size's list, then what the other adds, then any other unit. */
export function crewsOfUnits<Force extends Listed<unknown>>(parts: {
  unitsOf(force: Force): readonly { id: string; name: string; cost: number }[];
  idsIn(list: Force['lists']['full']): readonly string[];
  listWith(list: Force['lists']['full'], ids: string[]): Force['lists']['full'];
  mayRepeat: boolean;
}): Crews<Force> {
  const { unitsOf, idsIn, listWith, mayRepeat } = parts;
  const unitsToPick = (force: Force, size: string): { id: string; name: string; cost: number }[] => {
    const lists = [
      idsIn(listOf(force, size)),
      ...Object.values(force.lists).map(idsIn),
      unitsOf(force).map(({ id }) => id),
    ];
    const ids: string[] = [];
    for (const list of lists) ids.push(...ids.reduce(withoutOne, list));
    return entriesNamed(unitsOf(force), ids);
  };
  return {
    poolOf: (force, size) => unitsToPick(force, size).map(({ name, cost }) => ({ name, cost, models: 1, mayRepeat })),
    fielding(force, size, picks) {
      const pool = unitsToPick(force, size);
      const ids = picks.flatMap((pick) => pool[pick]?.id ?? []);
      return withList(force, size, listWith(listOf(force, size), ids));
    },
  };
}

export function hasLimit({ points, crew }: ScenarioSide = {}): boolean {
  return points !== undefined || crew !== undefined;
}

export function isWithinLimit(entries: readonly CrewEntry[], { points, crew }: ScenarioSide): boolean {
  const total = (key: 'cost' | 'models'): number => sumBy(entries, (entry) => entry[key]);
  return total('cost') <= (points ?? Number.POSITIVE_INFINITY) && total('models') <= (crew ?? Number.POSITIVE_INFINITY);
}

/** Takes each of the pool that still fits, from the top of the list or in a drawn order. Indexes into the pool. */
export function usualCrew(pool: readonly CrewEntry[], limit: ScenarioSide, seed: number): number[] {
  const picks: number[] = [];
  for (const pick of limit.drawsCrew ? new SeededDice(seed).shuffle(pool.length) : range(pool.length)) {
    const entries = [...picks, pick].flatMap((each) => pool[each] ?? []);
    if (isWithinLimit(entries, limit)) picks.push(pick);
  }
  return picks.toSorted((a, b) => a - b);
}

/**
 * The force with its list for that size replaced by a crew: the one picked, or else the usual one if there is a limit.
 * What no force file could hold is left off the end, since the force is saved with the game.
 */
export function withCrew(
  { catalogue: { crews }, formats }: RuleSet,
  force: AnyForce,
  {
    size,
    limit = {},
    picks,
    seed = 0,
  }: { size: string; limit?: ScenarioSide; picks?: readonly number[]; seed?: number },
): AnyForce {
  const picked = limit.drawsCrew ? undefined : picks;
  if (!picked && !hasLimit(limit)) return force;
  const pool = crews.poolOf(force, size);
  const crew = (picked ?? usualCrew(pool, limit, seed))
    .filter((pick, index, all) => pool[pick] && (pool[pick].mayRepeat || all.indexOf(pick) === index))
    .toSorted((a, b) => a - b);
  while (crew.length > 0 && !formats.force.safeParse(crews.fielding(force, size, crew)).success) crew.pop();
  return crews.fielding(force, size, crew);
}
