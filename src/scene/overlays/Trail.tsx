import { Line } from '@react-three/drei';
import type { ReactElement } from 'react';
import { ConeGeometry, Quaternion, Vector3 } from 'three';
import type { Point } from '../../battlefield/grid';
import { toScene } from '../axes';
import { INK } from '../colours';

const UP = new Vector3(0, 1, 0);
const TIP = new ConeGeometry(0.22, 0.6, 10).translate(0, -0.2, 0);

interface TrailProps {
  points: readonly Point[];
  colour: string;
  isThin?: boolean;
  /** Another trail starts where this one ends, and has the arrowhead. */
  goesOn?: boolean;
}

/** A dashed line with an arrowhead, outlined so that it shows on any ground, and drawn over walls. */
export function Trail({ points, colour, isThin, goesOn }: TrailProps): ReactElement | null {
  const vectors = points.map((point) => new Vector3(...toScene(point)));
  const [before, end] = vectors.slice(-2);
  if (!before || !end) return null;
  const shared = {
    points: vectors,
    depthTest: false,
    depthWrite: false,
    transparent: true,
    toneMapped: false,
    dashed: true,
    dashSize: 0.42,
    gapSize: 0.26,
  };
  const aim = new Quaternion().setFromUnitVectors(UP, end.clone().sub(before).normalize());
  return (
    <>
      <Line {...shared} color={INK} visible={!isThin} lineWidth={7} renderOrder={8} />
      <Line {...shared} color={colour} lineWidth={isThin ? 2 : 4} renderOrder={9} />
      <mesh geometry={TIP} position={end} quaternion={aim} scale={isThin ? 0.6 : 1} visible={!goesOn} renderOrder={9}>
        <meshBasicMaterial color={colour} depthTest={false} transparent toneMapped={false} />
      </mesh>
    </>
  );
}
