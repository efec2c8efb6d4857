// Here a combatant is several models: those of one Troop that stand together and do the same work.

import { sumBy } from 'es-toolkit';
import { planDistance } from '../../../battlefield/geometry/distance';
import type { Point } from '../../../battlefield/geometry/grid';
import type { Actors } from '../../../engine/choices';
import { batchesOf } from '../../../engine/lists';
import { SIDES } from '../../../engine/sides';
import { perQuestion } from '../../../kit/memory';
import { loadOf } from '../../../kit/scenarios/deeds';
import { type AnyCombatant, bestOf } from '../../../kit/strategy';
import { rangeOf } from '../queries/combat/shots';
import { isEngaged } from '../queries/contact';
import { bodyOf, idsOf, onTable, trackOf, unitOf } from '../queries/models';
import { allowanceOf, movOf } from '../queries/movement/allowance';
import { actionsOf } from '../queries/notes';
import { HOOKS } from '../queries/scenario';
import type { Model, View } from '../state';
import { hasAttackSpell } from './spells';
import { stonesOf } from './stones';
import { isEscorted, isSheltered, worthOf } from './worth';

type CombatantRole = 'line' | 'shooter' | 'caster' | 'head';

export interface Combatant extends AnyCombatant {
  /** The one nearest to its middle is first, and the combatant has that one's id and place. */
  models: [Model, ...Model[]];
  role: CombatantRole;
  isEngaged: boolean;
  /** The stone that it has been sent to keep by itself. */
  post?: Point;
  /** Inches that a Charge takes it. */
  charge: number;
}

/** A model this near to one of a combatant belongs with it. */
const TOGETHER = 4;
export const SPELL_RANGE = 18;
/** When a picket is chosen, a point of cost counts as this many inches. */
const INCHES_A_POINT = 0.15;

export function roleOf(view: View, model: Model): CombatantRole {
  if (isSheltered(view, model)) return 'head';
  const { ra, ma, mav } = trackOf(view, model);
  if (ra > 0) return 'shooter';
  return hasAttackSpell(view, model) && ma * mav < 10 ? 'caster' : 'line';
}

/** One cheap Soldier of each side for each stone, so that its Troop is free to go where the fighting is. */
function picketsOf(view: View): Map<Model, Point> {
  const pickets = new Map<Model, Point>();
  for (const side of SIDES)
    for (const stone of stonesOf(view)) {
      const soldiers = onTable(view, side).filter(
        (model) => unitOf(view, model).rank === 'soldier' && !pickets.has(model),
      );
      const picket = bestOf(
        soldiers,
        (model) => -Math.max(3, planDistance(model.at, stone)) - INCHES_A_POINT * unitOf(view, model).cost,
      );
      if (picket) pickets.set(picket, stone);
    }
  return pickets;
}

function clustersOf(models: readonly Model[]): Model[][] {
  return models.reduce((clusters: Model[][], model) => {
    const near = clusters.filter((cluster) =>
      cluster.some(({ at }) => planDistance(at, model.at) <= TOGETHER && Math.abs(at.z - model.at.z) < 2),
    );
    return [...clusters.filter((cluster) => !near.includes(cluster)), [...near.flat(), model]];
  }, []);
}

export function middleOf(places: readonly Point[]): Point {
  const mean = (axis: keyof Point): number => sumBy(places, (at) => at[axis]) / places.length;
  return { x: mean('x'), y: mean('y'), z: mean('z') };
}

function preferredRangeOf(view: View, model: Model, charge: number): number {
  const role = roleOf(view, model);
  if (role === 'shooter') return Math.max(3, rangeOf(view, model).normal - 3);
  return role === 'line' ? charge - 2 : SPELL_RANGE - 3;
}

function combatantOf(view: View, members: readonly Model[], post: Point | undefined): Combatant {
  const middle = middleOf(members.map(({ at }) => at));
  const guide = bestOf(members, ({ at }) => -planDistance(at, middle)) as Model;
  const { id, side, name, at } = guide;
  const charge = allowanceOf(view, guide, 'charge').inches;
  return {
    ...{ id, side, name, at, post, charge, shape: bodyOf(view, guide).shape },
    models: [guide, ...members.filter((model) => model !== guide)],
    role: roleOf(view, guide),
    isEngaged: isEngaged(view, guide),
    worth: sumBy(members, (model) => worthOf(view, model)),
    moveInches: movOf(view, guide),
    preferredRange: preferredRangeOf(view, guide, charge),
  };
}

const combatants = perQuestion<Combatant[]>();

export function combatantsOf(view: View): Combatant[] {
  return combatants(view, 'parties', () => {
    const pickets = picketsOf(view);
    const kindOf = (model: Model): string =>
      pickets.has(model) || loadOf(HOOKS, view, model) || isEscorted(view, model)
        ? model.id
        : [model.side, model.troop, model.layer, roleOf(view, model), isEngaged(view, model)].join() +
          [actionsOf(view, model.id), model.summoned, trackOf(view, model).rng > 8].join();
    return batchesOf(onTable(view), kindOf)
      .flatMap(clustersOf)
      .map((members) => combatantOf(view, members, pickets.get(members[0] as Model)));
  });
}

export function combatantFor(view: View, model: Model): Combatant {
  return combatantsOf(view).find(({ models }) => models.includes(model)) as Combatant;
}

export function actingOf(models: readonly Model[]): Actors {
  return { actor: models[0]?.id, ...(models.length > 1 && { group: idsOf(models) }) };
}
