import { useThree } from '@react-three/fiber';
import { type ReactElement, useEffect, useMemo } from 'react';
import type { Battlefield } from '../../battlefield/format';
import { terrainOf } from '../../battlefield/terrain';
import { buildScenery } from './scenery';
import { buildTableTop, looksOf } from './table-top';

interface TerrainViewProps {
  /** The scenery is rebuilt when this is a different object. */
  battlefield: Battlefield;
  /** Levels above this one are cut away, with their floors and shadows. */
  topLevel: number;
}

export function TerrainView({ battlefield, topLevel }: TerrainViewProps): ReactElement {
  const invalidate = useThree((state) => state.invalidate);
  const terrain = terrainOf(battlefield);
  const scenery = useMemo(() => buildScenery(terrain), [terrain]);
  const looks = useMemo(() => looksOf(terrain), [terrain]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: it is painted again only if it would look different.
  const top = useMemo(() => buildTableTop(terrain), [looks, battlefield.picture]);
  useEffect(() => scenery.dispose, [scenery]);
  useEffect(() => {
    top.lettered.then(() => invalidate());
    return top.dispose;
  }, [top, invalidate]);
  return (
    <group>
      <primitive key={top.mesh.uuid} object={top.mesh} />
      <primitive key={scenery.table.uuid} object={scenery.table} />
      {scenery.levels.map((level, index) => (
        <primitive key={level.uuid} object={level} visible={index < topLevel} />
      ))}
    </group>
  );
}
