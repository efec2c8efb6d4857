import { between, pointDistance } from '../geometry/distance';
import { TOLERANCE } from '../geometry/footprint';
import type { Point } from '../geometry/grid';
import type { Leg } from '../movement/routes/legs';
import { bendsOf, type Route } from '../movement/routes/routes';

/** Points no more than `step` apart along a route, with both ends and every bend. */
export function pointsAlong(route: Route, step: number): { at: Point; cost: number; leg: Leg }[] {
  const [first = { kind: 'walk', from: route.from, to: route.to, cost: 0 }] = route.legs;
  const points = [{ at: route.from, cost: 0, leg: first }];
  let spent = 0;
  for (const leg of route.legs) {
    const path = [leg.from, ...(leg.kind === 'vault' || leg.kind === 'leap' ? [leg.to] : bendsOf(leg))];
    const lengths = path.slice(1).map((to, index) => pointDistance(path[index] as Point, to));
    const rate = leg.cost / (lengths.reduce((sum, length) => sum + length, 0) || 1);
    lengths.forEach((length, index) => {
      const count = Math.ceil(length / step - TOLERANCE);
      for (let taken = 1; taken <= count; taken++) {
        const at = between(path[index] as Point, path[index + 1] as Point, taken / count);
        points.push({ at, cost: spent + (rate * length * taken) / count, leg });
      }
      spent += rate * length;
    });
  }
  return points;
}
