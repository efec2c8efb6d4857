import { CUBE, type Cube, floorCentre } from '../../battlefield/grid';
import type { Terrain } from '../../battlefield/terrain';

export interface Footprint {
  west: number;
  east: number;
  south: number;
  north: number;
}

/** The part of a cube that can be stood on, seen from above. */
export function footprintOf(terrain: Terrain, cube: Cube): Footprint {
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
