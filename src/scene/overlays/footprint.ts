import { CUBE, type Cube, floorCentre, type Point, type Spot } from '../../battlefield/geometry/grid';
import type { Terrain } from '../../battlefield/terrain/terrain';

export const PAINT_LIFT = 0.06;
/** A ramp's ribs stand proud of its slope. */
const RAMP_LIFT = 0.2;

/** Where paint lies at a spot of a cube: just clear of its floor. */
export function paintedPoint<T extends Spot>(terrain: Terrain, cube: Cube, spot: T): T & Point {
  return { ...spot, z: terrain.heightAt(cube, spot) + (terrain.cell(cube).ramp ? RAMP_LIFT : PAINT_LIFT) };
}

export interface FloorRect {
  west: number;
  east: number;
  south: number;
  north: number;
}

/** The part of a cube that can be stood on, seen from above. */
export function footprintOf(terrain: Terrain, cube: Cube): FloorRect {
  const { x, y } = floorCentre(cube);
  const whole = { west: x - CUBE / 2, east: x + CUBE / 2, south: y - CUBE / 2, north: y + CUBE / 2 };
  const { floor } = terrain.cell(cube);
  if (floor?.kind !== 'partial') return whole;
  const { west, east, south, north } = whole;
  const strips = {
    N: { south: north - floor.width },
    E: { west: east - floor.width },
    S: { north: south + floor.width },
    W: { east: west + floor.width },
  };
  return { ...whole, ...strips[floor.along] };
}
