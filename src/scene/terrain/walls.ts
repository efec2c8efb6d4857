import type { Barrier } from '../../battlefield/format';
import { CUBE } from '../../battlefield/grid';
import { BARRIER_PANELS, DOORWAY, type Panel, WALL_THICKNESS, WINDOW } from '../../battlefield/pieces';
import { finished, type Part, pair } from '../kit';
import { block, glowing, panelBlock, strip, TRIMMED } from './blocks';
import { type Chance, spread, varied } from './chance';
import { HAZARD, MORTAR, type Scheme, SEAM, STEEL, schemeOf } from './palette';

/** A wall's face runs between its posts, from its footing up to its beam. */
export const FACE: Panel = { from: -1.3, to: 1.3, bottom: 0.26, top: 2.7 };
export const FACING_THICKNESS = 0.34;
const JOINT = 0.012;

const PANEL_COURSES = [FACE.bottom, WINDOW.bottom, FACE.top];
const STONE_COURSES = [FACE.bottom, WINDOW.bottom, 1.5, WINDOW.top, FACE.top];

function common(a: Panel, b: Panel): Panel[] {
  const [from, to] = [Math.max(a.from, b.from), Math.min(a.to, b.to)];
  const [bottom, top] = [Math.max(a.bottom, b.bottom), Math.min(a.top, b.top)];
  return to - from > 0.06 && top - bottom > 0.06 ? [{ from, to, bottom, top }] : [];
}

function pairs(cuts: readonly number[]): [number, number][] {
  return cuts.slice(1).map((cut, index) => [cuts[index] ?? cut, cut]);
}

/** Panels or stones, cut to the solid parts of the wall. */
function facing(solid: readonly Panel[], scheme: Scheme, chance: Chance): Part {
  const masonry = scheme.build === 'masonry';
  return pairs(masonry ? STONE_COURSES : PANEL_COURSES).map(([bottom, top], course) => {
    const stoneJoints = course % 2 ? [0] : [-0.45, 0.45];
    const joints = masonry ? stoneJoints : [0];
    const colour = course === 0 || (masonry && chance(0, 1) < 0.2) ? scheme.band : scheme.wall;
    return pairs([FACE.from, ...joints, FACE.to])
      .flatMap(([from, to]) => solid.flatMap((panel) => common(panel, { from, to, bottom, top })))
      .map((cut) => ({ ...cut, from: cut.from + JOINT, to: cut.to - JOINT, bottom: cut.bottom + JOINT }))
      .map((cut) => varied(chance, panelBlock(cut, FACING_THICKNESS, colour)));
  });
}

function windowFrame({ frame }: Scheme): Part {
  const { width, bottom, top } = WINDOW;
  return [
    pair(strip([width / 2 + 0.04, (bottom + top) / 2, 0], [0.1, top - bottom, 0.4], frame)),
    strip([0, top + 0.05, 0], [width + 0.2, 0.12, 0.41], frame),
    block([0, bottom - 0.065, 0], [width + 0.3, 0.15, TRIMMED], '#d9d4c6'),
  ];
}

/** Only the frame: a game that opens and shuts doors lays their leaves as tokens. */
function doorFrame({ frame, accent, build }: Scheme): Part {
  const { width, top } = DOORWAY;
  const jamb = width / 2 + 0.09;
  const stones = spread(3, top / 6, (top * 5) / 6).map((y, index) =>
    block([jamb + (index % 2) * 0.05, y, 0], [0.2 + (index % 2) * 0.1, top / 3, 0.44], '#d9d2bf'),
  );
  if (build === 'masonry')
    return [
      pair(stones),
      spread(3, -0.7, 0.7).map((x) => block([x, top + 0.18, 0], [0.69, x === 0 ? 0.38 : 0.37, 0.43], '#d9d2bf')),
    ];
  return [
    pair(
      block([jamb, top / 2, 0], [0.2, top, 0.43], frame),
      spread(3, 0.2, 0.8).map((y) => strip([jamb, y, 0], [0.21, 0.15, TRIMMED], HAZARD)),
    ),
    block([0, top + 0.12, 0], [width + 0.4, 0.26, 0.43], accent),
    glowing([0, top + 0.13, 0], [0.6, 0.09, TRIMMED + 0.02]),
    strip([0, 0.01, 0], [width, 0.03, TRIMMED], frame),
  ];
}

function ductMouth({ frame }: Scheme): Part {
  return [
    block([0, 0.55, 0], [1.3, 1.1, 0.43], frame),
    strip([0, 0.55, 0], [1.04, 0.84, 0.44], SEAM),
    spread(5, -0.4, 0.4).map((x) => strip([x, 0.55, 0], [0.07, 0.84, TRIMMED + 0.01], STEEL)),
  ];
}

const FITTINGS: Partial<Record<Barrier['kind'], (scheme: Scheme) => Part>> = {
  window: windowFrame,
  door: doorFrame,
  ductway: ductMouth,
};

/** A full-height barrier between its posts, in the frame of its edge. */
export function wall(barrier: Barrier, chance: Chance): Part {
  const scheme = schemeOf(barrier);
  const solid = BARRIER_PANELS[barrier.kind];
  const within = (area: Panel): Panel[] => solid.flatMap((panel) => common(panel, area));
  const core = within({ ...FACE, bottom: 0 }).map(({ from, to, bottom, top }) =>
    strip(
      [(from + to) / 2, (bottom + top) / 2, 0],
      [to - from, top - bottom, WALL_THICKNESS],
      scheme.build === 'masonry' ? MORTAR : SEAM,
    ),
  );
  return [
    core,
    finished({ wash: scheme.build === 'masonry' ? 0.82 : 0.7 }, facing(solid, scheme, chance)),
    within({ ...FACE, bottom: 0, top: FACE.bottom }).map((cut) => panelBlock(cut, 0.41, scheme.frame)),
    // The beam stands just above the floor that it carries, so that the two never flicker.
    panelBlock({ ...FACE, bottom: FACE.top, top: CUBE + 0.02 }, 0.44, scheme.frame),
    FITTINGS[barrier.kind]?.(scheme),
  ];
}
