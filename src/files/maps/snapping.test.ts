import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { flawsOf } from '../../battlefield/terrain/flaws';
import { walledPart } from './framing';
import { box, canWalk, edgesOf, imported, vtt } from './testing/maps';
import { readVtt } from './vtt';

const RUNS = { seed: 9, numRuns: import.meta.env.MODE === 'soak' ? 1500 : 80 };
const SHUT = { throughDoors: false };
const OPEN = { throughDoors: true };

/** In hundredths, so that walls often fall exactly on grid lines and on the middles of cubes. */
const between = (low, high) =>
  fc.oneof(
    fc.integer({ min: Math.ceil(low * 100), max: Math.floor(high * 100) }).map((number) => number / 100),
    ...(high - low >= 1 ? [fc.integer({ min: Math.ceil(low * 2), max: Math.floor(high * 2) }).map((n) => n / 2)] : []),
  );
const line = (...numbers) => numbers.flatMap((x, index) => (index % 2 ? [] : [[x, numbers[index + 1]]]));
const wallsOf = (plan, choices) => edgesOf(imported(plan, choices).battlefield, 'wall');

describe('walls', () => {
  it('on the grid stay where they are, less the origin, and count once however often they are drawn', () => {
    const walls = [line(103, 51, 105, 51, 105, 52), line(105, 51, 104, 51)];
    expect(wallsOf({ origin: [100, 50], walls })).toEqual(['3,1-4,1', '4,1-5,1', '5,1-5,2']);
  });

  it('have the top of the picture to the north', () => {
    expect(imported({ size: [3, 4], walls: [line(0, 0, 1, 0), line(3, 3, 3, 4)] }).battlefield.barriers).toMatchObject([
      { at: [1, 4, 1], edge: 'N' },
      { at: [3, 1, 1], edge: 'E' },
    ]);
  });

  it('off the grid go to the nearest edges, and a diagonal becomes steps', () => {
    expect(wallsOf({ walls: [line(1.2, 2.4, 2.9, 1.7)] })).toEqual(['1,2-2,2', '2,2-3,2']);
    expect(wallsOf({ walls: [line(0, 0, 2, 2)] })).toEqual(['0,0-0,1', '0,1-1,1', '1,1-1,2', '1,2-2,2']);
  });

  it('that wander just past the middle of a cube leave no stub', () => {
    expect(wallsOf({ walls: [line(1, 2, 1.8, 2.4, 2, 2.56, 2.2, 2.4, 3, 2)] })).toEqual(['1,2-2,2', '2,2-3,2']);
  });

  it('keep an archway of one square open', () => {
    const { battlefield } = imported({ walls: [line(0, 5, 4.3, 5), line(5.3, 5, 10, 5)] });
    expect(canWalk(battlefield, [1, 1], [1, 8], SHUT)).toBe(true);
  });

  it('seal any room that they sealed, though drawn in pieces with hairline gaps, at any scale', () => {
    const corners = fc.array(fc.record({ radius: between(4, 7.5), gap: between(0, 0.2) }), {
      minLength: 5,
      maxLength: 40,
    });
    const scales = fc.constantFrom(0.5, 1, 2, 3);
    fc.assert(
      fc.property(corners, between(8.5, 9.5), between(8.5, 9.5), scales, (ring, x, y, squaresPerCube) => {
        const points = ring.map(({ radius }, index) => {
          const angle = (2 * Math.PI * index) / ring.length;
          return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
        });
        const walls = points.map(([x0, y0], index) => {
          const [x1, y1] = points[(index + 1) % points.length];
          const share = 1 - (ring[index].gap * Math.min(1, squaresPerCube)) / Math.hypot(x1 - x0, y1 - y0);
          return line(x0, y0, x0 + (x1 - x0) * share, y0 + (y1 - y0) * share);
        });
        const { battlefield } = imported({ size: [18, 18], walls }, { squaresPerCube });
        expect(canWalk(battlefield, [x / squaresPerCube, y / squaresPerCube], [0, 0], SHUT)).toBe(false);
      }),
      RUNS,
    );
  });

  it('that run right across the picture divide the table, whatever is cropped and at any scale', () => {
    const heights = fc.array(between(7, 12), { minLength: 2, maxLength: 12 });
    const scales = fc.constantFrom(1, 2, 3, 4);
    fc.assert(
      fc.property(heights, between(8, 19), between(0, 3), scales, (ys, width, left, squaresPerCube) => {
        const walls = [ys.map((y, index) => [(width * index) / (ys.length - 1), y])];
        const part = { left, top: 0, width: width - left, height: 20 };
        const { battlefield } = imported({ size: [width, 20], walls }, { part, squaresPerCube });
        expect(canWalk(battlefield, [0, 0], [0, battlefield.size[1] - 1], SHUT)).toBe(false);
      }),
      RUNS,
    );
  });
});

