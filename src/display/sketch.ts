// Just enough of a table to draw a small picture of it, and short enough to store with every autosave.
import { range } from 'es-toolkit';
import * as z from 'zod';
import { CUBE, cubeAt, neighbour, runsEastWest } from '../battlefield/geometry/grid';
import { derivedFrom } from '../battlefield/memo';
import { type Battlefield, MAX_CUBES_ACROSS } from '../battlefield/terrain/format';
import { terrainOf } from '../battlefield/terrain/terrain';
import { SIDES } from '../engine/sides';
import type { Piece } from './pieces';

const MOST_MODELS = 600;
const RADIX = 32;
const [SOUTH_WALL, WEST_WALL, STOREYS] = [16, 8, 7];

export const sketchSchema = z.object({
  cols: z.int().min(1).max(MAX_CUBES_ACROSS),
  ground: z.string(),
  /** A digit in base 32 for each stack, row by row: its storeys, and its walls on the ground. */
  stacks: z.string().max(MAX_CUBES_ACROSS ** 2),
  /** East, north and up, in cubes. */
  models: z.array(z.tuple([z.enum(SIDES), z.number(), z.number(), z.number()])).max(MOST_MODELS),
});

export type Sketch = z.output<typeof sketchSchema>;

export interface SketchedStack {
  /** Of its south-west corner, in cubes. */
  x: number;
  y: number;
  storeys: number;
  hasSouthWall: boolean;
  hasWestWall: boolean;
}

const digitsOf = derivedFrom((battlefield: Battlefield): string => {
  const terrain = terrainOf(battlefield);
  const { cols, rows } = terrain;
  const digits = range(cols * rows).map((at) => terrain.topCube((at % cols) + 1, Math.floor(at / cols) + 1).level - 1);
  for (const { at, edge, kind } of battlefield.barriers) {
    const { col, row, level } = edge === 'N' || edge === 'E' ? neighbour(cubeAt(...at), edge) : cubeAt(...at);
    const index = (row - 1) * cols + col - 1;
    if (level === 1 && kind !== 'low-wall' && col <= cols && row <= rows)
      digits[index] = (digits[index] ?? 0) | (runsEastWest(edge) ? SOUTH_WALL : WEST_WALL);
  }
  return digits.map((digit) => digit.toString(RADIX)).join('');
});

export function sketchOf(battlefield: Battlefield, pieces: readonly Piece[]): Sketch {
  const inCubes = (inches: number): number => Math.round((10 * inches) / CUBE) / 10;
  return {
    cols: battlefield.size[0],
    ground: battlefield.ground?.base ?? 'sand',
    stacks: digitsOf(battlefield),
    models: pieces
      .filter(({ wrecked }) => !wrecked)
      .slice(0, MOST_MODELS)
      .map(({ side, body: { at } }) => [side, inCubes(at.x), inCubes(at.y), inCubes(at.z)]),
  };
}

export function stacksOf({ cols, stacks }: Sketch): SketchedStack[] {
  return [...stacks].map((letter, at) => {
    const digit = Number.parseInt(letter, RADIX);
    const [hasSouthWall, hasWestWall] = [(digit & SOUTH_WALL) > 0, (digit & WEST_WALL) > 0];
    return { x: at % cols, y: Math.floor(at / cols), storeys: digit & STOREYS, hasSouthWall, hasWestWall };
  });
}
