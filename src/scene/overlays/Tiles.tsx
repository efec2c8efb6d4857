import { type ReactElement, useMemo } from 'react';
import { BufferGeometry, Float32BufferAttribute } from 'three';
import type { Cube } from '../../battlefield/geometry/grid';
import type { Terrain } from '../../battlefield/terrain/terrain';
import { toScene } from '../axes';
import { useDisposal } from '../rendering/disposal';
import { footprintOf, paintedPoint } from './footprint';
import { paintMaterialFor, type ZonePaint } from './zone-paint';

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
    return CORNERS.flatMap(([u, v]) =>
      toScene(paintedPoint(terrain, cube, { x: u ? east : west, y: v ? north : south })),
    );
  });
  return new BufferGeometry().setAttribute('position', new Float32BufferAttribute(positions, 3)).setAttribute(
    'uv',
    new Float32BufferAttribute(
      cubes.flatMap(() => CORNERS.flat()),
      2,
    ),
  );
}

interface TilesProps {
  terrain: Terrain;
  cubes: readonly Cube[];
  paint: ZonePaint;
}

/** Paints the floors of some cubes, in one draw call. */
export function Tiles({ terrain, cubes, paint }: TilesProps): ReactElement {
  const geometry = useMemo(() => tileGeometry(terrain, cubes), [terrain, cubes]);
  useDisposal(geometry);
  const renderOrder = paint.startsWith('burst') ? 4 : 3;
  return (
    <mesh geometry={geometry} material={paintMaterialFor(paint)} renderOrder={renderOrder} visible={cubes.length > 0} />
  );
}
