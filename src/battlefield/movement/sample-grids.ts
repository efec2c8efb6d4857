import { CUBE, type Spot } from '../geometry/grid';
import type { Region, SampleGrid } from '../geometry/region';
import { roomForCircle } from '../placement/standing';
import { type Place, type Rect, tilesOf } from '../terrain/tiles';
import type { Course } from './course';
import { NEVER } from './routes/hurdles';

/** Samples lie in the middles of squares this wide, so that none is on the edge of a cube. */
const STEP = 0.5;

/** One level's samples: the room that the mover has at each, and a cost that a budget is set against. */
interface LevelSamples {
  room: Float32Array;
  cost: Float32Array;
}

export interface Samples extends Omit<SampleGrid, 'level' | 'depths'> {
  layers: (LevelSamples | undefined)[];
}

export function samplesAround({ x, y }: Spot, radius: number): Rect {
  return { west: x - radius, east: x + radius, south: y - radius, north: y + radius };
}

/** Samples every floor in a rectangle, and a border round it. Only where the mover has room is a cost asked for. */
export function sampleFloors(course: Course, rect: Rect, costAt: (place: Place) => number): Samples {
  const { tiles } = course;
  const span = (low: number, high: number, cubes: number): [number, number] => {
    const first = Math.floor(Math.max(0, low) / STEP) - 1;
    return [(first + 0.5) * STEP, Math.max(0, Math.ceil(Math.min(cubes * CUBE, high) / STEP) + 1 - first)];
  };
  const [west, cols] = span(rect.west, rect.east, tiles.cols);
  const [south, rows] = span(rect.south, rect.north, tiles.rows);
  const layers: Samples['layers'] = [];
  const blank = (): LevelSamples => ({
    // A floor's edge lies half way between two samples.
    room: new Float32Array(cols * rows).fill(-STEP / 2),
    cost: new Float32Array(cols * rows),
  });
  for (let storey = 0; storey < tiles.storeys; storey++)
    for (let index = 0; index < cols * rows; index++) {
      const place = tiles.place(west + (index % cols) * STEP, south + Math.floor(index / cols) * STEP, storey);
      if (!place) continue;
      const drawnOn = course.gait.layer ? tilesOf(course.terrain).storeyOf(course.pointOf(place)) : storey;
      const layer = layers[drawnOn] ?? blank();
      layers[drawnOn] = layer;
      const room = roomForCircle(course, place);
      layer.room[index] = Math.min(room, STEP / 2);
      layer.cost[index] = room >= 0 ? costAt(place) : 0;
    }
  return { west, south, step: STEP, cols, rows, layers };
}

/** The samples that have room and cost no more than a budget. A level with none has no grid. */
export function gridsOf({ layers, ...grid }: Samples, budget: number): Region {
  return layers.flatMap((layer, storey) => {
    if (!layer) return [];
    const depths = layer.room.map((room, index) => {
      const cost = layer.cost[index] ?? NEVER;
      const spare = Math.max(-STEP, budget - cost);
      // In the open the budget alone draws the outline; `room` is capped for the sake of floors' edges.
      return room >= STEP / 2 && spare < STEP ? spare : Math.min(room, spare);
    });
    return depths.some((depth) => depth > 0) ? [{ ...grid, level: storey + 1, depths }] : [];
  });
}
