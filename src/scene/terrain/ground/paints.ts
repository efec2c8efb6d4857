import { CUBE } from '../../../battlefield/geometry/grid';
import { type Brush, type BrushArea, type Dabs, grown } from './brush';
import { type GroundCover, WATER } from './cover';
import { cobbles, crossing, deck, flagstones, grille, lawn, plaza, street, vault } from './paving';

const GREENS = ['#7c9849', '#6c8a40', '#8ba552', '#748f45'];

function sand(brush: Brush, area: BrushArea): void {
  brush.fill(area, '#bba885');
  brush.blotch(area, { colours: ['#d2c09a', '#a08c6a', '#c4a97a'], density: 0.3, radius: [0.8, 2.4], alpha: 0.5 });
}

function concrete(brush: Brush, area: BrushArea): void {
  brush.tile(area, 1.5, '#a3a59f');
  brush.blotch(area, { colours: ['#6f716c', '#c0c0b6', '#8f8068'], density: 0.25, radius: [0.5, 1.8], alpha: 0.35 });
}

function grass(brush: Brush, area: BrushArea): void {
  brush.blotch(grown(area, -0.1), { colours: GREENS, density: 3.5, radius: [0.4, 0.9], alpha: 0.7 });
  brush.dab(grown(area, 0.05), { colours: GREENS, density: 22, radius: [0.04, 0.16], alpha: 0.5 });
  brush.dab(area, { colours: ['#a9bd66', '#55733a'], density: 14, radius: [0.02, 0.05], alpha: 0.6 });
}

function meadow(brush: Brush, area: BrushArea): void {
  brush.fill(area, '#7a9350');
  brush.blotch(area, { colours: ['#9aa85c', '#5a7a42', '#a39a68'], density: 0.4, radius: [0.8, 2.2], alpha: 0.6 });
  brush.dab(area, { colours: GREENS, density: 14, radius: [0.04, 0.15], alpha: 0.45 });
  brush.dab(area, { colours: ['#f1ecd6', '#e3cf6a', '#c9b3d6'], density: 1.2, radius: [0.025, 0.045], alpha: 0.9 });
}

function heath(brush: Brush, area: BrushArea): void {
  brush.fill(area, '#6f8a4c');
  brush.blotch(area, {
    colours: ['#8fa055', '#4f7040', '#9a9660', '#5f8448'],
    density: 0.22,
    radius: [1.2, 3.4],
    alpha: 0.55,
  });
  brush.dab(area, { colours: GREENS, density: 12, radius: [0.04, 0.13], alpha: 0.35 });
  for (let drift = 0; drift < (area[2] * area[3]) / 45; drift++) {
    const spot: BrushArea = [area[0] + brush.random(0, area[2]), area[1] + brush.random(0, area[3]), 1.4, 1.1];
    brush.dab(spot, {
      colours: drift % 2 ? ['#a583b0', '#8d6c9c'] : ['#f1ecd6', '#e3cf6a'],
      density: 14,
      radius: [0.025, 0.06],
      alpha: 0.85,
    });
  }
}

/** Stubble in furrows. */
function field(brush: Brush, area: BrushArea): void {
  const inner = grown(area, -0.45);
  const side = Math.min(inner[2], inner[3]) / 2;
  brush.dab(inner, { colours: ['#a08c58', '#94804f'], density: 20, radius: [0.2, 0.35], alpha: 0.7 });
  for (let offset = -side; offset <= side; offset += 0.42)
    brush.line(
      lengthwise(inner, offset, brush.random(0, 0.3), Math.max(inner[2], inner[3]) - brush.random(0, 0.3)),
      '#6b573a90',
      0.13,
    );
  brush.dab(inner, { colours: ['#d6bd6c'], density: 22, radius: [0.02, 0.05], alpha: 0.8 });
}

