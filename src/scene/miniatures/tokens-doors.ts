import { CUBE } from '../../battlefield/geometry/grid';
import { DOORWAY } from '../../battlefield/terrain/pieces';
import { at, decal, finished, type Part, pair, place } from '../modelling';
import { bothFaces } from '../terrain/blocks';
import { DARK, EMBER, GUN, IRON, LEATHER, STEEL, WHITE, WOOD } from './livery';
import { barrel, block, fleck, glowing, lamp, points } from './pieces';

// A wall hides its door from above, so each state also has a sign on the floor at both faces and on top of the wall.
// The signs differ in shape as well as colour.

const SHUT = '#e8c23c';
const LOCKED = '#e0303a';
const OPEN = '#4fae7e';
const SCREEN = '#5fe6d0';
const { width, top } = DOORWAY;

const BAR = ['-0.5,-0.07 0.5,-0.07 0.5,0.07 -0.5,0.07'];
const CROSS = ['-0.44,-0.2 -0.2,-0.2 0.44,0.2 0.2,0.2', '0.2,-0.2 0.44,-0.2 -0.2,0.2 -0.44,0.2'];
const ARROW = ['-0.42,-0.18 -0.2,-0.18 0,0 0.2,-0.18 0.42,-0.18 0,0.2'];

/** Outlines laid flat, with their tops towards -z. */
function sign(outlines: readonly string[], colour: string): Part {
  return place({ turn: [-90, 0, 0] }, glowing(outlines.map((outline) => decal(points(outline), colour))));
}

function topSign(outlines: readonly string[], colour: string, ink: string): Part {
  return [fleck([0, CUBE + 0.04, 0], [1.3, 0.06, 0.46], colour), at([0, CUBE + 0.085, 0], sign(outlines, ink))];
}

function signs(outlines: readonly string[], colour: string, ink: string): Part {
  return [
    bothFaces(fleck([0, 0.015, 0.5], [1.3, 0.03, 0.48], colour), at([0, 0.04, 0.5], sign(outlines, ink))),
    topSign(outlines, colour, ink),
  ];
}

function leaves(colour: string): Part {
  return finished(
    { wash: 0.8 },
    fleck([0, top / 2, 0], [width, top, 0.1], DARK),
    pair(
      block([width / 4, top / 2, 0], [width / 2 - 0.03, top, 0.17], colour),
      [0.35, top - 0.35].map((y) => block([width / 4, y, 0], [width / 2 - 0.1, 0.16, 0.23], GUN)),
    ),
  );
}

export function door(): Part {
  return [
    leaves(STEEL),
    fleck([0, 1.15, 0], [width, 0.42, 0.2], SHUT),
    pair(block([0.16, 1.15, 0], [0.08, 0.56, 0.3], GUN)),
    signs(BAR, SHUT, DARK),
  ];
}

export function lockedDoor(): Part {
  const brace = place({ at: [0, top / 2, 0], turn: [0, 0, 52] }, block([0, 0, 0], [2.3, 0.2, 0.28], LOCKED));
  return [
    leaves(IRON),
    finished({ wash: 0.9 }, pair(brace)),
    bothFaces(
      at([0, top / 2, 0], barrel('0.33,0 0.33,0.17 0.27,0.2', DARK, 10), glowing(barrel('0.17,0 0.17,0.22', LOCKED))),
    ),
    signs(CROSS, LOCKED, WHITE),
  ];
}

/** The leaves have slid into the wall, and leave the doorway as clear as sight finds it. */
export function openDoor(): Part {
  return [pair(lamp([width / 2 - 0.01, top / 2, 0], [0.08, top, 0.18], OPEN)), signs(ARROW, OPEN, DARK)];
}

function planks(): Part {
  const plank = (index: number): Part =>
    finished(
      { tone: index % 2 ? 0.85 : 1 },
      block([((index + 0.5) * width) / 6, top / 2, 0], [width / 6 - 0.02, top, 0.16], WOOD),
    );
  return [
    fleck([0, top / 2, 0], [width, top, 0.1], DARK),
    pair(
      [0, 1, 2].map(plank),
      [0.45, top - 0.45].map((y) => fleck([width / 4 + 0.03, y, 0], [width / 2 - 0.08, 0.13, 0.2], GUN)),
      bothFaces(at([0.17, 1.05, 0], barrel('0.1,0 0.1,0.12', GUN))),
    ),
  ];
}

/** For walls of stone and timber, where signs on the floor would be out of place: only the wall's top has one. */
export const TIMBER_DOORS = {
  door: (): Part => [planks(), topSign(BAR, SHUT, DARK)],
  'locked-door': (): Part => [
    planks(),
    block([0, 1.3, 0], [width, 0.24, 0.36], LEATHER),
    block([0, 1.2, 0], [0.36, 0.42, 0.46], LOCKED),
    topSign(CROSS, LOCKED, WHITE),
  ],
  'open-door': (): Part => [
    pair(block([width / 2 - 0.01, top / 2, 0], [0.08, top, 0.56], WOOD)),
    topSign(ARROW, OPEN, DARK),
  ],
};

/** Narrow enough for the wall between a doorway and its corner. */
export function terminal(): Part {
  return [
    block([0, 0.42, 0.14], [0.2, 0.84, 0.2], GUN),
    block([0, 1.25, 0.13], [0.46, 0.8, 0.26], IRON),
    lamp([0, 1.36, 0.265], [0.34, 0.38, 0.02], SCREEN),
    [1.28, 1.38, 1.46].map((y) => fleck([-0.02, y, 0.278], [0.22, 0.03, 0.01], DARK)),
    place(
      { at: [0, 0.92, 0.28], turn: [28, 0, 0] },
      block([0, 0, 0], [0.46, 0.09, 0.3], GUN),
      [-0.13, 0, 0.13].map((x) => lamp([x, 0.05, 0.02], [0.08, 0.02, 0.12], x ? SCREEN : EMBER)),
    ),
    lamp([0, 1.68, 0.17], [0.32, 0.07, 0.18], SCREEN),
    lamp([0, 0.015, 0.26], [0.46, 0.03, 0.42], SCREEN),
  ];
}

/** A collar and an apron, for the mouth that the terrain draws. */
export function ductway(): Part {
  const collar = '#b9e04e';
  return [
    pair(block([0.6, 0.55, 0.11], [0.12, 1.1, 0.16], collar)),
    block([0, 1.1, 0.13], [1.36, 0.13, 0.24], collar),
    fleck([0, 0.015, 0.4], [1.2, 0.03, 0.56], DARK),
    at([0, 0.04, 0.42], sign(ARROW, collar)),
  ];
}
