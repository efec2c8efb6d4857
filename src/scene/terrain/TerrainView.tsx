import { useThree } from '@react-three/fiber';
import { type ReactElement, useEffect, useLayoutEffect, useMemo } from 'react';
import type { Terrain } from '../../battlefield/terrain/terrain';
import { useDisposal } from '../rendering/disposal';
import { SHADOW } from '../rendering/styles';
import { groundOf } from './ground/cover';
import { buildTableTop } from './ground/table-top';
import { type Lot, lotsOf } from './lots';
import { lotGeometry, sceneryPaint, showUpTo, undersideGeometry } from './scenery';
import { floorPaint } from './see-through';

const SKIRTS = floorPaint(0, {
  vertexColors: true,
  toneMapped: true,
  polygonOffset: true,
  polygonOffsetFactor: -1,
  polygonOffsetUnits: -1,
});

function LotView({ lot, topLevel }: { lot: Lot; topLevel: number }): ReactElement {
  // biome-ignore lint/correctness/useExhaustiveDependencies: it is built again only if it would look different.
  const { paint, shadow, skirts } = useMemo(() => lotGeometry(lot), [lot.looks]);
  useDisposal(paint);
  useDisposal(shadow);
  useDisposal(skirts);
  useLayoutEffect(() => {
    for (const geometry of [paint, shadow, skirts]) showUpTo(topLevel, geometry);
  });
  return (
    <>
      <mesh geometry={paint} material={sceneryPaint()} receiveShadow />
      <mesh geometry={shadow} {...SHADOW} />
      <mesh geometry={skirts} {...SKIRTS} />
    </>
  );
}

function TableTop({ terrain }: { terrain: Terrain }): ReactElement {
  const invalidate = useThree((state) => state.invalidate);
  const renderer = useThree((state) => state.gl);
  const { base, grid } = groundOf(terrain.battlefield);
  // biome-ignore lint/correctness/useExhaustiveDependencies: any other change is touched up where it lies.
  const top = useMemo(
    () => buildTableTop(terrain),
    [terrain.cols, terrain.rows, base, grid, terrain.battlefield.picture],
  );
  useLayoutEffect(() => top.touchUp(terrain, renderer), [top, terrain, renderer]);
  useEffect(() => {
    top.finished.then(() => invalidate());
    return top.dispose;
  }, [top, invalidate]);
  // Before the scenery, which adds to the alpha that is there.
  return <primitive key={top.mesh.uuid} object={top.mesh} renderOrder={-1} />;
}

/** Levels above `topLevel` are cut away, with their floors and shadows. */
export function TerrainView({ terrain, topLevel }: { terrain: Terrain; topLevel: number }): ReactElement {
  const lots = useMemo(() => lotsOf(terrain), [terrain]);
  const underside = useMemo(() => undersideGeometry(terrain), [terrain]);
  useDisposal(underside);
  return (
    <>
      <TableTop terrain={terrain} />
      <mesh geometry={underside} material={sceneryPaint()} receiveShadow />
      {lots.map((lot) => (
        <LotView key={`${lot.middle.x},${lot.middle.y}`} lot={lot} topLevel={topLevel} />
      ))}
    </>
  );
}
