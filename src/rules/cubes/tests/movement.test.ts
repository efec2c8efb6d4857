import { expect, it } from 'vitest';
import { barrier, duel, floor, ladder, ramp, scene, trooper, walkway, wall } from '../testing';

const walker = (cube, terrain = [], more = {}) => scene({ a: { ann: trooper(cube, more) }, terrain });
const reaches = (game, offer, cube) => game.verdict('ann', offer, cube) === 'legal';

it('move: one step to any of the eight neighbours, ending at the chosen spot, or a shift', () => {
  const game = walker([3, 3]);
  const around = [2, 3, 4].flatMap((col) => [2, 3, 4].map((row) => [col, row]));
  expect(around.filter((cube) => !reaches(game, 'move', cube))).toEqual([]);
  expect(reaches(game, 'move', [3, 5])).toBe(false);
  expect(game.act('ann', 'move', [4, 4], { spot: { x: 9.6, y: 11 } }).model('ann').at).toEqual({ x: 9.6, y: 11, z: 0 });
  expect(
    walker([3, 3])
      .act('ann', 'move', [3, 3], { spot: { x: 7, y: 8 } })
      .model('ann').at,
  ).toEqual({ x: 7, y: 8, z: 0 });
});

it('sprint: two steps, round a wall if need be, as a long action', () => {
  const game = walker([3, 3], [wall([3, 3], 'N')]);
  expect([reaches(game, 'sprint', [5, 5]), reaches(game, 'sprint', [6, 3])]).toEqual([true, false]);
  expect(game.act('ann', 'sprint', [3, 4]).cube('ann')).toEqual([3, 4]);
  expect(game.actors).not.toContain('ann');
});

it.each([
  ['wall', [false, false, false, false]],
  ['ductway', [false, false, false, false]],
  ['window', [true, false, false, false]],
  ['door', [true, true, true, false]],
  ['low-wall', [true, true, true, true]],
])('edge-barriers: a %s passes Sizes 1 to 4 thus: %j', (kind, passes) => {
  const terrain = [barrier(kind, [3, 3], 'N')];
  expect([1, 2, 3, 4].map((size) => reaches(walker([3, 3], terrain, { size }), 'move', [3, 4]))).toEqual(passes);
});

it('edge-barriers: a diagonal needs one open way round the corner', () => {
  expect(reaches(walker([3, 3], [wall([3, 3], 'N')]), 'move', [4, 4])).toBe(true);
  expect(reaches(walker([3, 3], [wall([3, 3], 'N'), wall([4, 3], 'N')]), 'move', [4, 4])).toBe(false);
});

it('cube-capacity: Size 4 for each side, to enter, pass through or drop in', () => {
  const lane = [wall([2, 2], 'E'), wall([2, 2], 'W'), wall([2, 1], 'E'), wall([2, 1], 'W')];
  const behind = (size) => duel({ size }, {}, { a: { ogre: trooper([2, 2], { size: 3 }) }, terrain: lane });
  expect([1, 2].map((size) => reaches(behind(size), 'move', [2, 2]))).toEqual([true, false]);
  expect([1, 2].map((size) => reaches(behind(size), 'sprint', [2, 3]))).toEqual([true, false]);
  expect(reaches(duel({ size: 4 }, { cube: [2, 2], size: 4 }), 'move', [2, 2])).toBe(true);
  const above = duel(
    { cube: [2, 1, 2] },
    {},
    { a: { ogre: trooper([2, 2], { size: 4 }) }, terrain: [floor([2, 1, 2])] },
  );
  expect(above.verdict('ann', 'move', [2, 2])).toMatch(/no room/);
});

it('cube-capacity: Size 2 on a partial floor', () => {
  const terrain = [floor([3, 3, 2]), walkway([3, 4, 2], 'W')];
  expect([2, 3].map((size) => reaches(walker([3, 3, 2], terrain, { size }), 'move', [3, 4, 2]))).toEqual([true, false]);
});

