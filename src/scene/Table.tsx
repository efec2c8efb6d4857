import { Canvas, useThree } from '@react-three/fiber';
import { type ReactElement, type ReactNode, useLayoutEffect } from 'react';
import { NeutralToneMapping } from 'three';
import type { Battlefield } from '../battlefield/format';
import { terrainOf } from '../battlefield/terrain';
import type { Piece, Token } from '../engine/display';
import type { Animation } from '../store/playback';
import { CameraRig } from './CameraRig';
import { FIELD_OF_VIEW, type Shot } from './framing';
import { Pieces } from './Pieces';
import { Lights } from './terrain/Lights';
import { TerrainView } from './terrain/TerrainView';

export interface Spread {
  battlefield: Battlefield;
  pieces: readonly Piece[];
  tokens: readonly Token[];
  topLevel: number;
  animation?: Animation;
  /** Models that terrain hides show through it. */
  hasSilhouettes?: boolean;
}

function Diorama({ battlefield, azimuth, ...onTable }: Spread & { azimuth: number }): ReactElement {
  const gl = useThree((state) => state.gl);
  const invalidate = useThree((state) => state.invalidate);
  // Shadows are redrawn only when something on the table changes, not for a hover or an orbit.
  useLayoutEffect(() => {
    Object.assign(gl.shadowMap, { autoUpdate: false, needsUpdate: true });
    invalidate();
  });
  return (
    <>
      <Lights battlefield={battlefield} azimuth={azimuth} />
      <TerrainView battlefield={battlefield} topLevel={onTable.topLevel} />
      <Pieces terrain={terrainOf(battlefield)} {...onTable} />
    </>
  );
}

/** The one canvas. It draws only when something changes. */
export function Table({ shot, children, ...spread }: Spread & { shot: Shot; children?: ReactNode }): ReactElement {
  return (
    <Canvas
      className="table"
      frameloop="demand"
      shadows="percentage"
      dpr={[1, 1.5]}
      camera={{ fov: FIELD_OF_VIEW, near: 2, far: 1500 }}
      gl={{ antialias: true, toneMapping: NeutralToneMapping, toneMappingExposure: 1.1 }}
    >
      <CameraRig terrain={terrainOf(spread.battlefield)} shot={shot} />
      <Diorama {...spread} azimuth={shot.azimuth} />
      {children}
    </Canvas>
  );
}
