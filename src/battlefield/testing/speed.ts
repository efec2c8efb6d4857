// Prints the CPU time of the queries that a hover makes, among 60 models: npx tsx src/battlefield/testing/speed.ts [ID]
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { routeToContact } from '../contact';
import { courseFor } from '../course';
import { spreadIn, stripAlong } from '../deployment';
import { planDistance } from '../distance';
import { doorLeaves } from '../fixtures';
import { topFloor } from '../floors';
import { battlefieldSchema } from '../format';
import { formationMove } from '../formations';
import { moveTowards, planMove } from '../moves';
import { areaInReach } from '../reach';
import { nearestStand } from '../standing';
import { terrainOf } from '../terrain';
import { inches, model, NIMBLE, named, point } from './tables';

const file = new URL(`../../../assets/battlefields/${process.argv[2] ?? 'glass-district'}.json`, import.meta.url);
const terrain = terrainOf(battlefieldSchema.parse(JSON.parse(readFileSync(file, 'utf8'))));
const spots = fc.sample(fc.noBias(fc.tuple(inches(1, terrain.cols * 3 - 1), inches(1, terrain.rows * 3 - 1))), {
  seed: 1,
  numRuns: 3000,
});
const points = spots.map(([x, y], index) => (index % 2 ? point(x, y) : topFloor(terrain, { x, y })));
const doors = doorLeaves(terrain, () => true);
const bodies = [];
for (const at of points) {
  const body =
    bodies.length < 60 && nearestStand(courseFor(terrain, model(1, 1), {}, [...named(bodies), ...doors]), at);
  if (body) bodies.push(body);
}
const others = named(bodies).map((other, index) => ({ ...other, ...(index % 2 ? { keepOut: 1 } : {}) }));
const [ranks] = spreadIn(terrain, stripAlong(terrain, 'S', 9), 'S', [Array(10).fill(model(1, 1).shape)], others);
const group = ranks.map((body, index) => ({ id: `member-${index}`, body, gait: NIMBLE, budget: 6 }));

function report(name, runs, query) {
  const times = Array.from({ length: 2 * runs }, (_, run) => {
    const { body } = others[run % 60];
    const near = points.filter((at) => planDistance(at, body.at) < 9);
    const before = process.cpuUsage();
    query(
      courseFor(terrain, body, NIMBLE, [...others.filter((other) => other.body !== body), ...doors]),
      near[run % near.length],
      run,
    );
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  });
  // The first half warms the compiler and builds the junctions.
  const warm = times.slice(runs).sort((a, b) => a - b);
  const [median, slow] = [0.5, 0.95].map((share) => warm[Math.floor(runs * share)].toFixed(1));
  console.log(`${name}: median ${median} ms, 95th percentile ${slow} ms, first ${times[0].toFixed(0)} ms`);
}

const nearestTo = (at, mover) =>
  others
    .filter(({ body, keepOut }) => body !== mover && !keepOut)
    .sort((a, b) => planDistance(a.body.at, at) - planDistance(b.body.at, at))[0].body;

report('A move of 6 inches', 600, (course, at) => planMove(course, at, 6));
report('A charge of 9 inches', 300, (course, at) =>
  routeToContact(course, nearestTo(at, course.mover), { budget: 9, limit: 9 }),
);
report('An advance on a far point', 300, (course, _, run) => moveTowards(course, points[run], 6));
report('The area within 6 inches', 60, (course) => areaInReach(course, 6));
report('The area within 12 inches', 60, (course) => areaInReach(course, 12));
report('Ten models in formation', 60, (_course, _at, run) =>
  formationMove(terrain, group, [...others, ...doors], points[run]),
);