describe('doors', () => {
  it('of two squares become two doors, and a narrow one takes an edge of its wall', () => {
    const walls = [line(0, 5, 1, 5), line(3, 5, 6.05, 5), line(6.45, 5, 10, 5)];
    const { battlefield } = imported({ walls, doors: [line(1, 5, 3, 5), line(6.05, 5, 6.45, 5)] });
    expect(edgesOf(battlefield, 'door')).toEqual(['1,5-2,5', '2,5-3,5', '6,5-7,5']);
    expect(edgesOf(battlefield, 'wall')).toHaveLength(7);
  });

  it('open into their own room, though the nearest edge belongs to the next', () => {
    const walls = [line(0, 5, 5, 5), line(5.3, 5, 10, 5), line(5.4, 5, 5.4, 0)];
    expect(edgesOf(imported({ walls, doors: [line(5, 5, 5.3, 5)] }).battlefield, 'door')).toEqual(['4,5-5,5']);
  });

  it('that are not closed are windows, or open doors if the player says so', () => {
    const plan = { open: [line(2, 2, 3, 2)] };
    expect(imported(plan).battlefield.barriers).toMatchObject([{ kind: 'window' }]);
    expect(imported(plan, { openPortals: 'doors' }).battlefield.barriers).toMatchObject([
      { kind: 'door', door: 'open' },
    ]);
  });

  it('of any width, in a room at any angle, seal it when shut and lead out of it when open', () => {
    const angles = fc.oneof(fc.constantFrom(0, 45, 90), fc.integer({ min: 0, max: 359 }));
    const room = fc.record({ x: between(6.5, 7.5), y: between(6.5, 7.5), half: between(2, 3.5), degrees: angles });
    fc.assert(
      fc.property(room, between(0.3, 2), between(-1, 1), ({ x, y, half, degrees }, width, shift) => {
        const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
        const placed = (points) => points.map(([a, b]) => [x + a * cos - b * sin, y + a * sin + b * cos]);
        const [from, to] = [shift - width / 2, shift + width / 2];
        const wall = line(to, half, half, half, half, -half, -half, -half, -half, half, from, half);
        const plan = { size: [14, 14], walls: [placed(wall)], doors: [placed(line(from, half, to, half))] };
        const { battlefield } = imported(plan);
        expect([SHUT, OPEN].map((doors) => canWalk(battlefield, [x, y], [0, 0], doors))).toEqual([false, true]);
      }),
      RUNS,
    );
  });

  it('that end up between other rooms are reported', () => {
    const walls = [box(0, 2.1, 10, 2.4), line(0, 2.25, 4, 2.25), line(4.4, 2.25, 10, 2.25), box(3, 1.7, 5, 2.1)];
    expect(imported({ walls, doors: [line(4, 1.7, 4.4, 1.7)] }).notes).toContain(
      '1 door may not join the same rooms at this scale.',
    );
  });
});

it('pillars become props, and large furniture low walls', () => {
  const { battlefield } = imported({ walls: [box(1.1, 1.1, 1.4, 1.4)], objects: [box(3, 3, 4, 4), box(6, 6, 8, 7)] });
  expect(battlefield.props).toEqual([
    { at: [2, 9, 1], kind: 'column', offset: [-0.75, 0.75] },
    { at: [4, 7, 1], kind: 'stack', offset: [0, 0] },
  ]);
  expect([edgesOf(battlefield, 'low-wall').length, edgesOf(battlefield, 'wall')]).toEqual([6, []]);
});

describe('framing', () => {
  it('lists what lies outside the picture, and keeps the part of a wall that is on it', () => {
    const walls = [line(8, 2, 14, 2, 14, 6, 14, 6), line(-3, -3, 0, 0)];
    const { battlefield, notes } = imported({ walls, doors: [line(20, 0, 21, 0)], objects: [box(-5, 0, -4, 1)] });
    expect(edgesOf(battlefield, 'wall')).toEqual(['8,2-9,2', '9,2-10,2']);
    expect(notes).toEqual([
      'Dropped, outside the picture or its crop: 2 wall segments, 1 door and 1 object.',
      'Dropped, with no length: 1 wall segment.',
    ]);
  });

  it('puts as few squares to a cube as let a large map fit, and says so', () => {
    expect(imported({ size: [64, 8] })).toMatchObject({ battlefield: { size: [64, 8, 1] }, notes: [] });
    expect(imported({ size: [150, 30] })).toMatchObject({
      battlefield: { size: [50, 10, 1] },
      notes: [expect.stringContaining('3 squares make one cube')],
    });
  });

  it('can crop to the walls', () => {
    const { map } = readVtt(JSON.stringify(vtt({ size: [20, 20], walls: [box(2.6, 4, 11.2, 25)] })));
    expect(walledPart(map)).toEqual({ left: 2, top: 4, width: 10, height: 16 });
  });
});

describe('zones and objectives', () => {
  it('face each other along an open map’s length, with objectives on the two middle lines', () => {
    const { zones, objectives } = imported({ size: [12, 8] }).battlefield;
    expect(zones).toEqual(['W', 'E'].map((edge) => ({ edge, depth: 2 })));
    expect(objectives.map(([col]) => col).sort()).toEqual([6, 6, 7, 7]);
  });

  it('come with a warning if a margin lies between them and the table’s edge, which a crop mends', () => {
    const plan = { size: [14, 14], walls: [box(1, 1, 13, 13)] };
    expect(imported(plan).notes[0]).toMatch(/outside the walls/);
    expect(imported(plan, { part: { left: 1, top: 1, width: 12, height: 12 } }).notes).toEqual([
      expect.stringContaining('cropped off'),
    ]);
  });

  it('keep to the ground that hangs together', () => {
    const { battlefield, notes } = imported({ size: [10, 12], walls: [line(0, 3, 10, 3)] });
    expect([battlefield.zones[0].edge, flawsOf(battlefield)]).toEqual(['W', []]);
    expect(battlefield.objectives.map(([, row]) => row <= 9)).toEqual([true, true, true, true]);
    expect(notes).toEqual(['30 cubes are walled off from the main ground.']);
  });
});
