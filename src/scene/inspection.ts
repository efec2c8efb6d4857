import { useThree } from '@react-three/fiber';
import { useEffect } from 'react';
import type { Choice } from '../engine/choices';
import type { View } from '../engine/rule-set';
import { useBattle } from '../store/battle';
import { useSelection } from '../store/selection';
import { useViewpoint } from '../store/viewpoint';

/** What a player can see of the table, as data. */
export interface Inspection {
  view: View;
  choice?: Choice;
  actor?: string;
  cut?: number;
  /** Column-major, from the scene's axes to clip space. */
  viewProjection: number[];
}

/** A canvas has no elements to find, so browser tests read `inspectTable()` to know where to click. It changes nothing. */
export function useInspection(): void {
  const camera = useThree((state) => state.camera);
  useEffect(() => {
    const inspectTable = (): Inspection | undefined => {
      const { battle } = useBattle.getState();
      const viewProjection = camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse).toArray();
      const { actor } = useSelection.getState();
      return (
        battle && {
          view: battle.view,
          choice: battle.decision?.choice,
          actor,
          cut: useViewpoint.getState().cut,
          viewProjection,
        }
      );
    };
    Object.assign(window, { inspectTable });
  }, [camera]);
}
