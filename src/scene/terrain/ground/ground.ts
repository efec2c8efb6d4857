import { MathUtils } from 'three';
import {
  bearingOf,
  CUBE,
  type Cube,
  cubeAt,
  floorCentre,
  neighbour,
  OPPOSITE,
  type Spot,
} from '../../../battlefield/geometry/grid';
import type { Terrain } from '../../../battlefield/terrain/terrain';
import { isIndoors } from '../buildings/floors';
import { seededRandom } from '../random';
import { Brush, type BrushArea, grown, newCanvas } from './brush';
import { type GroundPatch, groundOf, isCountry } from './cover';
import { GROUND_PAINTS, paintWater } from './paints';
import { kerb, paintSludge } from './paving';
import { readyPicture } from './picture';
import { paintRim, RIM } from './plinth';

const PIXELS = 2048;
const SEED = 7;
/** How far a cube's or a patch's paint may lie beyond it. A ramp's chevrons lie in the next cube. */
export const SPILL = CUBE + 0.5;
const UNDER_PICTURE = '#6c6f75';

export function patchArea({ from, to }: Pick<GroundPatch, 'from' | 'to'>): BrushArea {
  const span = (axis: 0 | 1): number => (Math.abs(to[axis] - from[axis]) + 1) * CUBE;
  return [(Math.min(from[0], to[0]) - 1) * CUBE, (Math.min(from[1], to[1]) - 1) * CUBE, span(0), span(1)];
}

function cubeArea({ col, row }: Cube): BrushArea {
  return patchArea({ from: [col, row], to: [col, row] });
}

function paintCubes(brush: Brush, terrain: Terrain): void {
  const { base } = groundOf(terrain.battlefield);
  const [water, sludge]: [BrushArea[], BrushArea[]] = [[], []];
  for (let row = 1; row <= terrain.rows; row++)
    for (let col = 1; col <= terrain.cols; col++) {
      const cube = cubeAt(col, row, 1);
      const { area } = terrain.cell(cube);
      const square = cubeArea(cube);
      if (!brush.shows(square, SPILL)) continue;
      const stain = (colours: string[]): void =>
        brush.at(square).blotch(grown(square, -0.5), { colours, density: 5, radius: [0.5, 0.9], alpha: 0.55 });
      if (isIndoors(terrain, cube)) brush.at(square).tile(square, 0.75, '#6f6d6b');
      if (area === 'water') water.push(square);
      if (area === 'rubble') stain(['#7d7668', '#9a9282']);
      if (area === 'woods') stain(['#48663a', '#5b6b38']);
      if (area === 'dangerous' && base === 'deck') sludge.push(square);
      else if (area === 'dangerous') stain(['#5a4238', '#8a6a3a']);
    }
  paintWater(brush, water, base);
  paintSludge(brush, sludge);
}

/** Chevrons at the foot of each ramp point the way up. */
function paintApproaches(brush: Brush, terrain: Terrain): void {
  for (const { at, rises } of terrain.battlefield.ramps.filter((ramp) => ramp.at[2] === 1)) {
    const { x, y } = floorCentre(neighbour(cubeAt(...at), OPPOSITE[rises]));
    brush.pen.save();
    brush.pen.translate(x, y);
    brush.pen.rotate((-bearingOf(rises) * Math.PI) / 180);
    for (const ahead of [0.3, 0.75, 1.2])
      brush.line(
        [-0.65, 0, 0.65].map((across) => [across, ahead - Math.abs(across) * 0.6]),
        '#e6bf50d0',
        0.16,
      );
    brush.pen.restore();
  }
}

function paintGrid(brush: Brush, { cols, rows }: Terrain): void {
  const rule = (line: number, colour: string): void => {
    for (let col = 1; col < cols; col++) brush.fill([col * CUBE - line / 2, 0, line, rows * CUBE], colour);
    for (let row = 1; row < rows; row++) brush.fill([0, row * CUBE - line / 2, cols * CUBE, line], colour);
  };
  // A dark edge keeps the lines readable on pale paving.
  rule(0.13, '#2b303a28');
  rule(0.06, '#fffbe890');
  for (let col = 1; col < cols; col++)
    for (let row = 1; row < rows; row++) {
      brush.fill([col * CUBE - 0.2, row * CUBE - 0.035, 0.4, 0.07], '#fffbe8b0');
      brush.fill([col * CUBE - 0.035, row * CUBE - 0.2, 0.07, 0.4], '#fffbe8b0');
    }
}

