import type { Barrier } from '../../battlefield/format';
import { LOW_WALL_HEIGHT, WALL_THICKNESS } from '../../battlefield/pieces';
import { at, box, decal, finished, type Part, place } from '../kit';
import { block, panelBlock, strip, TRIMMED } from './blocks';
import { type Chance, spread, times, varied } from './chance';
import { HAZARD, type Scheme, SEAM, schemeOf } from './palette';
import { FACE, FACING_THICKNESS } from './walls';

/** The notches are mostly relief: a recessed core fills them nearly to the height that stops a ray. */
function parapet(scheme: Scheme, chance: Chance): Part {
  const coping = scheme.build === 'masonry' ? scheme.wall : '#ece2ca';
  return [
    finished({ tone: 0.72 }, strip([0, 0.45, 0], [2.6, LOW_WALL_HEIGHT - 0.1, WALL_THICKNESS - 0.06], scheme.band)),
    [-1, 1].map((side) => varied(chance, block([side * 0.65, 0.24, 0], [1.28, 0.48, FACING_THICKNESS], scheme.wall))),
    panelBlock({ ...FACE, bottom: 0.46, top: 0.62 }, 0.42, coping),
    spread(3, -0.86, 0.86).map((x) => varied(chance, block([x, 0.84, 0], [0.56, 0.48, 0.38], scheme.wall))),
  ];
}

function sandbags(_: Scheme, chance: Chance): Part {
  const courses = 4;
  const height = LOW_WALL_HEIGHT / courses;
  return times(courses, (course) => {
    const joints = course % 2 ? [-1.6, -1.25, -0.62, 0, 0.62, 1.25, 1.6] : spread(6, -1.6, 1.6);
    return joints.slice(1).map((end, index) => {
      const start = joints[index] ?? end;
      const bag = box([end - start + 0.03, height + 0.05, TRIMMED - course * 0.025], '#cdb88a', { chamfer: 0.095 });
      const turn = [chance(-4, 4), chance(-5, 5), chance(-3, 3)] as const;
      return varied(chance, place({ at: [(start + end) / 2, (course + 0.5) * height, 0], turn }, bag));
    });
  });
}

function concrete({ build, accent, goods }: Scheme, chance: Chance, barrier: Barrier): Part {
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
        chance,
        block([0, LOW_WALL_HEIGHT / 2, 0], [1.59, LOW_WALL_HEIGHT, 0.26], colour),
        at([0, 0.2, 0], box([1.57, 0.4, TRIMMED], colour, { taper: [1, 0.58] })),
      ),
      markings,
      place({ turn: [0, 180, 0] }, markings),
    ),
  );
}

const STYLES = { parapet, sandbags, concrete };

/** A low wall, in the frame of its edge. */
export function lowWall(barrier: Barrier, chance: Chance): Part {
  return STYLES[barrier.style ?? 'parapet'](schemeOf(barrier), chance, barrier);
}
