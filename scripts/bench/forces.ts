// A shipped force with its full list repeated, far past what its points allow.
import type { AnyForce, RuleSet } from '../../src/engine/rule-set';
import type { Force as CubesForce } from '../../src/rules/cubes/state/force';
import type { Force as GangsForce } from '../../src/rules/gangs/state/force';
import type { Force as OrdersForce } from '../../src/rules/orders/state/force';
import type { TroopList, Force as WarbandsForce } from '../../src/rules/warbands/state/force';

type Force = CubesForce | GangsForce | OrdersForce | WarbandsForce;

function repeated<T>(entries: readonly T[], count: number): T[] {
  return Array.from({ length: count }, (_, index) => entries[index % entries.length] as T);
}

/** Whole Troops, and then the start of one more. */
function troopsOf(list: readonly TroopList[], count: number): TroopList[] {
  let left = count;
  return repeated(list, count).flatMap((troop) => {
    const models = Object.entries(troop.models).flatMap(([unit, wanted]): [string, number][] => {
      const taken = Math.min(left, wanted);
      left -= taken;
      return taken > 0 ? [[unit, taken]] : [];
    });
    return models.length > 0 ? [{ ...troop, models: Object.fromEntries(models) }] : [];
  });
}

function withEntries(force: Force, count: number): Force {
  switch (force.rules) {
    case 'cubes':
      return { ...force, lists: { ...force.lists, full: repeated(force.lists.full, count) } };
    case 'gangs': {
      const fighters = repeated(force.fighters, count).map((each, index) => ({ ...each, id: `fighter-${index}` }));
      return { ...force, fighters, lists: { quick: [], full: fighters.map(({ id }) => id) } };
    }
    case 'orders': {
      // Without groups of its own, a list is split into tens.
      const { groups: _groups, ...full } = force.lists.full;
      return { ...force, lists: { ...force.lists, full: { ...full, troopers: repeated(full.troopers, count) } } };
    }
    case 'warbands':
      return { ...force, lists: { ...force.lists, full: troopsOf(force.lists.full, count) } };
  }
}

/** An entry can be more than one model, as a weapon crew is. */
export function enlarged({ catalogue }: RuleSet, force: AnyForce, models: number): AnyForce {
  for (let entries = 1; ; entries++) {
    const larger = withEntries(force as Force, entries);
    if (catalogue.muster(larger, 'full', 'a').models.length >= models) return larger;
  }
}
