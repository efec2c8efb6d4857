import type { ReactElement } from 'react';
import { CircleGeometry, RingGeometry } from 'three';
import { type Body, baseRadius } from '../../battlefield/body';
import { toScene } from '../axes';

const BAND = new RingGeometry(0.84, 1, 40).rotateX(-Math.PI / 2);
const DISC = new CircleGeometry(1, 40).rotateX(-Math.PI / 2);

/** A ring round a model's base. `fill` is the opacity of what it encloses. */
export function Ring({ body, colour, fill = 0 }: { body: Body; colour: string; fill?: number }): ReactElement {
  const radius = body.shape.kind === 'box' ? body.shape.length * 0.68 : baseRadius(body.shape) + 0.28;
  const unlit = { color: colour, transparent: true, depthWrite: false, toneMapped: false };
  return (
    <group position={toScene({ ...body.at, z: body.at.z + 0.08 })} scale={radius}>
      <mesh geometry={BAND} renderOrder={5}>
        <meshBasicMaterial {...unlit} />
      </mesh>
      <mesh geometry={DISC} renderOrder={5} visible={fill > 0}>
        <meshBasicMaterial {...unlit} opacity={fill} />
      </mesh>
    </group>
  );
}
