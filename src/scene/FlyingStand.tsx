import type { ReactElement } from 'react';
import { CylinderGeometry } from 'three';
import { baseRadius } from '../battlefield/body';
import type { Piece } from '../engine/display';
import { SIDE_COLOURS } from './colours';

const COLUMN = new CylinderGeometry(1, 1, 1, 16).translate(0, 0.5, 0);

/** A clear rod and foot under a lifted model, which show the place that the rules measure from. */
export function FlyingStand({ piece, lift }: { piece: Piece; lift: number }): ReactElement {
  const radius = baseRadius(piece.body.shape);
  return (
    <group position-y={-lift}>
      <mesh geometry={COLUMN} scale={[0.07, lift, 0.07]} renderOrder={2}>
        <meshBasicMaterial color="#e8f4ff" transparent opacity={0.8} />
      </mesh>
      <mesh geometry={COLUMN} scale={[radius, 0.07, radius]} renderOrder={2}>
        <meshBasicMaterial color={SIDE_COLOURS[piece.side]} transparent opacity={0.7} />
      </mesh>
    </group>
  );
}
