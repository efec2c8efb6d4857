import { useFrame, useThree } from '@react-three/fiber';
import { isEqual } from 'es-toolkit';
import { useEffect, useMemo } from 'react';
import { create } from 'zustand';
import type { Point } from '../../battlefield/geometry/grid';
import type { Terrain } from '../../battlefield/terrain/terrain';
import type { Piece } from '../../display/pieces';
import type { Animation } from '../../store/battle/animation';
import { useOpponent } from '../../store/battle/computer';
import { useSelection } from '../../store/input/selection';
import { fromScene } from '../axes';
import { shownAt } from '../pieces/motion';
import { openingOf } from './openings';
import { showOpenings } from './see-through';

/** The models that are seen through an opening. */
export const useBehindTerrain = create<{ ids: string[] }>(() => ({ ids: [] }));

interface SeeThroughProps {
  terrain: Terrain;
  pieces: readonly Piece[];
  animation?: Animation;
  room?: Point;
}

/** Fades the terrain before each model, before the ghosts of a move, and before those that are just leaving the table. */
export function SeeThroughWalls({ terrain, pieces, animation, room }: SeeThroughProps): null {
  const gl = useThree((state) => state.gl);
  const invalidate = useThree((state) => state.invalidate);
  const isAntialiased = useMemo(() => gl.getContext().getParameter(WebGL2RenderingContext.SAMPLES) >= 4, [gl]);
  useEffect(() => invalidate());
  useFrame(({ camera }) => {
    const { draft, hover } = useSelection.getState();
    const previews = pieces.length > 0 ? [draft, hover, useOpponent.getState().intention] : [];
    const ghosts = previews.flatMap((each) => each?.preview?.ghosts ?? []);
    const leaving = animation?.before.pieces.filter(({ id }) => !pieces.some((piece) => piece.id === id)) ?? [];
    const eye = fromScene(camera.position);
    const standing = pieces.map((piece) => openingOf(piece, terrain, eye, shownAt(piece, animation)));
    const passing = [...ghosts, ...leaving].map((model) => openingOf(model, terrain, eye));
    showOpenings({ openings: [...standing, ...passing], room, isAntialiased }, camera);
    const ids = pieces.filter((_, index) => standing[index]?.isHidden).map(({ id }) => id);
    if (!isEqual(ids, useBehindTerrain.getState().ids)) useBehindTerrain.setState({ ids });
  });
  return null;
}
