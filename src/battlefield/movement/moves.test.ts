import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pointDistance } from '../geometry/distance';
import { CUBE } from '../geometry/grid';
import { nearestStand } from '../placement/standing';
import { alongSix, named, point, square, table } from '../testing/tables';
import { courseFor } from './course';
import { moveTowards } from './moves';
import { routeTo } from './routes/route-planner';

const FOLDER = new URL('../../../assets/battlefields/', import.meta.url);
const shipped = readdirSync(FOLDER).map((name) => table(JSON.parse(readFileSync(new URL(name, FOLDER), 'utf8'))));

const round = (millimetres, x = 0, y = 0) => ({
  shape: { kind: 'cylinder', radius: millimetres / 25.4 / 2, height: 2 },
  at: point(x, y),
  facing: 0,
});

const MOVE = 4;
const VAULTS = { vault: { upTo: 1.5, cost: 'height' }, ladder: 1, areas: { rubble: 2, woods: 2 } };

/** How far from the goal a body is left after at most so many moves. */
function shortfall({ terrain, body, gait, others = [] }, goal, moves) {
  let now = body;
  for (let move = 0; move < moves && pointDistance(now.at, goal) > 0; move++)
    now = moveTowards(courseFor(terrain, now, gait, others), goal, MOVE).end;
  return pointDistance(now.at, goal);
}

test('a wide base is never stranded on a way that exists', () => {
  const share = fc.integer({ min: 0, max: 1000 }).map((count) => count / 1000);
  const spot = fc.tuple(share, share);
  const anyMarch = fc.record({
    index: fc.nat(shipped.length - 1),
    base: fc.constantFrom(round(25), round(40), round(55), square(0, 0, 0, 1.57), square(0, 0, 0, 1.97)),
    gait: fc.constantFrom({}, VAULTS),
    spots: fc.array(spot, { minLength: 8, maxLength: 8 }),
  });
  let detours = 0;
  const property = fc.property(fc.noBias(anyMarch), ({ index, base, gait, spots }) => {
    const terrain = shipped[index];
    const [from, to, ...rest] = spots.map(([x, y]) => point(x * terrain.cols * CUBE, y * terrain.rows * CUBE));
    const others = named(rest.map(({ x, y }) => round(32, x, y)));
    const [body, goal] = [from, to].map((at) => nearestStand(courseFor(terrain, { ...base, at }, {}, others), at));
    const onFoot = body && goal && routeTo(courseFor(terrain, body, {}, others), goal.at);
    fc.pre(Boolean(onFoot));
    if (onFoot.cost > pointDistance(body.at, goal.at) + MOVE) detours++;
    // Slow ground may double the cost, and a move may end early where there is no room to stop.
    expect(shortfall({ terrain, body, gait, others }, goal.at, (3 * onFoot.cost) / MOVE + 2)).toBe(0);
  });
  fc.assert(property, { seed: 1, numRuns: 150, endOnFailure: true });
  expect(detours).toBeGreaterThan(30);
});

test.each([
  ['a gap that a pillar makes too narrow', {}, [{ at: [2, 1, 1], kind: 'pillar', offset: [1.5, 0] }]],
  [
    'crates that take more than a move to cross',
    { vault: { upTo: 3, cost: 1 } },
    [2, 3].flatMap((col) => [-0.75, 0.75].map((east) => ({ at: [col, 1, 1], kind: 'crate', offset: [east, 0] }))),
  ],
])('a wide base goes the long way round %s', (_, gait, props) => {
  const terrain = table({ barriers: alongSix(...Array(7).fill('wall')).slice(1), props });
  expect(shortfall({ terrain, body: round(55, 1.2, 1.5), gait }, point(12, 1.5), 13)).toBe(0);
});