/** A line down a strip's length, `offset` from its middle, from `start` to `end` inches along it. */
function lengthwise([x, y, width, height]: BrushArea, offset: number, start: number, end: number): [number, number][] {
  return [start, end].map((along) =>
    width > height ? [x + along, y + height / 2 + offset] : [x + width / 2 + offset, y + along],
  );
}

function road(brush: Brush, area: BrushArea): void {
  const length = Math.max(area[2], area[3]);
  const side = Math.min(area[2], area[3]) / 2 - 0.2;
  brush.line(lengthwise(area, 0, 0, length), '#6c6f75', side * 2);
  brush.blotch(grown(area, -0.6), { colours: ['#55585f', '#85868a'], density: 0.8, radius: [0.4, 0.8], alpha: 0.4 });
  for (let along = 0.35; along < length; along += CUBE / 2)
    brush.line(lengthwise(area, 0, along, along + 0.8), '#e6d9a8c0', 0.1);
  brush.blotch(area, { colours: ['#b3a487'], density: 0.35, radius: [0.4, 1], alpha: 0.35 });
}

function track(brush: Brush, area: BrushArea): void {
  const earth = ['#a8946c', '#b5a27a', '#9a8662'];
  brush.blotch(grown(area, -0.6), { colours: earth, density: 9, radius: [0.5, 0.9], alpha: 0.7 });
  for (const offset of [-0.55, 0.55])
    brush.line(lengthwise(area, offset, 0.2, Math.max(area[2], area[3]) - 0.2), '#6b5a3e40', 0.26);
}

function paving(brush: Brush, area: BrushArea): void {
  brush.tile(area, 1, '#b8b0a0');
  brush.blotch(area, { colours: ['#bba885', '#8f887a'], density: 0.4, radius: [0.4, 1.2], alpha: 0.45 });
}

function bay(brush: Brush, area: BrushArea): void {
  const inner = grown(area, -0.3);
  brush.fill(inner, '#5c606630');
  brush.outline(inner, '#3a3d44c0', 0.18);
  brush.pen.setLineDash([0.3, 0.3]);
  brush.outline(inner, '#dcb84e', 0.18);
  brush.pen.setLineDash([]);
}

export const GROUND_PAINTS: Record<GroundCover, (brush: Brush, area: BrushArea) => void> = {
  sand,
  concrete,
  meadow,
  grass,
  road,
  track,
  paving,
  bay,
  deck,
  plaza,
  heath,
  grille,
  vault,
  street,
  crossing,
  lawn,
  cobbles,
  flagstones,
  field,
};

const BANK: Dabs = { colours: ['#a89c76', '#8f8a66'], density: 12, radius: [0.3, 0.62], alpha: 0.7 };

function ripples(brush: Brush, area: BrushArea): void {
  brush.blotch(grown(area, -0.7), { colours: ['#3f747f', '#74aaa8'], density: 3, radius: [0.5, 0.8], alpha: 0.45 });
  for (let ripple = 0; ripple < 12; ripple++) {
    const [x, y] = [area[0] + brush.random(0.1, 2.3), area[1] + brush.random(0.2, 2.8)];
    brush.fill([x, y, brush.random(0.2, 0.6), 0.035], '#dff2ee70');
  }
}

/** All banks go on before any water, so that neighbouring cubes run together into one pool or river. */
export function paintWater(brush: Brush, cubes: readonly BrushArea[], base: GroundCover): void {
  const built = base === 'concrete' || base === 'plaza' || base === 'deck';
  for (const area of cubes)
    if (built) brush.fill(grown(area, 0.16), '#d0d1c9');
    else brush.at(area).dab(grown(area, -0.05), BANK);
  for (const area of cubes) {
    brush.fill(built ? area : grown(area, -0.1), WATER);
    if (!built)
      brush.at(area).dab(grown(area, -0.15), { colours: [WATER], density: 16, radius: [0.25, 0.5], alpha: 1 });
  }
  for (const area of cubes) ripples(brush.at(area), area);
}