function paintPicture({ pen }: Brush, picture: HTMLImageElement, [, , width, depth]: BrushArea): void {
  pen.save();
  // A picture's rows run down from its north edge.
  pen.transform(1, 0, 0, -1, 0, depth);
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(picture, 0, 0, width, depth);
  pen.restore();
}

function paintAll(brush: Brush, terrain: Terrain): void {
  const table: BrushArea = [0, 0, terrain.cols * CUBE, terrain.rows * CUBE];
  const { base, patches, grid = true } = groundOf(terrain.battlefield);
  const picture = readyPicture(terrain.battlefield.picture);
  if (terrain.battlefield.picture) brush.fill(table, UNDER_PICTURE);
  else GROUND_PAINTS[base](brush, table);
  if (picture) paintPicture(brush, picture, table);
  const shown = patches.filter((patch) => brush.shows(patchArea(patch), SPILL));
  for (const patch of shown) if (patch.paint === 'street') kerb(brush, patchArea(patch));
  for (const patch of shown) GROUND_PAINTS[patch.paint](brush.at(patchArea(patch)), patchArea(patch));
  if (!isCountry(terrain.battlefield)) paintApproaches(brush, terrain);
  if (base !== 'plaza' && !terrain.battlefield.picture)
    brush.dab(table, { colours: ['#3c352a', '#fff6dc'], density: 9, radius: [0.012, 0.04], alpha: 0.25 });
  paintCubes(brush, terrain);
  if (grid) paintGrid(brush, terrain);
  paintRim(brush, terrain);
}

export function paintGround(pen: CanvasRenderingContext2D, terrain: Terrain): void {
  paintAll(new Brush(pen, seededRandom(SEED)), terrain);
}

/** Paints a window of the table top again, just as it would come out in the whole. Returns the window in pixels. */
export function repaintGround(pen: CanvasRenderingContext2D, terrain: Terrain, window: BrushArea): BrushArea {
  const [x, y, width, depth] = window;
  const inInches = pen.getTransform();
  // Whole pixels, or its edge would show.
  const pixelAt = (spot: Spot): [number, number] => {
    const { x: across, y: down } = inInches.transformPoint(spot);
    return [
      MathUtils.clamp(Math.round(across), 0, pen.canvas.width),
      MathUtils.clamp(Math.round(down), 0, pen.canvas.height),
    ];
  };
  const [[left, top], [right, bottom]] = [pixelAt({ x, y: y + depth }), pixelAt({ x: x + width, y })];
  const pixels: BrushArea = [left, top, right - left, bottom - top];
  pen.save();
  pen.resetTransform();
  pen.beginPath();
  pen.rect(...pixels);
  pen.clip();
  pen.setTransform(inInches);
  paintAll(new Brush(pen, seededRandom(SEED), grown(window, 0.2)), terrain);
  pen.restore();
  return pixels;
}

/** The table top with its rim. */
export function wholeTop({ cols, rows }: Terrain): BrushArea {
  return grown([0, 0, cols * CUBE, rows * CUBE], RIM);
}

/** A canvas for the table top, which is drawn on in the battlefield's inches, north up. */
export function groundCanvas(terrain: Terrain): CanvasRenderingContext2D {
  const [, , width, depth] = wholeTop(terrain);
  const longest = Math.max(width, depth);
  const scale = (longest > 40 ? 2 * PIXELS : PIXELS) / longest;
  const pen = newCanvas(Math.round(width * scale), Math.round(depth * scale));
  pen.setTransform(scale, 0, 0, -scale, RIM * scale, (depth - RIM) * scale);
  return pen;
}
