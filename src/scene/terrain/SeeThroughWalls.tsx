import { useFrame, useThree } from '@react-three/fiber';
import { useEffect, useMemo } from 'react';
import type { Point } from '../../battlefield/geometry/grid';
import type { Piece } from '../../display/pieces';
import type { Animation } from '../../store/battle/animation';
import { useOpponent } from '../../store/battle/computer';
import { useSelection } from '../../store/input/selection';
import { shownAt } from '../pieces/motion';
import { openingOf } from './openings';
import { showOpenings } from './see-through';

interface SeeThroughProps {
  pieces: readonly Piece[];
  animation?: Animation;
  room?: Point;
}

/** Fades the terrain before each model, before the ghosts of a move, and before those that are just leaving the table. */
export function SeeThroughWalls({ pieces, animation, room }: SeeThroughProps): null {
  const gl = useThree((state) => state.gl);
  const invalidate = useThree((state) => state.invalidate);
  const isAntialiased = useMemo(() => gl.getContext().getParameter(WebGL2RenderingContext.SAMPLES) >= 4, [gl]);
  useEffect(() => invalidate());
  useFrame(({ camera }) => {
    const { draft, hover } = useSelection.getState();
    const previews = pieces.length > 0 ? [draft, hover, useOpponent.getState().intention] : [];
    const ghosts = previews.flatMap((each) => each?.preview?.ghosts ?? []);
    const leaving = animation?.before.pieces.filter(({ id }) => !pieces.some((piece) => piece.id === id)) ?? [];
    const openings = [
      ...pieces.map((piece) => openingOf(piece, shownAt(piece, animation))),
      ...[...ghosts, ...leaving].map((model) => openingOf(model)),
    ];
    showOpenings({ openings, room, isAntialiased }, camera);
  });
  return null;
}
