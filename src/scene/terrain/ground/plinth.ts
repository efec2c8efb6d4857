import { CUBE, columnName } from '../../../battlefield/geometry/grid';
import type { Terrain } from '../../../battlefield/terrain/terrain';
import { at, box, type Part } from '../../modelling';
import { type Brush, type BrushArea, grown } from './brush';

/** The width of the border that carries the coordinates, in inches. */
export const RIM = 1.3;
export const PLINTH_HEIGHT = 0.9;

const PLINTH = '#414b5e';
const BRASS = '#b08a45';
/** Browsers space tiny type badly, so labels are set large and scaled down to inches. */
const TYPE_SIZE = 100;
export const LABEL_FONT = `700 ${TYPE_SIZE}px "Barlow Condensed", sans-serif`;

function label({ pen }: Brush, text: string, [x, y]: readonly [number, number], turn: number): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(turn);
  pen.scale(1 / TYPE_SIZE, -1 / TYPE_SIZE);
  Object.assign(pen, { font: LABEL_FONT, textAlign: 'center', textBaseline: 'middle', fillStyle: '#dbe2ee' });
  pen.fillText(text, 0, 4);
  pen.restore();
}

/** Each side's coordinates read the right way up for someone who stands at that side. */
export function paintRim(brush: Brush, { cols, rows }: Terrain): void {
  const [width, depth, middle] = [cols * CUBE, rows * CUBE, RIM / 2 + 0.05];
  const table: BrushArea = [0, 0, width, depth];
  brush.outline(grown(table, RIM), PLINTH, RIM * 2);
  brush.outline(grown(table, 0.05), BRASS, 0.1);
  for (let col = 1; col <= cols; col++) {
    label(brush, columnName(col), [(col - 0.5) * CUBE, -middle], 0);
    label(brush, columnName(col), [(col - 0.5) * CUBE, depth + middle], Math.PI);
  }
  for (let row = 1; row <= rows; row++) {
    label(brush, String(row), [width + middle, (row - 0.5) * CUBE], Math.PI / 2);
    label(brush, String(row), [-middle, (row - 0.5) * CUBE], -Math.PI / 2);
  }
}

/** A frame under the rim, left hollow for the shafts of pitfalls. */
export function plinth({ cols, rows }: Terrain): Part {
  const [width, depth] = [cols * CUBE, rows * CUBE];
  const course = (top: number, height: number, proud: number, colour: string): Part => {
    const bar = RIM + proud;
    const beam = (east: number, north: number): Part => box([east, height, north], colour, { chamfer: 0.08 });
    return at(
      [width / 2, top - height / 2, -depth / 2],
      [-1, 1].map((side) => [
        at([0, 0, (side * (depth + bar)) / 2], beam(width + 2 * bar, bar)),
        at([(side * (width + bar)) / 2, 0, 0], beam(bar, depth + 2 * bar)),
      ]),
    );
  };
  return [
    course(-0.04, 0.5, 0.08, PLINTH),
    course(-0.52, 0.08, 0.1, BRASS),
    course(-0.6, PLINTH_HEIGHT - 0.6, 0.22, '#2c3444'),
  ];
}