it('climb: up a wall to the floor beyond and back down, as a long action', () => {
  const game = walker([3, 3], [wall([3, 3], 'N'), floor([3, 4, 2])]).act('ann', 'climb', [3, 4, 2]);
  expect([game.cube('ann'), game.actors]).toEqual([[3, 4, 2], ['chief-a']]);
  expect(game.nextRound().act('ann', 'climb', [3, 3]).cube('ann')).toEqual([3, 3]);
});

it('climb: needs a ladder or a full-height wall, open air above, and a passable upper edge', () => {
  const climbs = (...terrain) => reaches(walker([3, 3], [floor([3, 4, 2]), ...terrain]), 'climb', [3, 4, 2]);
  const face = wall([3, 3], 'N');
  expect([climbs(), climbs(barrier('low-wall', [3, 3], 'N')), climbs(ladder([3, 3], 'N'))]).toEqual([
    false,
    false,
    true,
  ]);
  expect(climbs(face, floor([3, 3, 2]))).toBe(false);
  expect([climbs(face, wall([3, 4, 2], 'S')), climbs(face, barrier('low-wall', [3, 4, 2], 'S'))]).toEqual([
    false,
    true,
  ]);
});

it('climb: straight up onto a walkway by a wall, or through a full floor by a ladder', () => {
  const climbs = (...terrain) => reaches(walker([3, 3], terrain), 'climb', [3, 3, 2]);
  expect(climbs(wall([3, 3], 'W'), walkway([3, 3, 2], 'W'))).toBe(true);
  expect(climbs(wall([3, 3], 'W'), floor([3, 3, 2]))).toBe(false);
  expect(climbs(ladder([3, 3], 'W'), floor([3, 3, 2]))).toBe(true);
});

it('falling: a chosen drop of one level is safe, and ends a Sprint', () => {
  const game = walker([3, 3, 2], [floor([3, 3, 2])]);
  expect(reaches(game, 'sprint', [3, 5])).toBe(false);
  expect([game.act('ann', 'move', [3, 4]).cube('ann'), game.condition('ann')]).toEqual([[3, 4], 'alert']);
});

it('falling: 3 dice at 5+ and two more for each further level, against Survive, to the first floor below', () => {
  const dropping = (level, ...terrain) => walker([3, 3, level], [floor([3, 3, level]), ...terrain]);
  expect(dropping(3).act('ann', 'move', [3, 4], '55444 411').condition('ann')).toBe('injured alert');
  expect(dropping(4).act('ann', 'move', [3, 4], '5551111 411').condition('ann')).toBe('dead');
  expect(
    dropping(4, floor([3, 4, 2]))
      .act('ann', 'move', [3, 4, 2], '11111 111')
      .cube('ann'),
  ).toEqual([3, 4, 2]);
});

const SLOPE = [ramp([3, 3], 'N'), floor([3, 4, 2])];

it('ramp-steps: foot, ramp and head are ordinary steps both ways, for a Slow model too', () => {
  const game = walker([3, 2], SLOPE, { abilities: ['slow'] });
  for (const cube of [
    [3, 3],
    [3, 4, 2],
    [3, 3],
    [3, 2],
  ])
    expect(game.act('ann', 'move', cube).nextRound().cube('ann')).toEqual(cube);
});

it('ramp-steps: the sides are open to a trooper, and the high end is a wall at its own level', () => {
  expect(reaches(walker([2, 3], SLOPE), 'move', [3, 3])).toBe(true);
  expect(walker([3, 4], SLOPE).verdict('ann', 'move', [3, 3])).toMatch(/wall/);
  expect(walker([3, 3], SLOPE).verdict('ann', 'move', [3, 4])).toMatch(/wall/);
});

it('ramp-steps: only a barrier at the head’s own level blocks, and a head needs a floor or a like ramp', () => {
  const ascends = (...terrain) => reaches(walker([3, 3], terrain), 'move', [3, 4, 2]);
  expect([ascends(...SLOPE, wall([3, 3], 'N')), ascends(...SLOPE, wall([3, 4, 2], 'S'))]).toEqual([true, false]);
  const [foot] = SLOPE;
  expect([ascends(foot), ascends(foot, ramp([3, 4, 2], 'N')), ascends(foot, ramp([3, 4, 2], 'E'))]).toEqual([
    false,
    true,
    false,
  ]);
});
