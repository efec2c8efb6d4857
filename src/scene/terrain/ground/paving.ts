import { CUBE } from '../../../battlefield/geometry/grid';
import { SLUDGE } from '../palette';
import { type Brush, type BrushArea, grown } from './brush';

// The floors of the underworks and the city, and the stonework of ruins.

/** Calls `paint` for each square of a grid laid over the area. */
function squares([left, bottom, width, height]: BrushArea, size: number, paint: (square: BrushArea) => void): void {
  for (let x = left; x < left + width - 0.01; x += size)
    for (let y = bottom; y < bottom + height - 0.01; y += size) paint([x, y, size, size]);
}

export function deck(brush: Brush, area: BrushArea): void {
  brush.tile(area, 1.5, '#7f8384');
  squares(area, 1.5, (plate) => {
    const [x, y] = plate;
    if (brush.random(0, 1) < 0.3)
      squares(grown(plate, -0.25), 0.2, ([u, v]) => brush.fill([u + 0.04, v + 0.08, 0.12, 0.04], '#aab0b050'));
    brush.outline(plate, '#2f333990', 0.045);
    for (const u of [0.12, 1.32]) for (const v of [0.12, 1.32]) brush.fill([x + u, y + v, 0.06, 0.06], '#b4b8b890');
  });
  brush.blotch(area, {
    colours: ['#3a3f44', '#7a6552', '#4c5a52', '#9da09a'],
    density: 0.35,
    radius: [0.5, 2],
    alpha: 0.4,
  });
}

/** A drain under bars, down the middle of a strip. */
export function grille(brush: Brush, area: BrushArea): void {
  const drain = grown(area, -0.7);
  const [x, y, width, height] = drain;
  brush.fill(grown(drain, 0.1), '#9a9e9e');
  brush.fill(drain, '#39423f');
  brush.blotch(grown(drain, -0.45), { colours: ['#4f7a48'], density: 2.5, radius: [0.3, 0.5], alpha: 0.5 });
  squares(drain, 0.2, (square) => brush.outline(square, '#7c8282', 0.05));
  for (let along = 0; along < Math.max(width, height); along += CUBE / 2)
    brush.fill(width > height ? [x + along, y, 0.1, height] : [x, y + along, width, 0.1], '#9a9e9e');
}

export function vault(brush: Brush, area: BrushArea): void {
  const [x, y, width, height] = area;
  brush.tile(area, 0.75, '#8d8a7c');
  brush.outline(grown(area, -0.55), '#d8b64c', 0.14);
  for (const share of [0.3, 0.2]) {
    const reach = Math.min(width, height) * share;
    const corners = Array.from({ length: 10 }, (_, step) => ((step + 0.5) * Math.PI) / 4);
    brush.line(
      corners.map((angle) => [x + width / 2 + Math.cos(angle) * reach, y + height / 2 + Math.sin(angle) * reach]),
      '#d8b64c',
      share / 2,
    );
  }
}

export function plaza(brush: Brush, area: BrushArea): void {
  brush.tile(area, 1, '#a9afb3');
  squares(area, CUBE, (square) => brush.outline(square, '#6f7a8440', 0.1));
  brush.blotch(area, { colours: ['#8e98a2', '#c5c8c6'], density: 0.12, radius: [1, 2.6], alpha: 0.3 });
}

/** All kerbs go on before any asphalt, so that streets run together where they meet. */
export function kerb(brush: Brush, area: BrushArea): void {
  brush.fill(grown(area, 0.16), '#d5d8d8');
}

export function street(brush: Brush, area: BrushArea): void {
  const [x, y, width, height] = area;
  brush.fill(area, '#59606b');
  brush.blotch(grown(area, -0.7), { colours: ['#4b525d', '#69707a'], density: 0.7, radius: [0.4, 0.8], alpha: 0.35 });
  for (let along = 0.4; along < Math.max(width, height); along += CUBE / 2)
    brush.fill(
      width > height ? [x + along, y + height / 2 - 0.04, 0.7, 0.08] : [x + width / 2 - 0.04, y + along, 0.08, 0.7],
      '#e4e8e8b0',
    );
}

/** Stripes for walkers who go the long way of the patch, or east to west if it is square. */
export function crossing(brush: Brush, area: BrushArea): void {
  const [x, y, width, height] = area;
  brush.fill(area, '#59606b');
  for (let along = 0.15; along < Math.max(width, height); along += 0.6)
    brush.fill(
      height > width ? [x + 0.6, y + along, width - 1.2, 0.3] : [x + along, y + 0.6, 0.3, height - 1.2],
      '#e4e8e8d0',
    );
}

export function lawn(brush: Brush, area: BrushArea): void {
  const turf = grown(area, -0.3);
  const [x, y, width, height] = turf;
  brush.fill(grown(turf, 0.14), '#d5d8d8');
  brush.fill(turf, '#6f9a58');
  for (let along = 0; along < width - 0.3; along += 1.2) brush.fill([x + along, y, 0.6, height], '#ffffff14');
  brush.dab(grown(turf, -0.05), { colours: ['#8fb56a', '#557d45'], density: 20, radius: [0.02, 0.05], alpha: 0.5 });
}

/** Stones in a running bond, which thin out towards the edge and let the ground show through. */
function laid(brush: Brush, area: BrushArea, length: number, colours: readonly string[]): void {
  const [left, bottom, width, height] = area;
  const depth = length * 0.75;
  brush.blotch(grown(area, -0.5), { colours: ['#6b6a50'], density: 5, radius: [0.5, 0.8], alpha: 0.7 });
  for (let row = 0; (row + 1) * depth <= height + 0.01; row++)
    for (let x = ((row % 2) * length) / 2; x + length <= width + 0.01; x += length) {
      const inset = Math.min(x, width - x - length, row * depth, height - (row + 1) * depth);
      if (brush.random(0, 1) < (inset < 0.4 ? 0.3 : 0.05)) continue;
      const colour = colours[Math.floor(brush.random(0, colours.length))] ?? '#a9a391';
      brush.fill(grown([left + x, bottom + row * depth, length, depth], -brush.random(0.02, 0.045)), colour);
    }
  brush.blotch(area, { colours: ['#66804a', '#7a7460'], density: 0.3, radius: [0.4, 1.2], alpha: 0.5 });
}

export function cobbles(brush: Brush, area: BrushArea): void {
  laid(brush, area, 0.4, ['#9c988c', '#aaa495', '#8c8a82', '#a39a84']);
}

export function flagstones(brush: Brush, area: BrushArea): void {
  laid(brush, area, 1, ['#aaa492', '#b3ad9b', '#9f9b8d', '#a8a08a']);
}

/** Dangerous ground in the underworks: banks first, so that neighbouring cubes run together. */
export function paintSludge(brush: Brush, cubes: readonly BrushArea[]): void {
  for (const area of cubes)
    brush.at(area).dab(area, { colours: ['#2c3524'], density: 18, radius: [0.2, 0.36], alpha: 0.8 });
  for (const area of cubes)
    brush.at(area).dab(grown(area, -0.1), { colours: [SLUDGE], density: 40, radius: [0.16, 0.3], alpha: 1 });
  for (const area of cubes) {
    brush
      .at(area)
      .blotch(grown(area, -0.6), { colours: ['#4d7038', '#a9c468'], density: 3, radius: [0.4, 0.7], alpha: 0.6 });
    brush.at(area).dab(grown(area, -0.3), { colours: ['#e2f2a0'], density: 5, radius: [0.03, 0.07], alpha: 0.8 });
  }
}
