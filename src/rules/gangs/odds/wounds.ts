// The exact chances of what hits do to one fighter. `fates.ts` adds the falls and fire that may follow.
import {
  afterHit,
  branch,
  branchHealth,
  type Harm,
  type Health,
  harmOf,
  healthOf,
  type Spread,
} from '../procedures/combat/wound-odds';
import { FIREPOWER } from '../procedures/dice';
import { isBacked, knocks, slammed } from '../procedures/movement/pushes';
import type { Hit } from '../queries/combat/hits';
import type { Model, View } from '../state';

/** The number of hits that this many Firepower dice score. */
export function firepowerSpread(dice: number): Spread<number> {
  const more = (hits: number): Spread<number> => FIREPOWER.map((face) => [hits + face, 1 / 6]);
  return Array.from({ length: dice }).reduce<Spread<number>>(
    (spread) => branch(spread, more, (hits) => hits),
    [[0, 1]],
  );
}

/** Every way that an attack's hits on one fighter may land. */
export type Landings = Spread<readonly Hit[]>;

/** Hits that differ in nothing but a natural roll that triggers nothing are the same to the odds. */
export function hitKey(view: View, hit: Hit): string {
  return `${hit.weapon.id}${hit.amendedBy}${knocks(view, hit) ? '!' : ''}`;
}

/** Adds one more die or weapon to an attack. */
export function withLandings(view: View, sofar: Landings, more: Landings): Landings {
  const next = (hits: readonly Hit[]): Landings => more.map(([others, chance]) => [[...hits, ...others], chance]);
  return branch(sofar, next, (hits) => hits.map((hit) => hitKey(view, hit)).join(' '));
}

/** The hits' own harm, which is quick to work out and enough to rank weapons by. */
export function harmFrom(view: View, target: Model, landings: Landings): Harm {
  const health = healthOf(view, target);
  const pusher = landings.flatMap(([hits]) => hits).find((hit) => knocks(view, hit));
  const isSlammed = pusher !== undefined && isBacked(view, target, pusher.from);
  const fold = (hits: readonly Hit[]): Spread<Health> =>
    (isSlammed ? slammed(view, hits) : hits).reduce<Spread<Health>>(afterHit, [[health, 1]]);
  return harmOf(health, branchHealth(landings, fold));
}
