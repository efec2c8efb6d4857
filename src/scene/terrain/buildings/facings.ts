import { CUBE } from '../../../battlefield/geometry/grid';
import { type Panel, WINDOW } from '../../../battlefield/terrain/pieces';
import { at, decal, finished, type Part, place, relief } from '../../modelling';
import { bothFaces, panelBlock, panelStrip, pillow } from '../blocks';
import { MORTAR, MOSS, OAK, type Scheme, SEAM, STEEL } from '../palette';
import { type RandomBetween, spread, times, varied } from '../random';

/** A wall's face runs between its posts, from its footing up to its beam. */
export const FACE: Panel = { from: -1.3, to: 1.3, bottom: 0.26, top: 2.7 };
export const FACING_THICKNESS = 0.34;
const JOINT = 0.012;

export interface Face {
  /** The parts of an area of the face that are solid wall. */
  cut(area: Partial<Panel>): Panel[];
  /** It has no opening and has not crumbled. */
  isWhole: boolean;
  scheme: Scheme;
  random: RandomBetween;
}

export function pairs(cuts: readonly number[]): [number, number][] {
  return cuts.slice(1).map((cut, index) => [cuts[index] ?? cut, cut]);
}

function jointed(panel: Panel): Panel {
  return { ...panel, from: panel.from + JOINT, to: panel.to - JOINT, bottom: panel.bottom + JOINT };
}

/** One row of panels or stones, parted at the `joints`. */
function course({ cut, random }: Face, [bottom, top]: [number, number], joints: number[], colour: string): Part {
  const stones = pairs([FACE.from, ...joints, FACE.to]).flatMap(([from, to]) => cut({ from, to, bottom, top }));
  return relief(stones.map((panel) => varied(random, panelBlock(jointed(panel), FACING_THICKNESS, colour))));
}

function inlay({ cut }: Face, area: Partial<Panel>, thickness: number, colour: string): Part {
  return relief(cut(area).map((panel) => panelStrip(panel, thickness, colour)));
}

function footingAndBeam(face: Face, colour: string, build = panelBlock): Part {
  return [
    face.cut({ bottom: 0, top: FACE.bottom }).map((panel) => build(panel, 0.41, colour)),
    // The beam stands just above the floor that it carries, so that the two never flicker.
    face.cut({ bottom: FACE.top, top: CUBE }).map((panel) => build({ ...panel, top: CUBE + 0.02 }, 0.44, colour)),
  ];
}

function panels(face: Face): Part {
  const { band, wall, frame } = face.scheme;
  return [
    course(face, [FACE.bottom, WINDOW.bottom], [0], band),
    course(face, [WINDOW.bottom, FACE.top], [0], wall),
    footingAndBeam(face, frame),
  ];
}

function masonry(face: Face): Part {
  const { band, wall, frame } = face.scheme;
  const courses = pairs([FACE.bottom, WINDOW.bottom, 1.5, WINDOW.top, FACE.top]).map((heights, index) =>
    course(face, heights, index % 2 ? [0] : [-0.45, 0.45], index === 0 || face.random(0, 1) < 0.2 ? band : wall),
  );
  return [finished({ wash: 0.82 }, courses), footingAndBeam(face, frame)];
}

/** Ribbed and riveted plate. */
function bulkhead(face: Face): Part {
  const { band, wall, frame } = face.scheme;
  const rivet = decal(
    [
      [-0.04, 0],
      [0, -0.04],
      [0.04, 0],
      [0, 0.04],
    ],
    STEEL,
  );
  const streak = (): Part => {
    const [x, width] = [face.random(-1.2, 1.1), face.random(0.06, 0.16)];
    return at(
      [x, 0, 0.175],
      decal(
        [
          [0, FACE.top],
          [width / 2, face.random(1.4, 2.2)],
          [width, FACE.top],
        ],
        '#5a4034',
      ),
    );
  };
  return [
    course(face, [FACE.bottom, WINDOW.bottom], [], band),
    finished({ wash: 0.72 }, course(face, [WINDOW.bottom, FACE.top], [-0.44, 0.44], wall)),
    inlay(face, { bottom: 0.86, top: 0.98 }, 0.38, '#c9c2ab'),
    face.isWhole && [
      [-0.44, 0.44].map((x) => inlay(face, { from: x - 0.06, to: x + 0.06 }, 0.42, frame)),
      bothFaces(times(3, streak)),
    ],
    bothFaces(spread(7, -1.1, 1.1).map((x) => at([x, 2.85, 0.226], rivet))),
    footingAndBeam(face, frame),
  ];
}

function corrugated(face: Face): Part {
  const { band, wall, frame } = face.scheme;
  return [
    finished({ tone: 0.72 }, inlay(face, {}, 0.28, wall)),
    spread(8, -1.16, 1.16).map((x) => inlay(face, { from: x - 0.09, to: x + 0.09 }, 0.36, wall)),
    inlay(face, { bottom: 2.42, top: 2.58 }, 0.375, band),
    footingAndBeam(face, frame),
  ];
}

