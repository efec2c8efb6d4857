import type { Barrier } from '../../../battlefield/terrain/format';
import { LOW_WALL_HEIGHT, WALL_THICKNESS } from '../../../battlefield/terrain/pieces';
import { at, box, decal, finished, icosphere, limb, type Part, place } from '../../modelling';
import { block, bothFaces, panelBlock, strip, TRIMMED } from '../blocks';
import { HAZARD, isRustic, LEAVES, MORTAR, MOSS, type Scheme, SEAM, STEEL, schemeOf } from '../palette';
import { type RandomBetween, spread, times, varied } from '../random';
import { FACE, FACING_THICKNESS, pairs } from './facings';

/** The notches are mostly relief: a recessed core fills them nearly to the height that stops a ray. */
function parapet(scheme: Scheme, random: RandomBetween): Part {
  const coping = isRustic(scheme) ? scheme.wall : '#ece2ca';
  return [
    finished({ tone: 0.72 }, strip([0, 0.45, 0], [2.6, LOW_WALL_HEIGHT - 0.1, WALL_THICKNESS - 0.06], scheme.band)),
    [-1, 1].map((side) => varied(random, block([side * 0.65, 0.24, 0], [1.28, 0.48, FACING_THICKNESS], scheme.wall))),
    panelBlock({ ...FACE, bottom: 0.46, top: 0.62 }, 0.42, coping),
    spread(3, -0.86, 0.86).map((x) => varied(random, block([x, 0.84, 0], [0.56, 0.48, 0.38], scheme.wall))),
  ];
}

function sandbags(_: Scheme, random: RandomBetween): Part {
  const courses = 4;
  const height = LOW_WALL_HEIGHT / courses;
  return times(courses, (course) => {
    const joints = course % 2 ? [-1.6, -1.25, -0.62, 0, 0.62, 1.25, 1.6] : spread(6, -1.6, 1.6);
    return joints.slice(1).map((end, index) => {
      const start = joints[index] ?? end;
      const bag = box([end - start + 0.03, height + 0.05, TRIMMED - course * 0.025], '#cdb88a', { chamfer: 0.095 });
      const turn = [random(-4, 4), random(-5, 5), random(-3, 3)] as const;
      return varied(random, place({ at: [(start + end) / 2, (course + 0.5) * height, 0], turn }, bag));
    });
  });
}

function concrete({ build, accent, goods }: Scheme, random: RandomBetween, barrier: Barrier): Part {
  const painted = barrier.paint !== undefined && build === 'panels';
  const slash = decal(
    [
      [-0.17, 0.52],
      [0.03, 0.52],
      [0.17, 0.86],
      [-0.03, 0.86],
    ],
    painted ? SEAM : accent,
  );
  const markings = [
    painted && strip([0, 0.69, 0.135], [1.36, 0.34, 0.01], HAZARD),
    spread(3, -0.44, 0.44).map((x) => at([x, 0, 0.15], slash)),
  ];
  const colour = painted ? goods : '#cfcabd';
  return [-0.8, 0.8].map((x) =>
    at(
      [x, 0, 0],
      varied(
        random,
        block([0, LOW_WALL_HEIGHT / 2, 0], [1.59, LOW_WALL_HEIGHT, 0.26], colour),
        at([0, 0.2, 0], box([1.57, 0.4, TRIMMED], colour, { taper: [1, 0.58] })),
      ),
      bothFaces(markings),
    ),
  );
}

