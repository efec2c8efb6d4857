import { Html } from '@react-three/drei';
import { useThree } from '@react-three/fiber';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import type { Point } from '../../battlefield/geometry/grid';
import { toScene } from '../axes';

interface LabelProps {
  at: Point;
  className: string;
  /** A higher layer covers a lower. Within one, the label that came last is on top. */
  layer?: number;
  children: ReactNode;
}

/** Words pinned to a point of the table, standing above it. They never catch the pointer. */
export function Label({ at, className, layer = 0, children }: LabelProps): ReactElement {
  // Left to itself, Html changes its parent just after the canvas mounts, and loses what it had drawn.
  const parent = useThree(({ gl }) => gl.domElement.parentElement ?? document.body);
  const invalidate = useThree((state) => state.invalidate);
  // Html follows its point only when a frame is drawn.
  // biome-ignore lint/correctness/useExhaustiveDependencies: a frame is wanted whenever the point moves.
  useEffect(() => invalidate(), [invalidate, at.x, at.y, at.z]);
  return (
    <Html portal={{ current: parent }} position={toScene(at)} zIndexRange={[layer, layer]} wrapperClass="label-anchor">
      <div className={`label ${className}`}>{children}</div>
    </Html>
  );
}
