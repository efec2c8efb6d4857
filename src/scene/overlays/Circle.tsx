import { Line } from '@react-three/drei';
import type { ReactElement } from 'react';
import type { Point } from '../../battlefield/grid';
import { toScene } from '../axes';
import { above } from '../paths';

const STEPS = 64;
const UNIT = Array.from({ length: STEPS + 1 }, (_, index): [number, number, number] => {
  const angle = (2 * Math.PI * index) / STEPS;
  return [Math.cos(angle), 0, Math.sin(angle)];
});

/** A range on the floor. Its line is as thin at any size, and shows through walls. */
export function Circle({ centre, radius, colour }: { centre: Point; radius: number; colour: string }): ReactElement {
  return (
    <Line
      points={UNIT}
      position={toScene(above(centre, 0.1))}
      scale={radius}
      color={colour}
      lineWidth={2}
      opacity={0.85}
      transparent
      depthTest={false}
      depthWrite={false}
      toneMapped={false}
      renderOrder={6}
    />
  );
}
