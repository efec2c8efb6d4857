import { useThree } from '@react-three/fiber';
import { useEffect } from 'react';
import type { Point } from '../battlefield/geometry/grid';
import type { Answer, Choice } from '../engine/choices';
import type { View } from '../engine/rule-set';
import { useBattle } from '../store/battle/battle';
import { uncoveredChoice } from '../store/battle/peeking';
import { useViewpoint } from '../store/input/camera';
import { useSelection } from '../store/input/selection';

/** What the deciding player can see of the table, as data. */
export interface Inspection {
  view: View;
  choice?: Choice;
  actor?: string;
  group?: string[];
  /** The answer on the strip. */
  drafted?: Answer;
  followUp?: Answer;
  isCovered: boolean;
  /** It changes with every step. */
  question: number;
  logLines: number;
  cut?: number;
  room?: Point;
  /** Column-major, from the scene's axes to clip space. */
  viewProjection: number[];
}

/** A canvas has no elements to find, so browser tests read `inspectTable()` to know where to click. It changes nothing. */
export function useInspection(): void {
  const camera = useThree((state) => state.camera);
  useEffect(() => {
    const inspectCamera = (): number[] => camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse).toArray();
    const inspectTable = (): Inspection | undefined => {
      const { battle } = useBattle.getState();
      const { actor, group, draft, followUp } = useSelection.getState();
      const decision = uncoveredChoice();
      return (
        battle && {
          view: decision?.view ?? battle.view,
          choice: decision?.choice,
          actor,
          group,
          drafted: draft?.answer,
          followUp: followUp?.answer,
          isCovered: battle.isCovered,
          question: battle.question,
          logLines: battle.log.length,
          cut: useViewpoint.getState().cut,
          room: useViewpoint.getState().room,
          viewProjection: inspectCamera(),
        }
      );
    };
    Object.assign(window, { inspectTable, inspectCamera });
  }, [camera]);
}
