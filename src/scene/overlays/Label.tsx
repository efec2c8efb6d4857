import { Html } from '@react-three/drei';
import type { ReactElement, ReactNode } from 'react';
import type { Point } from '../../battlefield/grid';
import { toScene } from '../axes';

/** Words pinned to a point of the table, standing above it. They never catch the pointer. */
export function Label({
  at,
  className,
  children,
}: {
  at: Point;
  className: string;
  children: ReactNode;
}): ReactElement {
  return (
    <Html position={toScene(at)} zIndexRange={[0, 0]} wrapperClass="label-anchor">
      <div className={`label ${className}`}>{children}</div>
    </Html>
  );
}
