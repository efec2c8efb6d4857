import { useThree } from '@react-three/fiber';
import { type ReactElement, useEffect, useMemo } from 'react';
import type { Battlefield } from '../../battlefield/format';
import { terrainOf } from '../../battlefield/terrain';
import { buildScenery } from './scenery';

interface TerrainViewProps {
  /** Everything is rebuilt when this is a different object. */
  battlefield: Battlefield;
  /** Levels above this one are cut away, with their floors and shadows. */
  topLevel: number;
}

export function TerrainView({ battlefield, topLevel }: TerrainViewProps): ReactElement {
  const invalidate = useThree((state) => state.invalidate);
  const scenery = useMemo(() => buildScenery(terrainOf(battlefield)), [battlefield]);
  useEffect(() => {
    scenery.lettered.then(() => invalidate());
    return scenery.dispose;
  }, [scenery, invalidate]);
  return (
    <group>
      <primitive key={scenery.table.uuid} object={scenery.table} />
      {scenery.levels.map((level, index) => (
        <primitive key={level.uuid} object={level} visible={index < topLevel} />
      ))}
    </group>
  );
}
