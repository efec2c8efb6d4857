import { headingVector, stepFrom } from '../../../../battlefield/geometry/arcs';
import { planDistance } from '../../../../battlefield/geometry/distance';
import { bodyFootprint, reachAlong } from '../../../../battlefield/geometry/footprint';
import { bearing, type Point, roundInches } from '../../../../battlefield/geometry/grid';
import { courseFor } from '../../../../battlefield/movement/course';
import { LEEWAY, measureRoute } from '../../../../battlefield/movement/routes/routes';
import { fitFacing } from '../../../../battlefield/placement/standing';
import type { Procedure } from '../../../../engine/procedure';
import { exemption } from '../../abilities';
import { pairedBy } from '../../queries/economy';
import { immuneRefusal } from '../../queries/immunity';
import { BASES, bodyOf, enemiesOf, isOnTable, modelOf, terrainIn, unitOf } from '../../queries/models';
import { allowanceOf } from '../../queries/movement/allowance';
import { gaitOf, hindrancesOf } from '../../queries/movement/courses';
import type { Plan, Step } from '../../queries/movement/moves';
import { hiddenFrom } from '../../queries/sight';
import type { Model, View } from '../../state';
import { isSpared } from '../conditions';
import { travel } from '../movement/travel';
import { doomedIn, exchange, forget, pursue } from './fight';
import { settle } from './settle';
import { aimAt, type Order, takeStances } from './slates';

export interface Trampling extends Plan {
  victims: Model[];
  /** Those that it crosses and cannot attack, being immune. */
  spares?: string[];
}

const SEARCH_STEP = 0.25;
const HAIR = 0.02;

/** The enemies in the lane, nearest first. One is crossed squarely if the lane goes in one side and out the opposite. */
function inLane(view: View, model: Model, facing: number, length: number): { enemy: Model; isSquare: boolean }[] {
  const [east, north] = headingVector(facing);
  const half = BASES[unitOf(view, model).base].width / 2;
  return enemiesOf(view, model)
    .filter(
      (enemy) =>
        enemy.layer === 'ground' && unitOf(view, enemy).base === 'standard' && Math.abs(enemy.at.z - model.at.z) <= 1,
    )
    .map((enemy) => {
      const [x, y] = [enemy.at.x - model.at.x, enemy.at.y - model.at.y];
      const print = bodyFootprint(bodyOf(view, enemy));
      const skew = ((enemy.facing - facing) * Math.PI) / 180;
      const core = print.halfWidth * Math.abs(Math.abs(Math.cos(skew)) - Math.abs(Math.sin(skew)));
      const aside = Math.abs(x * north - y * east) - half;
      return {
        enemy,
        ahead: x * east + y * north,
        isMet: aside < reachAlong(print, north, -east) - 2 * HAIR,
        isSquare: aside < core - HAIR,
      };
    })
    .filter(({ ahead, isMet }) => isMet && ahead > 0 && ahead < length)
    .toSorted((a, b) => a.ahead - b.ahead);
}

/** The straight run through a point that ends nearest to it, with room to stand and someone underfoot. */
export function planTrample(view: View, model: Model, towards: Point): Trampling {
  const refused = (refusal: string): Trampling => ({ steps: [], victims: [], refusal });
  const facing = bearing(model.at, towards);
  const allowance = allowanceOf(view, model, 'move');
  const passes = (other: Model): boolean => unitOf(view, other).base === 'standard';
  const course = courseFor(
    terrainIn(view),
    bodyOf(view, model),
    gaitOf(view, model, 'ground'),
    hindrancesOf(view, model, { layer: 'ground', passes }),
  );
  const wanted = planDistance(model.at, towards);
  const lengths = Array.from(
    { length: Math.floor(allowance.inches / SEARCH_STEP) },
    (_, index) => (index + 1) * SEARCH_STEP - 0.01,
  );
  let refusal = 'No enemy on a Standard base lies that way with room beyond it.';
  for (const length of lengths.toSorted((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted))) {
    const lane = inLane(view, model, facing, length);
    if (lane.length === 0) continue;
    const { x, y } = stepFrom(model.at, facing, length);
    const end = fitFacing(course, course.locate({ x: roundInches(x), y: roundInches(y), z: model.at.z }), facing);
    const route = end && measureRoute(course, [end.at]);
    if (!end || !route || route.cost > allowance.inches + LEEWAY) continue;
    if (lane.some(({ isSquare }) => !isSquare)) {
      refusal = 'It would only clip a corner. It must cross each base from side to side.';
      continue;
    }
    const victims = lane
      .map(({ enemy }) => enemy)
      .filter(
        (enemy) =>
          !immuneRefusal(view, enemy, ['trample', pairedBy(view, model, 'fight')]) &&
          !hiddenFrom(view, enemy, { by: model, kind: 'melee', caught: true }),
      );
    const spares = lane.flatMap(({ enemy }) => (exemption(view, enemy, 'trample') ? enemy.id : []));
    return { steps: [{ model: model.id, route, end, through: 'ground', layer: 'ground', allowance }], victims, spares };
  }
  return refused(refusal);
}

/** Returns the trampler if it has destroyed its victim. */
export function* runOver(game: View, id: string, victim: Model): Procedure<string[]> {
  const orders = [{ model: id, aims: [aimAt(victim)], stances: [] }];
  return isOnTable(modelOf(game, id)) ? yield* exchange(game, { kind: 'trample', orders, passing: [] }) : [];
}

/** The move first, then one exchange with each victim in turn, for as long as the trampler lives. */
export function* trample(game: View, { steps, victims, spares = [] }: Trampling, stances: Order['stances']): Procedure {
  const [{ model: id }] = steps as [Step];
  const declared = [{ model: id, aims: [], stances }];
  yield* takeStances(game, declared);
  yield* travel(game, { rule: 'trample', ids: [id], plan: () => steps, unchecked: true });
  for (const spared of spares) yield* isSpared(game, spared, 'trample');
  const victors = new Set<string>();
  for (const victim of victims) for (const victor of yield* runOver(game, id, victim)) victors.add(victor);
  yield* settle(game, [], doomedIn(declared));
  yield* pursue(game, [...victors]);
  yield* forget(game, 'fight');
}