/** Odd plates, wired to a pair of rails. */
function scrap({ goods, frame }: Scheme, random: RandomBetween): Part {
  const plate = ([from, to]: [number, number], index: number): Part => {
    const height = LOW_WALL_HEIGHT + random(-0.07, 0.06);
    const sheet = strip(
      [0, height / 2, 0],
      [to - from + 0.06, height, index % 2 ? 0.2 : 0.26],
      index % 2 ? '#9aa0a8' : goods,
    );
    return varied(random, place({ at: [(from + to) / 2, 0, 0], turn: [0, random(-4, 4), random(-3, 3)] }, sheet));
  };
  return [
    pairs([-1.55, -0.9, -0.35, 0.4, 0.9, 1.55]).map(plate),
    strip([0, 0.25, 0], [3.1, 0.1, 0.34], frame),
    strip([0, 0.72, 0], [3.1, 0.1, 0.34], '#c9c2ab'),
    [-1.1, 1.1].map((x) => at([x, 0.3, 0], box([0.12, 0.6, TRIMMED + 0.06], frame, { chamfer: 0, taper: [1, 0.6] }))),
  ];
}

/** Three pipes in a rack, with no gap between them. */
function pipeline({ goods, frame, wall }: Scheme): Part {
  const pipe = (y: number, radius: number, colour: string): Part =>
    limb([-1.5, y, 0], [1.5, y, 0], { radius, sides: 8 }, colour);
  return [
    pipe(0.21, 0.22, goods),
    pipe(0.56, 0.17, '#8b929a'),
    pipe(0.85, 0.16, wall),
    [-1.44, 0, 1.44].map((x) => strip([x, 0.52, 0], [0.14, 1.04, TRIMMED], frame)),
    limb([0.7, 0.85, 0], [0.95, 0.85, 0], { radius: 0.18, sides: 8 }, frame),
  ];
}

/** Frosted panes under a handrail. */
function balustrade({ frame }: Scheme): Part {
  return finished(
    { wash: 0.8 },
    strip([0, 0.14, 0], [3.24, 0.28, 0.3], frame),
    strip([0, 0.6, 0], [3, 0.68, 0.12], '#a9cfcf'),
    spread(4, -1.5, 1.5).map((x) => strip([x, 0.6, 0], [0.1, 0.68, 0.18], STEEL)),
    strip([0, LOW_WALL_HEIGHT - 0.03, 0], [3.2, 0.08, 0.2], '#eef0ee'),
  );
}

function hedge(_: Scheme, random: RandomBetween): Part {
  const clump = (x: number, y: number): Part =>
    place(
      { at: [x + random(-0.08, 0.08), y + random(-0.05, 0.05), 0], turn: [0, 0, random(0, 90)] },
      varied(random, icosphere([0.3, 0.3, 0.27], y > 0.5 ? LEAVES : '#557d3a')),
    );
  return [
    block([0, 0.46, 0], [3.1, 0.92, 0.32], '#4a6e36'),
    spread(9, -1.4, 1.4).map((x) => [clump(x, 0.8), clump(x, 0.35)]),
  ];
}

function drystone({ wall, band }: Scheme, random: RandomBetween): Part {
  const courses = [
    [-1.6, -0.7, 0.1, 0.9, 1.6],
    [-1.6, -1.1, -0.3, 0.5, 1.6],
    [-1.55, -0.8, -0.1, 0.75, 1.55],
  ];
  const stones = courses.map((joints, course) =>
    pairs(joints).map(([from, to]) => {
      const roll = random(0, 1);
      const height = LOW_WALL_HEIGHT / 3 + random(0, course === 2 ? 0.14 : 0.03);
      const stone = box([to - from, height, TRIMMED - course * 0.05], roll < 0.2 ? MOSS : roll < 0.5 ? band : wall, {
        chamfer: 0.07,
      });
      return varied(
        random,
        place({ at: [(from + to) / 2, (course + 0.5) / 3, 0], turn: [0, random(-4, 4), random(-3, 3)] }, stone),
      );
    }),
  );
  return [strip([0, 0.45, 0], [3, 0.9, 0.2], MORTAR), stones];
}

const STYLES = { parapet, sandbags, concrete, scrap, pipeline, balustrade, hedge, drystone };

/** A low wall, in the frame of its edge. */
export function lowWall(barrier: Barrier, random: RandomBetween): Part {
  return STYLES[barrier.style ?? 'parapet'](schemeOf(barrier), random, barrier);
}