/** Mirrored, so that a pane is not taken for one of the windows that can be seen through. */
function curtain(face: Face): Part {
  const { band, wall, frame } = face.scheme;
  const glint = (x: number): Part =>
    at(
      [x, 0, 0.16],
      finished(
        { tone: 1.45, wash: 0.75 },
        decal(
          [
            [-0.36, 1],
            [-0.36, 0.6],
            [0.36, 1.9],
            [0.36, 2.3],
          ],
          wall,
        ),
      ),
    );
  return [
    pairs(spread(4, FACE.from, FACE.to)).map(([from, to]) =>
      varied(face.random, finished({ wash: 0.5 }, inlay(face, { from: from + 0.03, to: to - 0.03 }, 0.3, wall))),
    ),
    [-0.433, 0.433].map((x) => inlay(face, { from: x - 0.03, to: x + 0.03 }, 0.36, band)),
    inlay(face, { bottom: 2.32, top: 2.38 }, 0.35, band),
    face.isWhole && bothFaces([-0.866, 0].map(glint)),
    finished({ wash: 0.9 }, footingAndBeam(face, frame, panelStrip)),
  ];
}

/** Smooth slabs under a line of light. */
function cladding(face: Face): Part {
  const { band, wall, frame, accent } = face.scheme;
  return finished(
    { wash: 0.86 },
    inlay(face, { top: 0.7 }, 0.32, band),
    pairs(spread(4, FACE.from, FACE.to))
      .flatMap(([from, to]) => face.cut({ from, to, bottom: 0.7, top: 2.5 }))
      .map((panel) => varied(face.random, relief(panelStrip(jointed(panel), FACING_THICKNESS, wall)))),
    finished({ tone: 1.7, wash: 1 }, inlay(face, { bottom: 2.55, top: 2.66 }, 0.33, accent)),
    footingAndBeam(face, frame, panelStrip),
  );
}

/** Half-inch courses, which meet the steps of a crumbling wall. */
function ashlar(face: Face): Part {
  const { band, wall } = face.scheme;
  const stone = (panel: Panel, index: number): Part => {
    const roll = face.random(0, 1);
    const colour = roll < 0.3 - index * 0.09 ? MOSS : index === 0 || roll > 0.8 ? band : wall;
    return varied(face.random, pillow(jointed(panel), face.random(0.33, index === 0 ? 0.44 : 0.39), colour));
  };
  const courses = pairs(spread(7, 0, CUBE + 0.02)).map(([bottom, top], index) =>
    pairs([FACE.from, ...(index % 2 ? [-0.75, 0, 0.75] : [-0.4, 0.4]), FACE.to])
      .flatMap(([from, to]) => face.cut({ from, to, bottom, top }))
      .map((panel) => stone(panel, index)),
  );
  return finished({ wash: 0.8, isRelief: true }, courses);
}

/** Plaster between oak beams, on a stone sill. */
function halfTimber(face: Face): Part {
  const { band, wall } = face.scheme;
  const brace = (side: number): Part =>
    place(
      { at: [side * 0.72, 1.5, 0], turn: [0, 0, side * 42] },
      panelStrip({ from: -0.06, to: 0.06, bottom: -0.7, top: 0.7 }, 0.35, OAK),
    );
  return [
    course(face, [0, 0.45], [-0.4, 0.4], band),
    course(face, [0.45, 0.88], [-0.75, 0, 0.75], band),
    inlay(face, { bottom: 0.88, top: CUBE - 0.03 }, 0.3, wall),
    [0.88, 2.02, 2.82].map((bottom) => inlay(face, { bottom, top: bottom + (bottom > 2.5 ? 0.18 : 0.12) }, 0.38, OAK)),
    [-0.82, -0.07, 0.75].map((from) =>
      inlay(
        face,
        { from: from, to: from + 0.13, bottom: face.isWhole && from !== -0.07 ? 2.1 : 0.9, top: CUBE - 0.02 },
        0.36,
        OAK,
      ),
    ),
    face.isWhole && [-1, 1].map(brace),
  ];
}

/** What covers a wall's core, and the colour that the core shows through the joints. */
export const FACINGS: Record<Scheme['build'], { cover(face: Face): Part; core: string }> = {
  panels: { cover: panels, core: SEAM },
  masonry: { cover: masonry, core: MORTAR },
  bulkhead: { cover: bulkhead, core: SEAM },
  corrugated: { cover: corrugated, core: SEAM },
  curtain: { cover: curtain, core: SEAM },
  cladding: { cover: cladding, core: '#5d6772' },
  ashlar: { cover: ashlar, core: MORTAR },
  'half-timber': { cover: halfTimber, core: MORTAR },
};
