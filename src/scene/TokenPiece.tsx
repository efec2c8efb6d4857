import type { ReactElement } from 'react';
import { baseRadius } from '../battlefield/body';
import type { Token } from '../engine/display';
import { toScene, turnOf } from './axes';
import { paintMaterial } from './miniatures/materials';
import { tokenGeometry } from './miniatures/tokens';
import { ghostMaterial } from './see-through';

/** The smoke's mesh is made to fill a cube. */
function scaleOf({ kind, shape }: Token): [number, number, number] {
  if (kind !== 'smoke' || !shape) return [1, 1, 1];
  return [baseRadius(shape) / 1.5, shape.height / 3, baseRadius(shape) / 1.5];
}

export function TokenPiece({
  token,
  isShown,
  isRustic,
}: {
  token: Token;
  isShown: boolean;
  isRustic: boolean;
}): ReactElement | null {
  const { kind, at, facing } = token;
  if (kind === 'scenery') return null;
  return (
    <mesh
      geometry={tokenGeometry(kind, isRustic)}
      material={kind === 'smoke' ? ghostMaterial : paintMaterial}
      position={toScene(at)}
      // Tokens are sculpted looking south.
      rotation-y={turnOf((facing ?? 180) - 180)}
      scale={scaleOf(token)}
      visible={isShown}
      renderOrder={2}
      castShadow={kind !== 'smoke'}
    />
  );
}
