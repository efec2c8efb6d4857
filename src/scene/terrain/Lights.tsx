import { type ReactElement, useMemo } from 'react';
import { Object3D } from 'three';
import { CUBE } from '../../battlefield/geometry/grid';
import type { Battlefield } from '../../battlefield/terrain/format';
import { toScene } from '../axes';
import { SHADOW_LAYER } from '../rendering/styles';

/** The sun's place is given for a table that fits in a sphere of this radius, and scales with the table. */
const USUAL_RADIUS = 19;

/** `azimuth` is the camera's, in degrees: the sun keeps over its left shoulder, so that no seat faces into the light. */
export function Lights({ battlefield, azimuth }: { battlefield: Battlefield; azimuth: number }): ReactElement {
  const [cols, rows, levels] = battlefield.size;
  const radius = (Math.hypot(cols, rows, levels) * CUBE) / 2 + 1;
  const scale = radius / USUAL_RADIUS;
  const target = useMemo(() => new Object3D(), []);
  return (
    <>
      <hemisphereLight args={['#c6d8ff', '#a08a70', 1.45]} />
      <group
        position={toScene({ x: (cols * CUBE) / 2, y: (rows * CUBE) / 2, z: CUBE })}
        rotation-y={(azimuth * Math.PI) / 180}
      >
        <primitive object={target} />
        <directionalLight
          key={radius}
          color="#ffeccd"
          intensity={3}
          position={[-24 * scale, 25 * scale, 11.5 * scale]}
          target={target}
          castShadow
          shadow-mapSize={[2048, 2048]}
          shadow-radius={2.5}
          shadow-bias={-0.0004}
          shadow-normalBias={0.03 * scale}
        >
          <orthographicCamera
            attach="shadow-camera"
            args={[-radius, radius, radius, -radius, 1, 4 * radius]}
            layers={SHADOW_LAYER}
          />
        </directionalLight>
        <directionalLight color="#c4d6ff" intensity={0.9} position={[23, 10, 9]} target={target} />
      </group>
    </>
  );
}
