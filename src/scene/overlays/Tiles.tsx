import { type ReactElement, useEffect, useMemo } from 'react';
import { BufferGeometry, Float32BufferAttribute } from 'three';
import type { Cube } from '../../battlefield/grid';
import type { Terrain } from '../../battlefield/terrain';
import { toScene } from '../axes';
import { footprintOf } from './footprint';
import { type Paint, paintMaterialFor } from './zone-paint';

const LIFT = 0.06;
/** A ramp's ribs stand proud of its slope. */
const RAMP_LIFT = 0.2;
const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 0],
  [1, 1],
  [0, 1],
] as const;

function tileGeometry(terrain: Terrain, cubes: readonly Cube[]): BufferGeometry {
  const positions = cubes.flatMap((cube) => {
    const { west, east, south, north } = footprintOf(terrain, cube);
    return CORNERS.flatMap(([u, v]) => {
      const spot = { x: u ? east : west, y: v ? north : south };
      return toScene({ ...spot, z: terrain.heightAt(cube, spot) + (terrain.cell(cube).ramp ? RAMP_LIFT : LIFT) });
    });
  });
  return new BufferGeometry().setAttribute('position', new Float32BufferAttribute(positions, 3)).setAttribute(
    'uv',
    new Float32BufferAttribute(
      cubes.flatMap(() => CORNERS.flat()),
      2,
    ),
  );
}

/** Paints the floors of some cubes, in one draw call. */
export function Tiles({
  terrain,
  cubes,
  paint,
}: {
  terrain: Terrain;
  cubes: readonly Cube[];
  paint: Paint;
}): ReactElement {
  const geometry = useMemo(() => tileGeometry(terrain, cubes), [terrain, cubes]);
  useEffect(() => () => geometry.dispose(), [geometry]);
  return (
    <mesh geometry={geometry} material={paintMaterialFor(paint)} renderOrder={paint.startsWith('burst') ? 4 : 3} />
  );
}
