import { useThree } from '@react-three/fiber';
import { useEffect } from 'react';
import { CUBE } from '../../battlefield/geometry/grid';
import { beginStroke, dropStroke, endStroke, pointAt, useEditing } from '../../store/workshop/table-editor';
import { crossing, rayThrough } from '../input/picking';
import { listenForStrokes } from './brush-input';

/** With a tool in hand, the pointer paints on the level being edited. */
export function EditorInput(): null {
  const camera = useThree((state) => state.camera);
  const canvas = useThree((state) => state.gl.domElement);
  useEffect(
    () =>
      listenForStrokes(canvas, {
        follow(event) {
          const floor = { x: 0, y: 0, z: (useEditing.getState().level - 1) * CUBE };
          pointAt(event && crossing(rayThrough(event, canvas, camera), floor, { x: 0, y: 0, z: 1 }));
        },
        begin: () => useEditing.getState().tool && beginStroke(),
        isPainting: () => useEditing.getState().anchor !== undefined,
        end: endStroke,
        drop: dropStroke,
        onLift: () => useEditing.setState({ shown: undefined }),
      }),
    [camera, canvas],
  );
  return null;
}
