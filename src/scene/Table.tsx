import { type RenderProps, useThree } from '@react-three/fiber';
import { type ReactElement, type ReactNode, useEffect, useLayoutEffect, useMemo, useReducer } from 'react';
import { NeutralToneMapping } from 'three';
import type { Point } from '../battlefield/geometry/grid';
import type { Battlefield } from '../battlefield/terrain/format';
import { terrainOf } from '../battlefield/terrain/terrain';
import type { Piece, Token } from '../display/pieces';
import type { Animation } from '../store/battle/animation';
import { useSettings } from '../store/settings';
import { CameraRig } from './camera/CameraRig';
import type { CameraView } from './camera/framing';
import { Labels } from './labels/Labels';
import { Pieces } from './pieces/Pieces';
import { Tokens } from './pieces/Tokens';
import { Canvas } from './rendering/Canvas';
import { Lights } from './terrain/Lights';
import { SeeThroughWalls } from './terrain/SeeThroughWalls';
import { TerrainView } from './terrain/TerrainView';

export interface TableContents {
  battlefield: Battlefield;
  pieces: readonly Piece[];
  tokens: readonly Token[];
  topLevel: number;
  animation?: Animation;
  /** Terrain fades where it would hide a model. */
  seesThrough?: boolean;
  /** The roof is lifted round this place. */
  room?: Point;
}

function Diorama({
  battlefield,
  tokens,
  azimuth,
  seesThrough,
  room,
  ...models
}: TableContents & { azimuth: number }): ReactElement {
  const terrain = terrainOf(battlefield);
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
      <TerrainView terrain={terrain} topLevel={models.topLevel} />
      <SeeThroughWalls
        terrain={terrain}
        pieces={seesThrough ? models.pieces.filter(({ cube }) => cube.level <= models.topLevel) : []}
        animation={seesThrough ? models.animation : undefined}
        room={seesThrough ? room : undefined}
      />
      <Pieces terrain={terrain} {...models} />
      <Tokens battlefield={battlefield} tokens={tokens} topLevel={models.topLevel} animation={models.animation} />
    </>
  );
}

/** Time for the browser to get its graphics back, so that the new canvas is not lost at once too. */
const RECOVERY_MILLISECONDS = 400;

/** A lost context may never be given back, so the canvas is replaced without waiting for that. */
function ContextWatch({ onLoss }: { onLoss(): void }): null {
  const canvas = useThree((state) => state.gl.domElement);
  useEffect(() => {
    const recover = (): void => void setTimeout(onLoss, RECOVERY_MILLISECONDS);
    canvas.addEventListener('webglcontextlost', recover);
    return () => canvas.removeEventListener('webglcontextlost', recover);
  }, [canvas, onLoss]);
  return null;
}

const FINE = {
  frameloop: 'demand',
  shadows: 'percentage',
  dpr: [0, 1.5],
  gl: { antialias: true, toneMapping: NeutralToneMapping, toneMappingExposure: 1.1 },
} satisfies RenderProps<HTMLCanvasElement>;

const PLAIN: RenderProps<HTMLCanvasElement> = {
  ...FINE,
  shadows: false,
  dpr: [0, 1],
  gl: { ...FINE.gl, antialias: false },
};

/** The one canvas. It draws only when something changes. */
export function Table({
  cameraView,
  children,
  ...contents
}: TableContents & { cameraView: CameraView; children?: ReactNode }): ReactElement {
  const [canvases, replaceCanvas] = useReducer((count: number) => count + 1, 0);
  const isPlain = useSettings(({ graphics }) => graphics === 'low');
  const [cols, rows, levels] = contents.battlefield.size;
  // biome-ignore lint/correctness/useExhaustiveDependencies: wrecked scenery must not frame the table afresh.
  const framed = useMemo(() => terrainOf(contents.battlefield), [contents.battlefield.id, cols, rows, levels]);
  return (
    <Canvas key={`${canvases} ${isPlain}`} settings={isPlain ? PLAIN : FINE}>
      <ContextWatch onLoss={replaceCanvas} />
      <CameraRig terrain={framed} cameraView={cameraView} />
      <Diorama {...contents} azimuth={cameraView.azimuth} />
      {children}
      <Labels />
    </Canvas>
  );
}
