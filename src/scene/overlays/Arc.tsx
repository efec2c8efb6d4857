import type { ReactElement } from 'react';
import { BufferAttribute, type BufferGeometry, RingGeometry } from 'three';
import { type Body, baseRadius } from '../../battlefield/body';
import { toScene, turnOf } from '../axes';
import { above } from '../paths';

const fans = new Map<string, BufferGeometry>();

/** A slice of ring that looks north and fades outwards. */
function fanOf(degrees: number, inner: number, outer: number): BufferGeometry {
  const key = `${degrees} ${inner} ${outer}`;
  const known = fans.get(key);
  if (known) return known;
  const width = (degrees * Math.PI) / 180;
  const fan = new RingGeometry(inner, outer, 24, 1, (Math.PI - width) / 2, width).rotateX(-Math.PI / 2);
  const corners = fan.getAttribute('position').count;
  const colours = Array.from({ length: corners }, (_, index) => [1, 1, 1, index < corners / 2 ? 1 : 0]);
  fan.setAttribute('color', new BufferAttribute(new Float32Array(colours.flat()), 4));
  fans.set(key, fan);
  return fan;
}

interface ArcProps {
  body: Body;
  degrees: number;
  /** Inches beyond the base at which it has faded away. The arc itself has no end. */
  length: number;
  colour: string;
}

/** The way that a model can see. */
export function Arc({ body, degrees, length, colour }: ArcProps): ReactElement {
  const radius = baseRadius(body.shape);
  return (
    <mesh
      geometry={fanOf(degrees, radius, radius + length)}
      position={toScene(above(body.at, 0.09))}
      rotation-y={turnOf(body.facing)}
      renderOrder={4.5}
    >
      <meshBasicMaterial
        color={colour}
        opacity={length > 2 ? 0.5 : 0.95}
        vertexColors
        transparent
        depthWrite={false}
        toneMapped={false}
      />
    </mesh>
  );
}
