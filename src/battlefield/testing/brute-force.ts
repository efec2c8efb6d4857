// A second opinion on routes over the ground, which shares no code with the planner but the list of solids.
import FlatQueue from 'flatqueue';
import { listSolids } from '../terrain/solids';

const STEP = 0.1;
const coprime = (a, b) => (b === 0 ? Math.abs(a) === 1 : coprime(b, a % b));
const NEAR = [-3, -2, -1, 0, 1, 2, 3];
/** With these 32 directions, a path over the lattice is at most 1.3% longer than a straight line. */
const MOVES = NEAR.flatMap((x) => NEAR.filter((y) => coprime(x, y)).map((y) => [x, y]));

/** How far a spot is from the nearest thing that stops a round base of a height on the ground. */
export function clearanceOn(terrain, height, bodies = []) {
  const solids = listSolids(terrain).filter(({ min }) => min.z < height);
  const [width, depth] = [terrain.cols * 3, terrain.rows * 3];
  return (x, y) => {
    let least = Math.min(x, y, width - x, depth - y);
    for (const { min, max, form } of solids) {
      const east = form === 'cylinder' ? x - (min.x + max.x) / 2 : Math.max(min.x - x, x - max.x, 0);
      const north = form === 'cylinder' ? y - (min.y + max.y) / 2 : Math.max(min.y - y, y - max.y, 0);
      least = Math.min(least, Math.sqrt(east * east + north * north) - (form === 'cylinder' ? (max.x - min.x) / 2 : 0));
    }
    for (const { at, shape } of bodies) least = Math.min(least, Math.hypot(x - at.x, y - at.y) - shape.radius);
    return least;
  };
}

/** The cost from a spot of the lattice to every other, by Dijkstra's method. It keeps a little clear of everything. */
export function costsFrom(terrain, { at, shape }, bodies, rateAt = (_x, _y) => 1) {
  const clearance = clearanceOn(terrain, shape.height, bodies);
  const side = Math.round((terrain.cols * 3) / STEP) + 1;
  const indexOf = ({ x, y }) => Math.round(y / STEP) * side + Math.round(x / STEP);
  const room = Float64Array.from({ length: side * side }, (_, n) =>
    clearance((n % side) * STEP, Math.floor(n / side) * STEP),
  );
  const costs = new Float64Array(side * side).fill(Infinity);
  const queue = new FlatQueue();
  costs[indexOf(at)] = 0;
  queue.push(indexOf(at), 0);
  while (queue.length > 0) {
    const [cost, here] = [queue.peekValue(), queue.pop()];
    if (cost > costs[here]) continue;
    const [x, y] = [(here % side) * STEP, Math.floor(here / side) * STEP];
    for (const [east, north] of MOVES) {
      const next = here + north * side + east;
      const length = Math.sqrt(east * east + north * north) * STEP;
      // Two ends this far from a point leave the whole line between them clear of it.
      if (!(Math.min(room[here], room[next]) ** 2 >= shape.radius ** 2 + length ** 2 / 4) || room[next] < 0) continue;
      let rate = 0;
      for (let part = 0.5; part < 6; part++)
        rate += rateAt(x + (east * STEP * part) / 6, y + (north * STEP * part) / 6) / 6;
      if (cost + length * rate >= costs[next]) continue;
      costs[next] = cost + length * rate;
      queue.push(next, costs[next]);
    }
  }
  return (spot) => costs[indexOf(spot)];
}
